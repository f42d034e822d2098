import { MOVE_CUE } from "engine/cues";
import { frozen } from "engine/frozen";
import type { GameContext } from "engine/game";
import type { Sound } from "engine/sound";
import { ART } from "./art";
import { AttackView } from "./attack-view";
import { portraitOf } from "./figures";
import { Look } from "./look";
import { type Choice, type Deed, freshDice, type Match } from "./match";
import { announceStrike, type News, tell, tellSighting } from "./news";
import { Notes } from "./notes";
import type { Player } from "./player";
import { robotChoice } from "./robot";
import { Scene } from "./scene";
import { NEWS_SOUNDS, SILENCE, YOUR_TURN } from "./sounds";
import { TurnPicker } from "./turn-picker";
import { NO_ROOM } from "./world";

/** How long each kind of news stays, unless it is waiting for a press. */
const NEWS_TICKS = frozen({ hidden: 30, step: 70, look: 60, pet: 80, take: 80, hit: 130, foiled: 150 });

/** A lone human's own step needs no reading. */
const OWN_STEP_TICKS = 30;
const UNTIL_PRESSED = -1;

const TIME_PASSES: News = frozen({ kind: "hidden", player: null, headline: "Time passes...", detail: "" });

/** What the game is waiting for. A sighting is told in private, and a strike is the announcement of unseen hits. */
export type Phase = "handover" | "sighting" | "human" | "robot" | "look" | "news" | "strike" | "over";

/** A match on the handheld: it takes the turns in order, and shows each player only what that player may know. */
export class Play {
  phase: Phase = "robot";
  readonly picker: TurnPicker;
  /** Whose secrets are on the screen. With several humans it is nobody's between their turns. */
  viewer: Player | null = null;
  /** Goes up whenever there is something new to save. */
  revision = 0;
  private readonly scene: Scene;
  private readonly notes: Notes;
  private readonly attackView: AttackView;
  /** The speaker for a human's own turn. */
  private readonly turnSound: Sound;
  private look: Look | null = null;
  /** What the strip says while no human is choosing, and the ticks for which it has said it and will stay. */
  private news = TIME_PASSES;
  private age = 0;
  private newsTicks = 0;
  /** Whether the robots' news is being passed over. */
  private isSkipping = false;

  /** Sets the scene for a match at the start of any turn, or with a look open. */
  constructor(
    private readonly context: GameContext,
    readonly match: Match,
  ) {
    const { stage } = context;
    this.scene = new Scene(stage, match.world, match.players.length);
    this.turnSound = match.isShared ? SILENCE : context.sound;
    this.notes = new Notes(stage, match);
    this.attackView = new AttackView(stage);
    this.picker = new TurnPicker({ ...context, sound: this.turnSound }, this.scene.strip, match);
    this.beginTurn();
  }

  /** Whether it waits for a human to choose, or to go on. */
  get isInMenu(): boolean {
    return this.phase === "news" ? this.newsTicks === UNTIL_PRESSED : this.phase !== "robot" && this.phase !== "strike";
  }

  /** Whether the strip shows buttons. */
  get isAsking(): boolean {
    return this.phase === "human";
  }

  /** Plays one tick. */
  step(): void {
    const { phase, context } = this;
    this.scene.figures.step();
    this.age++;
    if (phase === "robot") this.take(robotChoice(this.match, freshDice(context.random)));
    else if (phase === "news" || phase === "strike") this.followNews();
    else if (!context.input.isActive) return;
    else if (phase === "human") {
      const choice = this.picker.step();
      if (!choice) return;
      context.input.ignoreDoublePress();
      this.take(choice);
    } else if (this.look) this.followLook(this.look);
    else if (phase !== "over" && this.isConfirmed()) {
      if (phase === "sighting") this.dismissSighting();
      context.input.ignoreDoublePress();
      this.askHuman();
    }
  }

  /** Shows the match as the viewer knows it. With no human playing, nothing is hidden. */
  draw(): void {
    const { match, scene, viewer, news, picker, phase } = this;
    // In a private turn, the only hit that can be untold is the viewer's own.
    const health = match.isShared && viewer ? match.health : match.health + match.untoldDamage;
    scene.draw(match, health, viewer ? viewer.room : NO_ROOM, picker.chooser.room);
    scene.figures.draw(match, viewer, match.humans.length === 0);
    this.notes.draw(viewer, this.look, phase === "strike" || phase === "over" ? null : match.player);
    this.attackView.draw(
      phase === "news" || phase === "sighting" || phase === "strike" ? news.damage : undefined,
      this.age,
    );
    if (phase === "human") picker.draw();
    else scene.strip.tell(news.player ? portraitOf(news.player) : ART.doctorPortrait, news.headline, news.detail);
  }

  /** Whether SHOOT or the pointer was pressed. */
  private isConfirmed(): boolean {
    const input = this.context.input;
    return input.shoot.pressed || input.pointer.pressed;
  }

