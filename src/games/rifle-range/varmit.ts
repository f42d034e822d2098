import { FIXED_SHIFT, type Random } from "rifle-range/engine";
import type { Quarry } from "./bullet";
import { RANGE_BOTTOM, RANGE_LEFT, RANGE_RIGHT, RANGE_TOP } from "./layout";

export const VARMIT_POINTS = 2;

/** A kind of varmit: its size in pixels, and its speeds in 256ths of a pixel a tick. */
export interface Breed {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly slowest: number;
  readonly fastest: number;
}

export const BIG: Breed = Object.freeze({ halfWidth: 22, halfHeight: 14, slowest: 130, fastest: 260 });
export const SMALL: Breed = Object.freeze({ halfWidth: 16, halfHeight: 11, slowest: 240, fastest: 420 });

const SLOWEST_CLIMB = 40;
const FASTEST_CLIMB = 170;

/** A varmit, which runs about the range and bounces off its sides. */
export class Varmit implements Quarry {
  x: number;
  y = 0;
  dx = 0;
  dy = 0;
  lastX = 0;
  lastY = 0;
  /** The furthest that its centre may go each way. */
  private readonly minX: number;
  private readonly maxX: number;
  private readonly minY: number;
  private readonly maxY: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** How many came before this one. Each takes the next name. */
  generation = 0;

  /** Starts at the left side, at a random height, running right. */
  constructor(
    readonly breed: Breed,
    random: Random,
  ) {
    this.halfWidth = breed.halfWidth;
    this.halfHeight = breed.halfHeight;
    this.minX = (RANGE_LEFT + breed.halfWidth) << FIXED_SHIFT;
    this.maxX = (RANGE_RIGHT - breed.halfWidth) << FIXED_SHIFT;
    this.minY = (RANGE_TOP + breed.halfHeight) << FIXED_SHIFT;
    this.maxY = (RANGE_BOTTOM - breed.halfHeight) << FIXED_SHIFT;
    this.x = this.minX;
    this.setOff(random);
  }

  /** Makes way for another of its size, which starts anywhere and runs either way. */
  replace(random: Random): void {
    this.generation++;
    this.x = random.between(this.minX, this.maxX);
    this.setOff(random);
    if (random.below(2) === 0) this.dx = -this.dx;
  }

  /** Runs for one tick. */
  step(): void {
    let x = this.x;
    let y = this.y;
    this.lastX = x;
    this.lastY = y;
    x += this.dx;
    y += this.dy;
    if (x < this.minX || x > this.maxX) {
      x = x < this.minX ? this.minX : this.maxX;
      this.dx = -this.dx;
    }
    if (y < this.minY || y > this.maxY) {
      y = y < this.minY ? this.minY : this.maxY;
      this.dy = -this.dy;
    }
    this.x = x;
    this.y = y;
  }

  /** Whether a point is on its body: its box, less the empty corners by its nose and tail. */
  covers(across: number, down: number): boolean {
    const spareAcross = this.halfWidth - (across < 0 ? -across : across);
    const spareDown = this.halfHeight - (down < 0 ? -down : down);
    return spareAcross > 0 && spareDown > 0 && spareAcross + spareDown > 8;
  }

  /** Picks a height, and speeds to the right and up or down. */
  private setOff(random: Random): void {
    this.y = this.lastY = random.between(this.minY, this.maxY);
    this.lastX = this.x;
    this.dx = random.between(this.breed.slowest, this.breed.fastest);
    this.dy = random.between(SLOWEST_CLIMB, FASTEST_CLIMB) * (random.below(2) === 0 ? -1 : 1);
  }
}
