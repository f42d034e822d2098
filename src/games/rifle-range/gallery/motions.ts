import { divide, FIXED_ONE, FIXED_SHIFT, type Random } from "rifle-range/engine";
import { RANGE_RIGHT } from "../layout";
import { type Act, type Boss, NEAR, type PopUps, type Raid, type Row, type Wheel } from "./acts";
import { BEATS_PER_SECOND, DOWN, Figure, RISING, SINKING, STRUCK, UP } from "./figure";

/** Angles are counted in this many parts of a turn. */
export const FULL_TURN = 0x10000;
const QUARTER_TURN = FULL_TURN >> 2;

/** A figure whose centre is this far beyond a side is out of sight. */
const WINGS_PIXELS = 20;
const LANE_PIXELS = RANGE_RIGHT + 2 * WINGS_PIXELS;
const BOB_ANGLE_PER_BEAT = 300;

/** Pop-ups stand in these columns, one to each, so that one never hides behind another. */
const COLUMNS = 8;
const COLUMN_PIXELS = 38;
const FIRST_COLUMN_X = 27;

export const WHEEL_Y = 78;
const WHEEL_REST_BEATS = 3 * BEATS_PER_SECOND;

const BOSS_REACH_PIXELS = 118;
/** Each hit adds this many hundredths to a boss's first speed. */
const BOSS_ANGER_PERCENT = 2;

/** Where the thief finds the ammunition. */
export const AMMUNITION_BOX_X = 300;
const GRAB_X = AMMUNITION_BOX_X - 22;

/** The sine of an angle, times a length in pixels, in fixed point. It is a corrected parabola, all in integers. */
function sine(angle: number, pixels: number): number {
  const part = (angle >> 4) & 2047;
  const parabola = (part * (2048 - part)) >> 8;
  const length = (((parabola * (3174 + ((parabola * 922) >> 12))) >> 12) * pixels) >> 4;
  return angle & (FULL_TURN >> 1) ? -length : length;
}

/** How far something that flew has dropped, some beats after it was hit, in fixed point. */
function drop(beats: number): number {
  return 4 * beats * beats;
}

/** Turns pixels a second into fixed point a beat. */
function perBeat(pixelsPerSecond: number): number {
  return divide(pixelsPerSecond * FIXED_ONE, BEATS_PER_SECOND);
}

/** A figure of a row. */
class Rider extends Figure {
  private readonly speed: number;
  private readonly bob: number;
  /** How far it has come since it set out from the wings, and how far it goes before it sets out again. */
  private travelled: number;
  private readonly lap: number;
  /** The height that it bobs about. */
  private readonly middleY: number;
  private angle: number;

  /** Joins a row whose leader has come `start` pixels. */
  constructor({ lane, cast, speed, gap, bob = 0 }: Row, place: number, start: number) {
    super(cast[place], place);
    const lapPixels = LANE_PIXELS + (gap ?? 0) * (cast.length - 1);
    this.speed = perBeat(Math.abs(speed));
    this.facesLeft = speed < 0;
    this.bob = bob;
    this.lap = lapPixels << FIXED_SHIFT;
    const behind = gap ? (gap * place) << FIXED_SHIFT : divide((this.lap + FIXED_ONE) * place, cast.length);
    this.travelled = ((start << FIXED_SHIFT) + this.lap - behind) % this.lap;
    this.middleY = (lane - this.halfHeight - bob) << FIXED_SHIFT;
    this.angle = place * (QUARTER_TURN + (QUARTER_TURN >> 1));
    this.y = this.middleY;
    this.move(0);
    this.jumpTo(this.x, this.y);
  }

  protected move(beats: number): void {
    this.travelled += this.speed * beats;
    const hasLapped = this.travelled >= this.lap;
    if (hasLapped) this.travelled -= this.lap;
    const along = this.travelled - (WINGS_PIXELS << FIXED_SHIFT);
    this.x = this.facesLeft ? (RANGE_RIGHT << FIXED_SHIFT) - along : along;
    if (this.bob) {
      this.angle += BOB_ANGLE_PER_BEAT * beats;
      this.y = this.middleY + sine(this.angle, this.bob) + (this.state === STRUCK ? drop(this.age) : 0);
    }
    if (!hasLapped) return;
    this.lastX = this.x;
    this.become(this.castAs);
    if (!this.isHeldDown) this.enter(UP);
  }
}

/** Hands out the columns that pop-ups stand in. */
class Columns {
  /** One bit for each that is in use. */
  private taken = 0;

  /** Draws on the level's own chances. */
  constructor(readonly random: Random) {}

  /** Gives up a column, if it is one, for another if there is one. */
  exchange(old: number): number {
    let column = this.random.below(COLUMNS);
    for (let tries = 0; tries < COLUMNS && this.taken & (1 << column); tries++) column = (column + 3) % COLUMNS;
    if (this.taken & (1 << column)) return old;
    if (old >= 0) this.taken ^= 1 << old;
    this.taken |= 1 << column;
    return column;
  }
}

/** A figure that pops up. A turning target keeps its place, since it can still be seen edge-on. */
class Popper extends Figure {
  private readonly stayBeats: number;
  private restBeats = 0;
  private column = -1;

  /** Takes a column. One that would not wait to be hit starts down, so that the cast is out of step. */
  constructor(
    private readonly act: PopUps,
    place: number,
    private readonly columns: Columns,
  ) {
    super(act.cast[place], place);
    this.stayBeats = ((act.stay ?? 0) * BEATS_PER_SECOND) | 0;
    this.takeColumn();
    if (this.stayBeats) this.state = DOWN;
    this.restBeats = columns.random.below((act.rest * BEATS_PER_SECOND) | 0);
  }

