import { clamp, frozen, type Rectangle, Side, type Sound, type Surface, TileMap, tune } from "rifle-range/engine";
import { tags } from "./art/fox.png";
import level from "./level.tmx";

const RUN_PIXELS_PER_TICK = 2;
const LEAP_PIXELS_PER_TICK = frozen({ jump: 7, stomp: 5, toadstool: 10.5 });
const GRIP = 0.25;
const GRAVITY = 0.375;
/** A jump still works if it is asked for this long before landing, or after running off an edge. */
const GRACE_TICKS = 7;
/** A jump this soon after a run carries the run on, so that nobody has to hold two buttons. */
const RUN_UP_TICKS = 30;
const BOING = tune(2, "F4 A4 C5");

/** The hero. Its box is smaller than its picture, so that a near miss is a miss. */
export class Fox {
  x = 0;
  y = 0;
  readonly width = 10;
  readonly height = 16;
  fallSpeed = 0;
  private readonly map = new TileMap(level);
  private runSpeed = 0;
  private facing = 1;
  private readonly ticksSince = { ground: 0, run: RUN_UP_TICKS, jumpButton: GRACE_TICKS };

  /** Gives it a voice. */
  constructor(private readonly sound: Sound) {}

  /** Stands it still at a place. */
  placeAt({ x, y }: Rectangle): void {
    Object.assign(this, { x, y, runSpeed: 0, fallSpeed: 0 });
  }

  /** Runs, jumps and falls for one tick. `way` is -1 for left, 1 for right, or 0. */
  step(way: number, wantsJump: boolean): void {
    if (way) this.facing = way;
    // In the air it keeps its speed, unless it is steered.
    if (way || !this.ticksSince.ground) this.runSpeed += clamp(way * RUN_PIXELS_PER_TICK - this.runSpeed, -GRIP, GRIP);
    const sides = this.map.move(this, this.runSpeed, this.fallSpeed + GRAVITY);
    this.x = clamp(this.x, 0, level.width - this.width);
    this.fallSpeed = sides & (Side.top | Side.bottom) ? 0 : this.fallSpeed + GRAVITY;
    this.ticksSince.ground = sides & Side.bottom ? 0 : this.ticksSince.ground + 1;
    this.ticksSince.run = this.runSpeed ? 0 : this.ticksSince.run + 1;
    this.ticksSince.jumpButton = wantsJump ? 0 : this.ticksSince.jumpButton + 1;
    if (this.ticksSince.jumpButton < GRACE_TICKS && this.ticksSince.ground < GRACE_TICKS) this.leap("jump");
  }

  /** Throws it into the air. */
  leap(kind: keyof typeof LEAP_PIXELS_PER_TICK): void {
    this.sound.play(BOING);
    this.fallSpeed = -LEAP_PIXELS_PER_TICK[kind];
    this.ticksSince.ground = GRACE_TICKS;
    if (this.ticksSince.run < RUN_UP_TICKS) this.runSpeed = this.facing * RUN_PIXELS_PER_TICK;
  }

  /** Draws a frame of whatever it is doing. Its pictures face right, and are flipped to face left. */
  draw(surface: Surface, frame: number, isHurt: boolean): void {
    let frames = this.runSpeed ? tags.run : tags.stand;
    if (this.ticksSince.ground > 0) frames = this.fallSpeed < 0 ? tags.jump : tags.fall;
    if (isHurt) frames = tags.hurt;
    surface.picture(frames[frame % frames.length], this.x - 7, this.y - 8, this.facing < 0);
  }
}
