/** The XS compiler binds this call to the C function of that name. */
declare function native(name: string): () => number;

/** The bytes of XS heap that can be taken before the next collection, at the device's slot size. */
export function freeHeapBytes(this: void): number {
  return native("xs_free_heap_bytes").call(this);
}
