/** A world file that cannot be used. The message names the line and the cause. */
export class BadWorld extends Error {}

/** The most of a user's own text that a message repeats. */
const QUOTED_LENGTH = 40;

/** Some of a user's text, in quotes and not too long. */
export function quote(text: string): string {
  const characters = [...text];
  return `"${characters.slice(0, QUOTED_LENGTH).join("")}${characters.length > QUOTED_LENGTH ? "..." : ""}"`;
}

/** Refuses a file for something on one line. */
export function refuse(line: number, cause: string): never {
  throw new BadWorld(`line ${line}: ${cause}`);
}

/** A rectangle by its edges. */
export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A room of a world file. */
export interface SourceRoom extends Bounds {
  readonly name: string;
  readonly line: number;
}

/** An item of a world file. */
export interface SourceItem {
  readonly name: string;
  readonly room: number;
  readonly damage: number;
}

/** A world file that has passed every check. Neighbours share an edge, whichever convention the file used. */
export interface WorldSource {
  readonly name: string;
  readonly doctorName: string;
  readonly petName: string | undefined;
  readonly health: number;
  readonly convention: "cells" | "shared";
  readonly rooms: readonly SourceRoom[];
  /** For each room, its neighbours in rising order. */
  readonly neighbours: readonly (readonly number[])[];
  /** Strongest first, and otherwise in the file's order. */
  readonly items: readonly SourceItem[];
  readonly warnings: readonly string[];
}
