/** The XS compiler binds these calls to the C functions of those names. */
declare function native(name: string): (argument?: string) => boolean;
declare function Native(destructor: string): new () => object;

/** Hears the keyboard while mcsim's window has the focus. A shortcut of mcsim's own is not reported. */
export interface KeyListener {
  /** A key went down or repeated. Its scan code gives its place, and the code point is what it types, or 0. */
  onKeyDown(scanCode: number, codePoint: number): void;
  onKeyUp(scanCode: number): void;
  /** Keys now go elsewhere, so no release will be heard. */
  onFocusLost(): void;
}

/** mcsim's window. mcsim passes on keys only on macOS, but the firmware shares its process and can listen for itself. */
export class SimulatorWindow extends Native("xs_window_destructor") {
  /** The C calls this. */
  listener: KeyListener | undefined = undefined;

  /** Starts to report keys, and returns whether there is a window at all. The replay runner has none. */
  open(): boolean {
    return native("xs_window_open").call(this);
  }

  /** Writes a line in the terminal that started mcsim. A release build has no `trace`. */
  warn(line: string): void {
    native("xs_window_warn").call(this, line);
  }
}
