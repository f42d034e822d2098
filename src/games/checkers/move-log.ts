import type { Move } from "./position";
import { directionOf, NUMBERS } from "./squares";

/** Set in the byte of every hop of a move but its first. */
const GOES_ON = 0x80;

/** The byte for a move's hop, from 0: the number of the square that it leaves, less one, times 4, plus its direction. */
export function hopByte(move: Move, hop: number): number {
  return (hop > 0 ? GOES_ON : 0) | ((NUMBERS[move[hop]] - 1) << 2) | directionOf(move[hop], move[hop + 1]);
}

/** The square that a hop's byte leaves. */
export function squareOfHop(byte: number): number {
  return NUMBERS.indexOf(((byte & ~GOES_ON) >> 2) + 1);
}

/** The moves of a game as they are saved, at one byte a hop. */
export class MoveLog {
  length = 0;
  private readonly hops: Uint8Array;

  /** Makes room for so many hops. */
  constructor(capacity: number) {
    this.hops = new Uint8Array(capacity);
  }

  /** Adds a move. */
  add(move: Move): void {
    for (let hop = 0; hop < move.length - 1; hop++) this.hops[this.length++] = hopByte(move, hop);
  }

  /** Drops the last move. */
  removeLast(): void {
    do this.length--;
    while (this.hops[this.length] & GOES_ON);
  }

  /** Every hop so far, as a view that shares the log's memory. */
  bytes(): Uint8Array {
    return this.hops.subarray(0, this.length);
  }
}
