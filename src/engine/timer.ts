/** Counts down some ticks: a fuse, a reload, or how long a face stays cross. */
export class Timer {
  /** It is 0 while the timer is not running. */
  ticksLeft = 0;
  /** The ticks since it was started. They stop counting when it runs out. */
  age = 0;

  /** Whether it has been started, and has not run out. */
  get isRunning(): boolean {
    return this.ticksLeft > 0;
  }

  /** Starts it afresh. */
  start(ticks: number): void {
    this.ticksLeft = ticks;
    this.age = 0;
  }

  /** Stops it early. */
  stop(): void {
    this.ticksLeft = 0;
  }

  /** Moves on one tick, and returns true on the tick that it runs out. */
  step(): boolean {
    if (this.ticksLeft <= 0) return false;
    this.age++;
    return --this.ticksLeft === 0;
  }
}
