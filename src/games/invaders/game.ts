import { BACK_CUE, CHOOSE_CUE } from "engine/cues";
import type { Game, GameContext, Outcome } from "engine/game";
import type { Tune } from "engine/sound";
import { formatAccuracy } from "engine/text";
import { Ending } from "engine/widgets/ending";
import { ART } from "./art";
import { Battlefield, type BattlefieldListener } from "./battlefield";
import { BattlefieldView } from "./battlefield-view";
import { Campaign, DEFEATED_TICKS } from "./campaign";
import { CampaignView } from "./campaign-view";
import type { Alien } from "./formation";
import { Gunner } from "./gunner";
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
import { waveNumbered } from "./waves";

/** The aliens always win in the end, but beating this many waves counts as a victory. */
export const HEROIC_WAVES = 3;

/** How long the jingles for the saucer and the extra life are kept from being cut off. */
const JINGLE_TICKS = 30;

/** A game of Invaders: it joins the buttons, the rules, the view and the sounds. */
export class InvadersGame implements Game, BattlefieldListener {
  outcome: Outcome | undefined = undefined;
  readonly campaign = new Campaign();
  readonly field: Battlefield;
  readonly gunner: Gunner;
  private readonly view: BattlefieldView;
  private readonly campaignView: CampaignView;
  private readonly drummer: Drummer;
  private jingleTicks = 0;
  private ending: Ending | undefined = undefined;

  /** Calls up the first wave. */
  constructor(private readonly context: GameContext) {
    this.field = new Battlefield(context.random, this);
    this.gunner = new Gunner(context.input, this.field);
    this.drummer = new Drummer(context.sound);
    this.view = new BattlefieldView(context.stage, this.field);
    this.campaignView = new CampaignView(context.stage, this.campaign);
    this.labelKeys();
    this.field.startWave(waveNumbered(1));
  }

  /** The points so far. */
  get score(): number {
    return this.campaign.score;
  }

  /** The waves beaten. */
  get record(): number {
    return this.campaign.wave - (this.campaign.phase === "cleared" ? 0 : 1);
  }

  /** Plays one tick. */
  step(): void {
    const { field, campaign } = this;
    campaign.ticks++;
    this.view.step();
    if (this.jingleTicks > 0) this.jingleTicks--;
    if (field.saucer.isFlying) field.saucer.fly();
    if (this.ending) {
      this.outcome = this.ending.step();
      return;
    }
    // On release, because holding GO pauses.
    if (this.context.input.go.released) this.toggleAutomatic();
    if (campaign.phase === "fighting") this.fight();
    else this.rest();
  }

  /** Shows the battle. */
  draw(): void {
    const phase = this.campaign.phase;
    this.view.draw(phase === "fighting" || phase === "cleared");
    this.campaignView.draw();
  }

  /** A finger on the cannon or the ground steers, so no key reaches above its label. */
  picksAt(): boolean {
    return true;
  }

  /** Scores an alien, and ends the wave if it was the last. */
  onAlienHit(alien: Alien): void {
    this.campaign.scoreAlien(alien.row);
    this.view.showAlienHit(alien);
    this.play(ALIEN_HITS[alien.row]);
    if (this.field.fleet.count > 0) return;
    this.campaign.clearWave();
    this.stopFighting(WAVE_CLEARED);
  }

  /** Scores the saucer. */
  onSaucerHit(): void {
    this.view.showSaucerHit(this.campaign.scoreSaucer(this.context.random));
    this.playJingle(SAUCER_HIT);
  }

  /** Ends the game, however many lives are left. */
  onAlienLanded(): void {
    this.campaign.loseGround();
    this.wreckCannon(LANDED);
  }

  /** Takes a life. */
  onCannonHit(): void {
    this.campaign.loseCannon();
    this.wreckCannon(CANNON_HIT);
  }

  /** Answers a hit on a shield. */
  onShieldHit(x: number, y: number): void {
    this.view.showSpark(x, y);
    this.play(SHIELD_HIT);
  }

  /** Answers a hit on a bomb. */
  onBombShot(x: number, y: number): void {
    this.view.showSpark(x, y);
    this.play(BOMB_SHOT);
  }

  /** Shows where a shot or a bomb came to nothing. */
  onMiss(x: number, y: number): void {
    this.view.showMiss(x, y);
  }

  /** Plays a tick of the fighting. The player goes first, so a shot can stop an alien on the tick that it would land. */
  private fight(): void {
    const { field, campaign } = this;
    if (this.gunner.step()) {
      field.shot.launch(field.cannon.x);
      campaign.shots++;
      this.view.showShot();
      this.play(SHOT);
    }
    if (field.shot.isFlying) field.flyShot();
    if (campaign.phase === "fighting") field.attack();
    if (campaign.extraLifeAt === campaign.ticks) this.playJingle(EXTRA_LIFE);
    if (campaign.phase === "fighting") this.drummer.step(field.fleet.moved.count === 1, field.saucer.isFlying);
    else if (campaign.phase !== "defeated") this.context.standStill();
    else this.ending = new Ending(this.context, () => this.describeResult(), DEFEATED_TICKS);
  }

  /** Plays a tick of a break, and then whatever follows it. Between waves the cannon may roll, but not fire. */
  private rest(): void {
    const campaign = this.campaign;
    if (campaign.phase === "cleared") this.gunner.step();
    if (campaign.resume()) this.field.startWave(waveNumbered(campaign.wave));
  }

  /** Blows the cannon up. */
  private wreckCannon(effect: Tune): void {
    this.stopFighting(effect);
    this.gunner.halt();
    this.view.showWreck();
  }

  /** Clears the air and stops the march, for a break. */
  private stopFighting(effect: Tune): void {
    this.field.ceaseFire();
    this.drummer.stop();
    this.playJingle(effect);
  }

  /** Turns automatic fire on or off. */
  private toggleAutomatic(): void {
    this.gunner.isAutomatic = !this.gunner.isAutomatic;
    this.play(this.gunner.isAutomatic ? CHOOSE_CUE : BACK_CUE);
    this.labelKeys();
  }

  /** Says what the buttons do. */
  private labelKeys(): void {
    this.context.setKeys("Left", "Fire", "Right", this.gunner.isAutomatic ? "Manual" : "Auto");
  }

  /** Plays an everyday sound, unless a jingle has the voice. */
  private play(effect: Tune): void {
    if (this.jingleTicks === 0) this.context.sound.play(effect);
  }

  /** Plays a sound that the next shot must not cut off. */
  private playJingle(effect: Tune): void {
    this.context.sound.play(effect);
    this.jingleTicks = JINGLE_TICKS;
  }

  /** The result of the game. */
  private describeResult(): Outcome {
    const { score, wave, shots, aliensHit, saucersHit, hasLanded } = this.campaign;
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
