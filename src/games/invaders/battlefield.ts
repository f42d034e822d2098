import type { Random } from "rifle-range/engine";
import { BOMB_LENGTH, BOMB_REACH, Bomb, MAX_BOMBS } from "./bomb";
import { CANNON_REACH, CANNON_TOP, Cannon, HULL_TOP, SHOT_LENGTH, SHOT_PIXELS_PER_TICK, Shot } from "./cannon";
import { Fleet } from "./fleet";
import { ALIEN_HEIGHT, ALIEN_WIDTH, type Alien, FORMATION_WIDTH } from "./formation";
import { GROUND_Y, SKY_TOP } from "./layout";
import { SAUCER_BOTTOM, SAUCER_MIN_ALIENS, SAUCER_REACH, SAUCER_WAIT_TICKS, Saucer } from "./saucer";
import {
  CRATERS,
  FIRST_SHIELD_X,
  MISSED,
  SHIELD_BOTTOM,
  SHIELD_COUNT,
  SHIELD_PITCH,
  SHIELD_TOP,
  SHIELD_WIDTH,
  Shield,
} from "./shield";
import { type Wave, waveNumbered } from "./waves";

/** No bomb falls for this long after a wave starts, or after a new cannon arrives. */
export const GRACE_TICKS = 120;

/** One bomb in this many comes from the column nearest the cannon. The rest come from any column. */
export const AIM_EVERY_BOMBS = 3;

/** An alien whose feet are below this row drops no bomb, since nobody could dodge it. */
export const LOWEST_BOMBING_Y = SHIELD_TOP + 8;

/** Whoever wants to hear what happens on the battlefield. An `Alien` is good only during the call. */
export interface BattlefieldListener {
  onAlienHit(alien: Alien): void;
  onAlienLanded(): void;
  onSaucerHit(): void;
  onCannonHit(): void;
  /** A shot or a bomb has blown a crater round a point. */
  onShieldHit(x: number, y: number): void;
  /** The shot and a bomb have destroyed each other. */
  onBombShot(x: number, y: number): void;
  /** The shot has reached the top of the sky, or a bomb the ground. */
  onMiss(x: number, y: number): void;
}

/** Everything that moves or can be hit, and what happens when they meet. It knows nothing of points and lives. */
export class Battlefield {
  readonly shot = new Shot();
  readonly fleet = new Fleet();
  readonly saucer = new Saucer();
  readonly cannon = new Cannon();
  readonly bombs: Bomb[] = [];
  readonly shields: Shield[] = [];
  private reloadTicks = 0;
  private bombsDropped = 0;
  private wave: Wave = waveNumbered(1);

  /** Lays out the shields, under an empty sky. */
  constructor(
    private readonly random: Random,
    private readonly listener: BattlefieldListener,
  ) {
    for (let index = 0; index < MAX_BOMBS; index++) this.bombs.push(new Bomb());
    for (let index = 0; index < SHIELD_COUNT; index++) {
      this.shields.push(new Shield(FIRST_SHIELD_X + index * SHIELD_PITCH));
    }
  }

  /** Calls up a fleet, and mends the shields. */
  startWave(wave: Wave): void {
    this.wave = wave;
    for (const shield of this.shields) shield.rebuild();
    this.fleet.muster(wave.top);
    this.saucer.waitTicks = SAUCER_WAIT_TICKS;
    this.ceaseFire();
  }

  /** Takes every shot out of the air, and makes the aliens wait before their next. */
  ceaseFire(): void {
    this.shot.isFlying = false;
    for (const bomb of this.bombs) bomb.isFalling = false;
    this.reloadTicks = GRACE_TICKS;
  }

  /** Whether a shot fired now would hit a shield. */
  isCannonSheltered(): boolean {
    const x = this.cannon.x;
    const shield = this.shieldAt(x);
    return shield !== null && shield.strike(x, SHIELD_TOP, SHIELD_BOTTOM, true) !== MISSED;
  }

