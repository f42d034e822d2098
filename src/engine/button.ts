import { NO_ORIGIN, type Origin } from "./origin";

/** A held button first repeats after this many ticks, and then this often. */
const REPEAT_DELAY_TICKS = 20;
const REPEAT_EVERY_TICKS = 6;

/** The most edges kept waiting. Even, so that dropping the excess in pairs keeps the level right. */
const MAX_WAITING_EDGES = 6;

/** One button as the rules see it: its state on this tick. */
export class Button {
  /** Held now. */
  down = false;
  /** Went down on this tick. */
  pressed = false;
  /** Came up on this tick. A press that was cut short by a pause or a new screen has no release, nor has a long hold of GO. */
  released = false;
  /** Went down on this tick, or is held and repeats on it, as a menu wants. */
  repeated = false;
  /** Ticks since it went down. On the tick of its release, how long it was held. */
  heldTicks = 0;
  /** Physically down, even when muted. The key labels show this. */
  lit = false;
  /** Where its latest press or release came from. */
  origin = NO_ORIGIN;
  /** Counts up from one press to the next, across all controls, and so tells which of two in a tick came first. */
  serial = 0;

  /** One bit for each thing that holds it down: the real button, a finger on its label. */
  private holders = 0;
  private waitingEdges = 0;
  /** The origins of the waiting edges, in a ring that starts at `firstWaiting`. */
  private readonly waitingOrigins: Origin[] = new Array<Origin>(MAX_WAITING_EDGES).fill(NO_ORIGIN);
  private firstWaiting = 0;

  /** Makes a button whose release counts only after a press of fewer than `tapTicks`. */
  constructor(private readonly tapTicks: number = Number.POSITIVE_INFINITY) {}

  /** Notes that one holder pressed or let go. Each edge gets a tick of its own, so no tap is lost. */
  set(holder: number, isDown: boolean, origin: Origin): void {
    const before = this.holders;
    this.holders = isDown ? before | holder : before & ~holder;
    if ((before === 0) === (this.holders === 0)) return;
    if (this.waitingEdges === MAX_WAITING_EDGES) this.waitingEdges--;
    else this.waitingOrigins[(this.firstWaiting + this.waitingEdges++) % MAX_WAITING_EDGES] = origin;
  }

  /** Moves on one tick. Returns false once the button is at rest and needs no more steps. */
  step(): boolean {
    this.pressed = this.released = this.repeated = false;
    if (this.waitingEdges > 0) {
      this.waitingEdges--;
      this.origin = this.waitingOrigins[this.firstWaiting];
      this.firstWaiting = (this.firstWaiting + 1) % MAX_WAITING_EDGES;
      this.lit = !this.lit;
      if (this.lit) {
        this.pressed = this.repeated = true;
        this.heldTicks = 0;
      } else {
        this.released = this.down && this.heldTicks < this.tapTicks;
      }
      this.down = this.lit;
      return true;
    }
    if (!this.down) return false;
    const pastDelay = ++this.heldTicks - REPEAT_DELAY_TICKS;
    this.repeated = pastDelay >= 0 && pastDelay % REPEAT_EVERY_TICKS === 0;
    return true;
  }

  /** Makes the current press, if any, do nothing more. */
  mute(): void {
    this.down = this.pressed = this.released = this.repeated = false;
  }
}
