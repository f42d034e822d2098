import { TICKS_PER_SECOND } from "rifle-range/engine";
import type { Quarry } from "../bullet";
import { KINDS, type Kind, type KindName } from "./kinds";

/** The Gallery's time is counted in beats: two to a tick, or one in slow motion. */
export const BEATS_PER_TICK = 2;
export const BEATS_PER_SECOND = BEATS_PER_TICK * TICKS_PER_SECOND;

/** What a figure is doing. It stands UP for as long as its act likes, and the three changes take a fixed time. */
export const UP = 0;
export const DOWN = 1;
export const RISING = 2;
export const SINKING = 3;
export const STRUCK = 4;

export const RISE_BEATS = 16;
export const STRUCK_BEATS = 48;

/** Something to shoot at, or to avoid. Each act has its own kind of figure, which says how it moves. */
export abstract class Figure implements Quarry {
  x = 0;
  y = 0;
  state: number = UP;
  /** The beats since its state changed. */
  age = 0;
  lastX = 0;
  lastY = 0;
  facesLeft = false;
  name: KindName;
  kind: Kind;
  halfWidth = 0;
  halfHeight = 0;
  /** A letter that has been hit stays down until the word is spelt. */
  isHeldDown = false;

  /** Makes the figure that has some place in its act's cast. */
  constructor(
    protected readonly castAs: KindName,
    readonly place: number,
  ) {
    this.name = castAs;
    this.kind = KINDS[castAs];
    this.become(castAs);
  }

  /** Whether a bullet would stop at it. */
  get isSolid(): boolean {
    return this.state !== DOWN && this.state !== STRUCK;
  }

  /** Moves on some beats. */
  step(beats: number): void {
    this.lastX = this.x;
    this.lastY = this.y;
    this.age += beats;
    if (this.state > DOWN && this.age >= (this.state === STRUCK ? STRUCK_BEATS : RISE_BEATS)) this.settle();
    this.move(beats);
  }

  covers(across: number, down: number): boolean {
    return Math.abs(across) <= this.halfWidth && Math.abs(down) <= this.halfHeight;
  }

  /** Takes a hit: it falls, or turns into something else. */
  strike(): void {
    if (this.kind.becomes) this.become(this.kind.becomes);
    else this.enter(STRUCK);
  }

  /** Follows its act for some beats. */
  protected abstract move(beats: number): void;

  /** Finishes rising, sinking or falling. */
  protected settle(): void {
    this.enter(this.state === RISING ? UP : DOWN);
  }

  /** Changes its state. */
  protected enter(state: number): void {
    this.state = state;
    this.age = 0;
  }

  /** Changes its kind. */
  protected become(name: KindName): void {
    this.name = name;
    this.kind = KINDS[name];
    this.halfWidth = this.kind.halfWidth;
    this.halfHeight = this.kind.halfHeight;
  }

  /** Goes somewhere without passing through the places between. */
  protected jumpTo(x: number, y: number): void {
    this.x = this.lastX = x;
    this.y = this.lastY = y;
  }
}
