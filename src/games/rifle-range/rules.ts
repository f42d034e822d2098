import type { Random } from "rifle-range/engine";
import { Bullet, NEVER } from "./bullet";
import { RANGE_TOP } from "./layout";
import { MUZZLE_Y, Rifle } from "./rifle";
import { type Ring, ringAt, Target } from "./target";
import { BIG, SMALL, VARMIT_POINTS, Varmit } from "./varmit";

/** The most varmits that Classic allows. */
export const MAX_VARMITS = 4;

/** Whoever wants to hear of hits. */
export interface RulesListener {
  onTargetHit(ring: Ring): void;
  /** Told as the target leaves the far side. */
  onTargetGone(): void;
  /** Told while the varmit is still where it was hit. */
  onVarmitHit(varmit: Varmit): void;
}

/** The rules that Classic and Match share: everything on the range, and the score. */
export class Rules {
  readonly bullet = new Bullet();
  readonly target = new Target();
  readonly varmits: Varmit[];
  readonly rifle = new Rifle();
  score = 0;
  shots = 0;
  /** The shots that hit the target. */
  hits = 0;
  bullseyes = 0;
  /** Bullseyes since the last shot that was not one, and the most that has been. */
  run = 0;
  longestRun = 0;

  /** Lets the first two varmits loose. */
  constructor(
    private readonly random: Random,
    private readonly listener: RulesListener,
  ) {
    this.varmits = [new Varmit(BIG, random), new Varmit(SMALL, random)];
  }

  /** Fires, and makes the rifle jump. Returns false if the last bullet is still in the air. */
  shoot(): boolean {
    if (this.bullet.isFlying) return false;
    this.shots++;
    this.bullet.fire(this.rifle.x, MUZZLE_Y);
    this.rifle.jump(this.random);
    return true;
  }

  /** Starts a new target. Returns false if the last one is still crossing. */
  launchTarget(extraSpeed = 0): boolean {
    if (this.target.isCrossing) return false;
    this.target.launch(this.random, extraSpeed);
    return true;
  }

  /** Lets one more varmit loose, big and small in turn, up to the limit. */
  addVarmit(): void {
    const count = this.varmits.length;
    if (count < MAX_VARMITS) this.varmits.push(new Varmit(count % 2 === 0 ? BIG : SMALL, this.random));
  }

  /** Moves everything on one tick. */
  step(): void {
    const varmits = this.varmits;
    for (let index = varmits.length - 1; index >= 0; index--) varmits[index].step();
    if (this.target.isCrossing) {
      this.target.step();
      if (!this.target.isCrossing) this.listener.onTargetGone();
    }
    if (this.bullet.isFlying) this.flyBullet();
  }

  /** Moves the bullet, and stops it at the first thing in its way, or at the top. */
  private flyBullet(): void {
    const { bullet, target, varmits } = this;
    bullet.step();
    let earliest = target.isCrossing ? bullet.timeOfContact(target) : NEVER;
    let victim: Varmit | undefined;
    for (let index = varmits.length - 1; index >= 0; index--) {
      const time = bullet.timeOfContact(varmits[index]);
      if (time < earliest) {
        earliest = time;
        victim = varmits[index];
      }
    }
    if (earliest === NEVER) {
      if (bullet.y > RANGE_TOP) return;
      bullet.isFlying = false;
      this.run = 0;
      return;
    }
    bullet.isFlying = false;
    if (victim === undefined) this.scoreTarget();
    else this.scoreVarmit(victim);
  }

  /** Scores a hit on the target, which goes on its way. */
  private scoreTarget(): void {
    const offset = this.target.offsetOf(this.bullet.x);
    const ring = ringAt(offset);
    this.target.holes.push(offset);
    this.hits++;
    this.score += ring.points;
    if (ring.name === "bullseye") {
      this.bullseyes++;
      this.longestRun = Math.max(this.longestRun, ++this.run);
    } else this.run = 0;
    this.listener.onTargetHit(ring);
  }

  /** Scores a hit on a varmit, and replaces it. */
  private scoreVarmit(varmit: Varmit): void {
    this.score += VARMIT_POINTS;
    this.run = 0;
    this.listener.onVarmitHit(varmit);
    varmit.replace(this.random);
  }
}
