import type { Crash } from "device/hardware";

/** The XS compiler binds this call to the C function of that name. */
declare function native(name: string): (game?: string) => Crash | undefined;

/** Says which game is in memory, or "" for none, in case XS stops before the next call. */
export function noteGame(this: void, id: string): void {
  native("xs_note_game").call(this, id);
}

/** Why XS restarted the chip, if this boot is such a restart. It answers once. */
export function takeCrash(this: void): Crash | undefined {
  return native("xs_take_crash").call(this);
}
