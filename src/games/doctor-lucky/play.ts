import { Cue, frozen, type GameContext, type Sound } from "rifle-range/engine";
import { Effects } from "./effects";
import { Look } from "./look";
import { announceStrike, type News, tell, tellSighting } from "./news";
import { Notes } from "./notes";
import type { Player } from "./player";
import { robotChoice } from "./robot";
import { type Choice, type Deed, freshDice, type Rules } from "./rules";
import { NEWS_SOUNDS, SILENCE, YOUR_TURN } from "./sounds";
import { TurnPicker } from "./turn-picker";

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
  /** What the viewer knows, and the look that the viewer has open. */
  notes: Notes | null = null;
  look: Look | null = null;
  readonly effects: Effects;
  /** What the strip says while no human is choosing, and the ticks for which it has said it and will stay. */
  news = TIME_PASSES;
  age = 0;
  private newsTicks = 0;
  /** The speaker for a human's own turn. */
  private readonly turnSound: Sound;
  /** Whether the robots' news is being passed over. */
  private isSkipping = false;

  /** Takes a match up at the start of any turn, or with a look open. */
  constructor(
    private readonly context: GameContext,
    readonly rules: Rules,
  ) {
    this.effects = new Effects(rules.players.length);
    this.turnSound = rules.isShared ? SILENCE : context.sound;
    this.picker = new TurnPicker({ ...context, sound: this.turnSound }, rules);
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

  /** Whether a turn or a strike is being told, so that an attack has its close-up. */
  get isTelling(): boolean {
    return this.phase === "news" || this.phase === "sighting" || this.phase === "strike";
  }

  /** Whose turn it is. During a strike it is nobody's, or that player would seem to be the striker. */
  get activePlayer(): Player | null {
    return this.phase === "strike" || this.phase === "over" ? null : this.rules.player;
  }

  /** The doctor's health, less only the hits that have been told. In a private turn, any other is the viewer's own. */
  get knownHealth(): number {
    const { health, untoldDamage, isShared } = this.rules;
    return isShared && this.viewer ? health : health + untoldDamage;
  }

  /** Plays one tick. */
  step(): void {
    const { phase, context } = this;
    this.effects.step();
    this.age++;
    if (phase === "robot") this.take(robotChoice(this.rules, freshDice(context.random)));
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

  /** Works out what a player can see as the match now stands. With no human playing, nothing is hidden. */
  private showTo(viewer: Player | null): void {
    const { rules } = this;
    const isInSight = (room: number): boolean =>
      viewer !== null && (rules.isLooking ? rules.canSeeInto(viewer, room) : room === viewer.room);
    this.viewer = viewer;
    this.notes = viewer && !rules.isLooking ? new Notes(rules, viewer, this.context.stage) : null;
    this.effects.arrange(rules, (room) => rules.humans.length === 0 || isInSight(room));
  }

  /** Whether SHOOT or the pointer was pressed. */
  private isConfirmed(): boolean {
    const input = this.context.input;
    return input.shoot.pressed || input.pointer.pressed;
  }

  /** Announces any unseen hits, gives the turn to a robot or a human, or ends the match. */
  private beginTurn(): void {
    const { rules, context } = this;
    const { humans, player } = rules;
    this.showTo(humans.length === 0 ? player : rules.isShared ? null : humans[0]);
    context.setKeys("", "Next", "", "Skip");
    if (rules.isStrikeDue) this.tellStrike();
    else if (rules.isOver) this.phase = "over";
    else if (player.isRobot) this.phase = "robot";
    else {
      // Presses that were meant for the news must neither open a hand nor play a turn.
      context.input.waitForCalm();
      if (rules.isShared) this.handOver(player);
      else this.askHuman();
    }
  }

  /** Tells everyone of the hits that nobody saw. */
  private tellStrike(): void {
    this.phase = "strike";
    this.revision++;
    const news = announceStrike(this.rules);
    if (this.isSkipping && !this.rules.winner) this.beginTurn();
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
    const { rules, turnSound } = this;
    const { player } = rules;
    if (this.viewer !== player) this.showTo(player);
    this.isSkipping = false;
    if (rules.deed) this.report(rules.deed);
    else if (player.sightings.length > 0) {
      this.phase = "sighting";
      this.show(tellSighting(rules, player.sightings[0], player), UNTIL_PRESSED, turnSound);
      this.context.setKeys("", "Next", "", "");
    } else {
      this.phase = "human";
      turnSound.play(YOUR_TURN);
      this.picker.begin();
    }
  }

  /** Forgets the sighting that has just been read. Until now, a reload would have told it again. */
  private dismissSighting(): void {
    this.rules.player.sightings.shift();
    this.revision++;
  }

  /** Plays a choice, and tells of it. */
  private take(choice: Choice): void {
    const { rules } = this;
    const deed = rules.play(choice, freshDice(this.context.random));
    this.showTo(this.viewer);
    this.revision++;
    this.phase = "news";
    this.age = 0;
    if (this.isSkipping && !rules.winner) this.newsTicks = 1;
    else this.report(deed);
  }

  /** Tells of the turn that is being played, and opens a human's look. */
  private report(deed: Deed): void {
    const { rules, context, turnSound } = this;
    const news = tell(rules, deed);
    if (deed.player.isRobot) this.show(news, NEWS_TICKS[news.kind], context.sound);
    else if (rules.isLooking) {
      this.phase = "look";
      this.look = new Look(rules, context.stage);
      this.show(news, UNTIL_PRESSED, turnSound);
      this.labelLookKeys(this.look);
    } else if (rules.isShared) {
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
    this.turnSound.play(Cue.move);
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
    if (this.rules.isShared && !this.rules.player.isRobot) this.news = TIME_PASSES;
    this.rules.endTurn();
    this.beginTurn();
  }
}