  /** Moves the shot, and stops it at the first thing in its way. */
  flyShot(): void {
    const { shot, saucer, listener } = this;
    const x = shot.x;
    const y = shot.y - SHOT_PIXELS_PER_TICK;
    shot.y = y;
    shot.isFlying = false;
    if (y < SHIELD_BOTTOM && y + SHOT_LENGTH > SHIELD_TOP && this.hitShield(x, y, y + SHOT_LENGTH, true)) return;
    const alien = this.fleet.strike(x, y, y + SHOT_LENGTH);
    if (alien) listener.onAlienHit(alien);
    else if (y < SAUCER_BOTTOM && saucer.isFlying && Math.abs(x - saucer.x) <= SAUCER_REACH) {
      saucer.isFlying = false;
      listener.onSaucerHit();
    } else if (y <= SKY_TOP) listener.onMiss(x, SKY_TOP);
    else shot.isFlying = true;
  }

  /** Plays the aliens' side of one tick: a step, the bombs, and the wait for the saucer. */
  attack(): void {
    const alien = this.fleet.step();
    const feet = alien.y + ALIEN_HEIGHT;
    if (feet > SHIELD_TOP) {
      // An alien is narrower than the gap between shields, so one of its sides finds any that it touches.
      const right = alien.x + ALIEN_WIDTH;
      (this.shieldAt(alien.x) ?? this.shieldAt(right - 1))?.erase(alien.x, alien.y, right, feet);
    }
    if (feet > CANNON_TOP) {
      this.listener.onAlienLanded();
      return;
    }
    const { bombs, saucer } = this;
    if (--this.reloadTicks <= 0) this.dropBomb();
    for (let index = 0; index < MAX_BOMBS; index++) if (bombs[index].isFalling) this.flyBomb(bombs[index]);
    if (!saucer.isFlying && --saucer.waitTicks === 0 && this.fleet.count >= SAUCER_MIN_ALIENS) {
      saucer.launch(this.random.below(2) === 0 ? 1 : -1);
    }
  }

  /** Drops the next of the three bombs from the foot of a column, unless it is still in the air. */
  private dropBomb(): void {
    const { fleet, wave } = this;
    const bomb = this.bombs[this.bombsDropped % MAX_BOMBS];
    if (bomb.isFalling) return;
    const isAimed = ++this.bombsDropped % AIM_EVERY_BOMBS === 0;
    const alien = fleet.lowestNear(isAimed ? this.cannon.x : fleet.moved.x + this.random.below(FORMATION_WIDTH));
    this.reloadTicks = wave.reloadTicks;
    if (!alien || alien.y + ALIEN_HEIGHT > LOWEST_BOMBING_Y) return;
    bomb.drop(alien.x + (ALIEN_WIDTH >> 1), alien.y + ALIEN_HEIGHT, wave.bombSpeed);
  }

  /** Moves a bomb, and stops it at the first thing in its way. */
  private flyBomb(bomb: Bomb): void {
    const { shot, listener } = this;
    const { x, y: from } = bomb;
    const y = bomb.fall();
    const gap = x - shot.x;
    const isAlongside = gap <= BOMB_REACH && gap >= -BOMB_REACH && shot.isFlying;
    if (isAlongside && y > shot.y && y - BOMB_LENGTH < shot.y + SHOT_LENGTH) {
      bomb.isFalling = shot.isFlying = false;
      listener.onBombShot(x, y);
    } else if (y < HULL_TOP) {
      if (y > SHIELD_TOP && this.hitShield(x, from, y, false)) bomb.isFalling = false;
    } else if (Math.abs(x - this.cannon.x) <= CANNON_REACH) {
      bomb.isFalling = false;
      listener.onCannonHit();
    } else if (y >= GROUND_Y) {
      bomb.isFalling = false;
      listener.onMiss(x, GROUND_Y);
    }
  }

  /** Blows a crater where an upright line first meets a shield. Returns false if it meets none. */
  private hitShield(x: number, top: number, bottom: number, isRising: boolean): boolean {
    const shield = this.shieldAt(x);
    if (!shield) return false;
    const y = shield.strike(x, top, bottom, isRising);
    if (y === MISSED) return false;
    shield.blast(x, y, this.random.pick(CRATERS));
    this.listener.onShieldHit(x, y);
    return true;
  }

  /** The shield that stands, or stood, across a column of pixels. */
  private shieldAt(x: number): Shield | null {
    const across = x - FIRST_SHIELD_X;
    if (across < 0 || across % SHIELD_PITCH >= SHIELD_WIDTH) return null;
    return this.shields[(across / SHIELD_PITCH) | 0] ?? null;
  }
}
