/** The XS compiler binds this call to the C function of that name. */
declare function native(name: string): (pin: number, pullUp?: boolean) => number;

/** Starts to time every edge of a pin, in its interrupt handler. */
export function watchPin(this: void, pin: number, pullUp: boolean): void {
  native("xs_watch_pin").call(this, pin, pullUp);
}

/**
 * Takes the oldest stretch of time that a watched pin spent between two edges. With none left, it gives the one that
 * is still going on. Bit 0 is the level, bit 1 is set if the stretch is over, and the rest is its microseconds.
 */
export function nextStretch(this: void, pin: number): number {
  return native("xs_next_stretch").call(this, pin);
}