  protected move(): void {
    if (this.state === UP) {
      if (this.stayBeats && this.age >= this.stayBeats) this.enter(SINKING);
    } else if (this.state === DOWN && this.age >= this.restBeats && !this.isHeldDown) {
      const longest = (this.act.rest * BEATS_PER_SECOND) | 0;
      this.restBeats = this.columns.random.between(longest >> 1, longest);
      this.become(this.castAs);
      if (this.name !== "turner") this.takeColumn();
      this.enter(RISING);
    }
  }

  /** Moves to a free column. */
  private takeColumn(): void {
    this.column = this.columns.exchange(this.column);
    const x = FIRST_COLUMN_X + this.column * COLUMN_PIXELS;
    this.jumpTo(x << FIXED_SHIFT, (this.act.lane - this.halfHeight) << FIXED_SHIFT);
  }
}

/** A figure on a wheel. */
export class Spoke extends Figure {
  /** Clockwise from the top. */
  angle: number;
  private readonly anglePerBeat: number;
  private readonly radius: number;
  private readonly hubX: number;

  /** Takes its place on a wheel that has turned by `start`. */
  constructor({ x, radius, cast, period }: Wheel, place: number, start: number) {
    super(cast[place], place);
    this.angle = start + divide(FULL_TURN * place, cast.length);
    this.anglePerBeat = divide(FULL_TURN, period * BEATS_PER_SECOND);
    this.radius = radius;
    this.hubX = x << FIXED_SHIFT;
    this.move(0);
    this.jumpTo(this.x, this.y);
  }

  protected move(beats: number): void {
    const angle = (this.angle + this.anglePerBeat * beats) & (FULL_TURN - 1);
    this.angle = angle;
    this.x = this.hubX + sine(angle, this.radius);
    this.y = (WHEEL_Y << FIXED_SHIFT) - sine(angle + QUARTER_TURN, this.radius);
    if (this.state === DOWN && this.age >= WHEEL_REST_BEATS && !this.isHeldDown) this.enter(RISING);
  }
}

/** A boss, or the bell. A hit only makes it reel. */
export class Swinger extends Figure {
  /** Once it is beaten, it reels one last time and is gone. */
  isBeaten = false;
  private angle: number;
  private readonly firstSpeed: number;
  private anglePerBeat: number;
  /** The height that it bobs about. */
  private readonly middleY: number;
  private readonly bob: number;

  /** Starts at some angle of its swing. */
  constructor({ lane, cast, period, bob = 0 }: Boss, start: number) {
    super(cast[0], 0);
    this.angle = start;
    this.anglePerBeat = this.firstSpeed = divide(FULL_TURN, period * BEATS_PER_SECOND);
    this.middleY = (lane - this.halfHeight - bob) << FIXED_SHIFT;
    this.bob = bob;
    this.move(0);
    this.jumpTo(this.x, this.y);
  }

  override get isSolid(): boolean {
    return !this.isBeaten;
  }

  override strike(): void {
    this.anglePerBeat += Math.max(1, divide(this.firstSpeed * BOSS_ANGER_PERCENT, 100));
    this.enter(STRUCK);
  }

  protected override settle(): void {
    this.enter(this.isBeaten ? DOWN : UP);
  }

  protected move(beats: number): void {
    const angle = (this.angle + this.anglePerBeat * beats) & (FULL_TURN - 1);
    this.angle = angle;
    this.facesLeft = angle > QUARTER_TURN && angle < 3 * QUARTER_TURN;
    this.x = (RANGE_RIGHT << (FIXED_SHIFT - 1)) + sine(angle, BOSS_REACH_PIXELS);
    this.y = this.middleY + sine(3 * angle, this.bob) + (this.isBeaten && this.bob ? drop(this.age) : 0);
  }
}

/** The thief, who sneaks to the ammunition box and bolts back with what he can carry. */
export class Thief extends Figure {
  /** The bullets in his sack. */
  loot = 0;
  /** True on the one tick when he reaches the box. */
  isGrabbing = false;
  private readonly speed: number;
  private readonly restBeats: number;

  /** Waits in the wings. */
  constructor({ cast, speed, rest }: Raid) {
    super(cast[0], 0);
    this.speed = perBeat(speed);
    this.restBeats = rest * BEATS_PER_SECOND;
    this.state = DOWN;
  }

  protected move(beats: number): void {
    this.isGrabbing = false;
    if (this.state === DOWN && this.age >= this.restBeats) {
      this.jumpTo(-WINGS_PIXELS << FIXED_SHIFT, (NEAR - this.halfHeight) << FIXED_SHIFT);
      this.facesLeft = false;
      this.loot = 0;
      this.enter(UP);
    }
    if (this.state !== UP) return;
    this.x += (this.facesLeft ? -2 : 1) * this.speed * beats;
    if (this.x < -WINGS_PIXELS << FIXED_SHIFT) this.enter(DOWN);
    else if (!this.facesLeft && this.x >= GRAB_X << FIXED_SHIFT) this.isGrabbing = this.facesLeft = true;
  }
}

/** Makes every figure of a level, from the back to the front. */
export function castFigures(acts: readonly Act[], random: Random): Figure[] {
  const columns = new Columns(random);
  const figures: Figure[] = [];
  for (const act of acts) {
    const start = random.below(FULL_TURN);
    for (let place = 0; place < act.cast.length; place++) {
      if (act.act === "row") figures.push(new Rider(act, place, start % LANE_PIXELS));
      else if (act.act === "pop-ups") figures.push(new Popper(act, place, columns));
      else if (act.act === "wheel") figures.push(new Spoke(act, place, start));
      else figures.push(act.act === "boss" ? new Swinger(act, start) : new Thief(act));
    }
  }
  return figures;
}
