/** The XS compiler binds this call to the C function of that name. */
declare function native(name: string): (ms: number) => void;

/** Stops the whole chip for a time. Its memory and its pins stay as they are, and `Time.ticks` stands still. */
export function nap(this: void, ms: number): void {
  native("xs_nap").call(this, ms);
}
