import type { KindName } from "./kinds";

/** The three lanes, as the height on the screen of what stands in each. Near things shield far ones. */
export const FAR = 74;
export const MIDDLE = 116;
export const NEAR = 158;

/** Figures that cross a lane, and stand up again each time round. */
export interface Row {
  readonly act: "row";
  readonly lane: number;
  readonly cast: readonly KindName[];
  /** Pixels a second. Below zero they go left. */
  readonly speed: number;
  /** Pixels from one to the next, as in a train. Without it they spread over the whole lane. */
  readonly gap?: number;
  /** How many pixels they fly up and down. */
  readonly bob?: number;
}

/** Figures that come up in a lane, each time in some free place. */
export interface PopUps {
  readonly act: "pop-ups";
  readonly lane: number;
  readonly cast: readonly KindName[];
  /** The seconds that each stays up. Without it, each waits to be hit. */
  readonly stay?: number;
  /** The most seconds that each stays down. */
  readonly rest: number;
}

/** Figures on a turning wheel, which takes up the far and the middle lane. */
export interface Wheel {
  readonly act: "wheel";
  readonly x: number;
  /** Pixels from the hub to each figure. */
  readonly radius: number;
  readonly cast: readonly KindName[];
  /** Seconds a turn. Below zero it turns anticlockwise. */
  readonly period: number;
}

/** One figure that goes to and fro, never falls, and speeds up with every hit. */
export interface Boss {
  readonly act: "boss";
  readonly lane: number;
  readonly cast: readonly [KindName];
  /** Seconds there and back, at first. */
  readonly period: number;
  /** How many pixels it flies up and down. */
  readonly bob?: number;
}

/** A varmit that sneaks along the near lane to the ammunition box. */
export interface Raid {
  readonly act: "raid";
  readonly cast: readonly [KindName];
  /** Pixels a second. */
  readonly speed: number;
  /** The seconds between raids. */
  readonly rest: number;
}

/** Some figures that move in one way. */
export type Act = Row | PopUps | Wheel | Boss | Raid;

/** One level of the Gallery. */
export interface Level {
  /** At most about 16 characters. */
  readonly name: string;
  /** The level's new idea, in at most about 36 characters. */
  readonly hint: string;
  readonly seconds: number;
  /** What must be hit to clear it, how many, and what the player is told to call them. */
  readonly goal: { readonly kind: KindName; readonly count: number; readonly label: string };
  /** The score that earns a star. */
  readonly par: number;
  /** A finale ends as soon as its goal is met, and pays for the seconds left. */
  readonly isFinale?: boolean;
  /** From the back to the front. */
  readonly acts: readonly Act[];
}