  /** Announces any unseen hits, gives the turn to a robot or a human, or ends the match. */
  private beginTurn(): void {
    const { match, context } = this;
    const { humans, player } = match;
    this.viewer = humans.length === 0 ? player : match.isShared ? null : humans[0];
    context.setKeys("", "Next", "", "Skip");
    if (match.isStrikeDue) this.tellStrike();
    else if (match.isOver) this.phase = "over";
    else if (player.isRobot) this.phase = "robot";
    else {
      // Presses that were meant for the news must neither open a hand nor play a turn.
      context.input.waitForCalm();
      if (match.isShared) this.handOver(player);
      else this.askHuman();
    }
  }

  /** Tells everyone of the hits that nobody saw. */
  private tellStrike(): void {
    this.phase = "strike";
    this.revision++;
    const news = announceStrike(this.match);
    if (this.isSkipping && !this.match.winner) this.beginTurn();
    else this.show(news, NEWS_TICKS.hit, this.context.sound);
  }

  /** Waits, with no secret on the screen, until the next human has the handheld. */
  private handOver(player: Player): void {
    const { context } = this;
    const headline = `Pass the handheld to ${player.name}.`;
    this.phase = "handover";
    this.news = { kind: "hidden", player, headline, detail: "No peeking, the rest of you." };
    context.sound.play(YOUR_TURN);
    context.setKeys("", "Ready", "", "");
  }

  /** Shows the current player's secrets: any look that was left open, each sighting in turn, and then the actions. */
  private askHuman(): void {
    const { match, turnSound } = this;
    const { player } = match;
    this.viewer = player;
    this.isSkipping = false;
    if (match.deed) this.report(match.deed);
    else if (player.sightings.length > 0) {
      this.phase = "sighting";
      this.show(tellSighting(match, player.sightings[0], player), UNTIL_PRESSED, turnSound);
      this.context.setKeys("", "Next", "", "");
    } else {
      this.phase = "human";
      turnSound.play(YOUR_TURN);
      this.picker.begin();
    }
  }

  /** Forgets the sighting that has just been read. Until now, a reload would have told it again. */
  private dismissSighting(): void {
    this.match.player.sightings.shift();
    this.revision++;
  }

  /** Plays a choice, and tells of it. */
  private take(choice: Choice): void {
    const { match } = this;
    const deed = match.play(choice, freshDice(this.context.random));
    this.revision++;
    this.phase = "news";
    this.age = 0;
    if (this.isSkipping && !match.winner) this.newsTicks = 1;
    else this.report(deed);
  }

  /** Tells of the turn that is being played, and opens a human's look. */
  private report(deed: Deed): void {
    const { match, context, turnSound } = this;
    const news = tell(match, deed);
    if (deed.player.isRobot) this.show(news, NEWS_TICKS[news.kind], context.sound);
    else if (match.isLooking) {
      this.phase = "look";
      this.look = new Look(match);
      this.show(news, UNTIL_PRESSED, turnSound);
      this.labelLookKeys(this.look);
    } else if (match.isShared) {
      this.show(news, UNTIL_PRESSED, turnSound);
      context.setKeys("", "Done", "", "");
    } else {
      this.show(news, news.kind === "step" ? OWN_STEP_TICKS : NEWS_TICKS[news.kind], turnSound);
      context.setKeys("", "Next", "", "Skip");
    }
  }

  /** Makes something the news for some ticks, and plays its sound. */
  private show(news: News, ticks: number, sound: Sound): void {
    this.news = news;
    this.newsTicks = ticks;
    this.age = 0;
    sound.play(NEWS_SOUNDS[news.kind]);
  }

  /** Lets the news run its time, or cuts it short. */
  private followNews(): void {
    const isSkipped = this.newsTicks !== UNTIL_PRESSED && this.context.input.go.released;
    if (isSkipped) {
      this.isSkipping = true;
      this.news = TIME_PASSES;
    }
    if (!isSkipped && !this.isConfirmed() && this.age !== this.newsTicks) return;
    if (this.phase === "strike") this.beginTurn();
    else this.endTurn();
  }

  /** Turns the look's pages, or shuts it. */
  private followLook(look: Look): void {
    const { input } = this.context;
    if ((input.right.repeated || input.down.repeated || this.isConfirmed()) && look.hasLater) look.turnOn();
    else if ((input.left.repeated || input.up.repeated) && look.hasEarlier) look.turnBack();
    else {
      if (this.isConfirmed() || input.go.released) this.endTurn();
      return;
    }
    // On the last page, the press that turned to it would shut the look.
    if (!look.hasLater && this.isConfirmed()) input.ignoreDoublePress();
    this.turnSound.play(MOVE_CUE);
    this.labelLookKeys(look);
  }

  /** Says what the buttons do in a look. */
  private labelLookKeys({ hasEarlier, hasLater }: Look): void {
    this.context.setKeys(hasEarlier ? "Previous" : "", hasLater ? "More" : "Done", hasLater ? "Next" : "", "Close");
  }

  /** Lets the doctor and the pet wander, and goes on. */
  private endTurn(): void {
    if (this.look) this.revision++;
    this.look = null;
    // The screen that follows must not show the next holder what a human has just done.
    if (this.match.isShared && !this.match.player.isRobot) this.news = TIME_PASSES;
    this.match.endTurn();
    this.beginTurn();
  }
}
