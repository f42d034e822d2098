import {
  Cue,
  Ending,
  formatAccuracy,
  type Game,
  type GameContext,
  type Outcome,
  type Surface,
  Timer,
  type Tune,
} from "rifle-range/engine";
import { ART } from "./art";
import type { BattlefieldListener } from "./battlefield";
import { Effects } from "./effects";
import type { Alien } from "./formation";
import { Gunner } from "./gunner";
import { DEFEATED_TICKS, Rules } from "./rules";
import {
  ALIEN_HITS,
  BOMB_SHOT,
  CANNON_HIT,
  Drummer,
  EXTRA_LIFE,
  LANDED,
  SAUCER_HIT,
  SHIELD_HIT,
  SHOT,
  WAVE_CLEARED,
} from "./sounds";
import { drawGame } from "./view";

/** The aliens always win in the end, but beating this many waves counts as a victory. */
export const HEROIC_WAVES = 3;

/** How long the jingles for the saucer and the extra life are kept from being cut off. */
const JINGLE_TICKS = 30;

/** A game of Invaders: it joins the buttons, the rules, the view and the sounds. */
export class InvadersGame implements Game, BattlefieldListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly effects: Effects;
  readonly gunner: Gunner;
  private readonly drummer: Drummer;
  /** Runs while a jingle has the voice. */
  private readonly jingle = new Timer();
  private ending: Ending | undefined = undefined;

  /** Calls up the first wave. */
  constructor(private readonly context: GameContext) {
    this.rules = new Rules(context.random, this);
    this.effects = new Effects(context.stage);
    this.gunner = new Gunner(context.input, this.rules.field);
    this.drummer = new Drummer(context.sound);
    this.labelKeys();
  }

  /** The points so far. */
  get score(): number {
    return this.rules.score;
  }

  /** The waves beaten. */
  get record(): number {
    return this.rules.wave - (this.rules.phase === "cleared" ? 0 : 1);
  }

  /** Plays one tick. */
  step(): void {
    const { rules } = this;
    const { field } = rules;
    rules.ticks++;
    this.effects.recoil.step();
    this.jingle.step();
    if (field.saucer.isFlying) field.saucer.fly();
    if (this.ending) {
      this.outcome = this.ending.step();
      return;
    }
    // On release, because holding GO pauses.
    if (this.context.input.go.released) this.toggleAutomatic();
    if (rules.phase === "fighting") this.fight();
    else this.rest();
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  /** A finger on the cannon or the ground steers, so no key reaches above its label. */
  picksAt(): boolean {
    return true;
  }

  /** Scores an alien, and ends the wave if it was the last. */
  onAlienHit(alien: Alien): void {
    this.rules.scoreAlien(alien.row);
    this.effects.showAlienHit(alien);
    this.play(ALIEN_HITS[alien.row]);
    if (this.rules.field.fleet.count > 0) return;
    this.rules.clearWave();
    this.stopFighting(WAVE_CLEARED);
  }

  /** Scores the saucer. */
  onSaucerHit(): void {
    this.effects.showSaucerHit(this.rules.field.saucer.x, this.rules.scoreSaucer());
    this.playJingle(SAUCER_HIT);
  }

  /** Ends the game, however many lives are left. */
  onAlienLanded(): void {
    this.rules.loseGround();
    this.wreckCannon(LANDED);
  }

  /** Takes a life. */
  onCannonHit(): void {
    this.rules.loseCannon();
    this.wreckCannon(CANNON_HIT);
  }

  /** Answers a hit on a shield. */
  onShieldHit(x: number, y: number): void {
    this.effects.spark.play(x, y);
    this.play(SHIELD_HIT);
  }

  /** Answers a hit on a bomb. */
  onBombShot(x: number, y: number): void {
    this.effects.spark.play(x, y);
    this.play(BOMB_SHOT);
  }

  /** Shows where a shot or a bomb came to nothing. */
  onMiss(x: number, y: number): void {
    this.effects.showMiss(x, y);
  }

  /** Plays a tick of the fighting. The player goes first, so a shot can stop an alien on the tick that it would land. */
  private fight(): void {
    const { rules } = this;
    const { field } = rules;
    if (this.gunner.step()) {
      field.shot.launch(field.cannon.x);
      rules.shots++;
      this.effects.showShot();
      this.play(SHOT);
    }
    if (field.shot.isFlying) field.flyShot();
    if (rules.phase === "fighting") field.attack();
    if (rules.extraLifeAt === rules.ticks) this.playJingle(EXTRA_LIFE);
    if (rules.phase === "fighting") this.drummer.step(field.fleet.moved.count === 1, field.saucer.isFlying);
    else if (rules.phase !== "defeated") this.context.standStill();
    else this.ending = new Ending(this.context, () => this.describeResult(), DEFEATED_TICKS);
  }

  /** Plays a tick of a break, and then whatever follows it. Between waves the cannon may roll, but not fire. */
  private rest(): void {
    if (this.rules.phase === "cleared") this.gunner.step();
    this.rules.resume();
  }

  /** Blows the cannon up. */
  private wreckCannon(effect: Tune): void {
    this.stopFighting(effect);
    this.gunner.halt();
    this.effects.showWreck(this.rules.field.cannon.x);
  }

  /** Clears the air and stops the march, for a break. */
  private stopFighting(effect: Tune): void {
    this.rules.field.ceaseFire();
    this.drummer.stop();
    this.playJingle(effect);
  }

  /** Turns automatic fire on or off. */
  private toggleAutomatic(): void {
    this.gunner.isAutomatic = !this.gunner.isAutomatic;
    this.play(this.gunner.isAutomatic ? Cue.choose : Cue.back);
    this.labelKeys();
  }

  /** Says what the buttons do. */
  private labelKeys(): void {
    this.context.setKeys("Left", "Fire", "Right", this.gunner.isAutomatic ? "Manual" : "Auto");
  }

  /** Plays an everyday sound, unless a jingle has the voice. */
  private play(effect: Tune): void {
    if (!this.jingle.isRunning) this.context.sound.play(effect);
  }

  /** Plays a sound that the next shot must not cut off. */
  private playJingle(effect: Tune): void {
    this.context.sound.play(effect);
    this.jingle.start(JINGLE_TICKS);
  }

  /** The result of the game. */
  private describeResult(): Outcome {
    const { score, wave, shots, aliensHit, saucersHit, hasLanded } = this.rules;
    const won = wave > HEROIC_WAVES;
    const hits = aliensHit + saucersHit;
    return {
      headline: won ? "A heroic stand!" : hasLanded ? "They have landed" : "Out of cannons",
      won,
      picture: won ? ART.cover : ART.conquestPicture,
      rankedScore: score,
      details: [
        hasLanded ? `Wave ${wave} landed` : `Wave ${wave} took your last cannon`,
        `Aliens: ${aliensHit}   Saucers: ${saucersHit}`,
        formatAccuracy(hits, shots),
      ],
    };
  }
}
