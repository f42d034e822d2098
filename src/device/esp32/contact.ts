/** One real switch, debounced. */
export interface Contact {
  /** Its state as of the last poll. */
  readonly isDown: boolean;
  /** Looks at the hardware, and returns true if `isDown` changed. There may then be more changes waiting. */
  poll(nowMs: number): boolean;
}
