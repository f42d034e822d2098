/** The XS compiler binds this call to the C function of that name. */
declare function native(name: string): () => void;

/** Says that the firmware is still turning. From the first call on, five seconds without one restart the chip. */
export function feedWatchdog(this: void): void {
  native("xs_feed_watchdog").call(this);
}
