import { FIXED_SHIFT, type Random, TICKS_PER_SECOND } from "rifle-range/engine";
import type { Bomb } from "./bomb";
import { BURST_TICKS, Burst } from "./burst";
import { Cannon } from "./cannon";
import { City } from "./city";
import { ROOFTOPS_Y } from "./layout";
import { HIGHEST_BOMB_Y, MAX_BOMBS, Raid } from "./raid";
import { Shell } from "./shell";

export const POINTS_PER_SECOND = 10;

/** The second bomb of one burst scores twice this, the third three times, and so on. */
export const POINTS_PER_BOMB = 50;

export const SUPERBOMBS = 3;

/** The reload starts when the shell is gone. It outlasts the burst, so there is never more than one. */
export const RELOAD_TICKS = BURST_TICKS + 4;

/** A superbomb's wave rises from the rooftops at this speed. */
const WAVE_PIXELS_PER_TICK = 7;

/** Whoever wants to hear what happens. */
export interface RulesListener {
  onBurst(burst: Burst): void;
  /** `place` is 1 for the first bomb of a burst, 2 for the second, and so on. It is 0 for a superbomb's. */
  onBombDestroyed(place: number): void;
  /** `x` is where the bomb fell. */
  onCityHit(x: number): void;
}

/** The rules: the raid, the cannon that answers it, and the score. */
export class Rules {
  ticks = 0;
  score = 0;
  readonly shell = new Shell();
  readonly burst = new Burst();
  readonly cannon = new Cannon();
  readonly city = new City();
  readonly raid: Raid;
  reloadTicks = 0;
  isWaveRising = false;
  /** The row that a superbomb's wave has reached. */
  waveY = 0;
  superbombs = SUPERBOMBS;
  bombsDestroyed = 0;
  /** The most bombs that one burst has destroyed. */
  bestBurst = 0;

  /** Starts with a whole city and a loaded cannon. */
  constructor(
    random: Random,
    private readonly listener: RulesListener,
  ) {
    this.raid = new Raid(random);
  }

  /** Whether the cannon can fire. */
  get isLoaded(): boolean {
    return this.reloadTicks === 0 && !this.shell.isFlying;
  }

  /** Whether a shell with no fuse is in the air. */
  get canBurst(): boolean {
    return this.shell.isFlying && this.shell.fuseTicks === 0;
  }

  /** Fires along the barrel. Returns false if the cannon is not loaded. */
  fire(): boolean {
    if (!this.isLoaded) return false;
    this.cannon.followsPointer = false;
    this.shell.fire(this.cannon);
    return true;
  }

  /** Fires a shell that bursts at a point, or at the rooftops over it. Returns false if the cannon is not loaded. */
  fireAt(x: number, y: number): boolean {
    this.cannon.pointAt(x, y);
    if (!this.isLoaded) return false;
    this.shell.fire(this.cannon);
    this.shell.sendTo(x, y < ROOFTOPS_Y ? y : ROOFTOPS_Y);
    return true;
  }

  /** Bursts the flying shell where it is. */
  burstShell(): void {
    this.burst.ignite(this.shell.x, this.shell.y);
    this.startReload();
    this.listener.onBurst(this.burst);
  }

  /** Sends a wave up the sky. Returns false if there is no superbomb, or the last is still at work. */
  setOffSuperbomb(): boolean {
    if (this.superbombs === 0 || this.isWaveRising) return false;
    this.superbombs--;
    this.isWaveRising = true;
    this.waveY = ROOFTOPS_Y;
    return true;
  }

  /** Moves everything on one tick. Once the city has fallen, the last bombs come down and nothing else happens. */
  step(): void {
    const { shell, burst } = this;
    if (this.city.hasFallen) {
      burst.ticksLeft = 0;
      shell.isFlying = false;
      this.moveBombs();
      return;
    }
    if (++this.ticks % TICKS_PER_SECOND === 0) this.score += POINTS_PER_SECOND;
    if (this.reloadTicks > 0) this.reloadTicks--;
    if (shell.isFlying) {
      if (shell.step()) this.burstShell();
      else if (shell.fuseTicks === 0 && shell.isLost) this.startReload();
    }
    // The raid holds off while a wave rises, so that the wave leaves the whole sky clear.
    if (this.isWaveRising) this.raiseWave();
    else this.raid.step(this.ticks);
    this.moveBombs();
    if (burst.ticksLeft > 0) burst.ticksLeft--;
  }

  /** Takes the shell out of the sky, and starts to load the next. */
  private startReload(): void {
    this.shell.isFlying = false;
    this.reloadTicks = RELOAD_TICKS;
  }

  /** Lifts the wave, which destroys every bomb that it has passed. */
  private raiseWave(): void {
    const bombs = this.raid.bombs;
    this.waveY -= WAVE_PIXELS_PER_TICK;
    this.isWaveRising = this.waveY > HIGHEST_BOMB_Y;
    const level = this.waveY << FIXED_SHIFT;
    for (let index = 0; index < MAX_BOMBS; index++) {
      const bomb = bombs[index];
      if (bomb.isFalling && bomb.y >= level) this.destroy(bomb, 0);
    }
  }

  /** Lets every bomb fall, into the burst or onto the city. */
  private moveBombs(): void {
    const { burst, raid } = this;
    const bombs = raid.bombs;
    const isBurning = burst.ticksLeft > 0;
    const rooftops = ROOFTOPS_Y << FIXED_SHIFT;
    for (let index = MAX_BOMBS - 1; index >= 0; index--) {
      const bomb = bombs[index];
      if (!bomb.isFalling) continue;
      bomb.step();
      if (isBurning && burst.touches(bomb)) this.destroy(bomb, ++burst.kills);
      else if (bomb.y >= rooftops) this.land(bomb);
    }
  }

  /** Scores a bomb that was shot down. */
  private destroy(bomb: Bomb, place: number): void {
    bomb.isFalling = false;
    bomb.destroyedAt = this.ticks;
    this.bombsDestroyed++;
    this.score += place > 1 ? place * POINTS_PER_BOMB : POINTS_PER_BOMB;
    if (place > this.bestBurst) this.bestBurst = place;
    this.listener.onBombDestroyed(place);
  }

  /** Lets a bomb hit the city. */
  private land(bomb: Bomb): void {
    const x = bomb.x >> FIXED_SHIFT;
    bomb.isFalling = false;
    if (this.city.hasFallen) return;
    this.city.strike(x);
    this.listener.onCityHit(x);
  }
}
