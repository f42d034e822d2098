/** The XS compiler binds this call to the C function of that name. */
declare function native(name: string): () => ArrayBuffer;

/** The commands that the panel was set up with, in the form of the manifest's `registers`. */
export function panelTable(this: void): ArrayBuffer {
  return native("xs_panel_table").call(this);
}
