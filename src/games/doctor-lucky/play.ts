import { MOVE_CUE } from "engine/cues";
import { frozen } from "engine/frozen";
import type { GameContext } from "engine/game";
import { ART } from "./art";
import { AttackView } from "./attack-view";
import { portraitOf } from "./figures";
import { Look } from "./look";
import type { Choice, Deed, Match } from "./match";
import { type News, Sightings, tell } from "./news";
import { Notes } from "./notes";
import type { Player } from "./player";
import { robotChoice } from "./robot";
import { Scene } from "./scene";
import { NEWS_SOUNDS, YOUR_TURN } from "./sounds";
import { TurnPicker } from "./turn-picker";
import { NO_ROOM } from "./world";

/** How long each kind of news stays, unless it is waiting for a press. */
const NEWS_TICKS = frozen({ hidden: 30, step: 70, look: 60, pet: 80, take: 80, hit: 130, foiled: 150 });

/** A lone human's own step needs no reading. */
const OWN_STEP_TICKS = 30;
const UNTIL_PRESSED = -1;

const TIME_PASSES: News = frozen({ kind: "hidden", player: null, headline: "Time passes...", detail: "" });

/** What the game is waiting for. A sighting is a robot's deed that only the human who now has the handheld saw. */
export type Phase = "handover" | "sighting" | "human" | "robot" | "look" | "news" | "over";

/** A match on the handheld: it takes the turns in order, and shows each player only what that player may know. */
export class Play {
  phase: Phase = "robot";
  readonly picker: TurnPicker;
  /** Whose secrets are on the screen. With several humans it is nobody's between their turns. */
  viewer: Player | null = null;
  private readonly scene: Scene;
  private readonly notes: Notes;
  private readonly attackView: AttackView;
  private readonly sightings: Sightings;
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
    this.sightings = new Sightings(match);
    this.notes = new Notes(stage, match);
    this.attackView = new AttackView(stage);
    this.picker = new TurnPicker(context, this.scene.strip, match);
    context.setKeys("", "", "", "");
    this.beginTurn();
  }

  /** Whether it waits for a human to choose, or to go on. */
  get isInMenu(): boolean {
    return this.phase === "news" ? this.newsTicks === UNTIL_PRESSED : this.phase !== "robot";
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
    if (phase === "robot") this.take(robotChoice(this.match, context.random));
    else if (phase === "news") this.followNews();
    else if (!context.input.isActive) return;
    else if (phase === "human") {
      const choice = this.picker.step();
      if (choice) this.take(choice);
    } else if (this.look) this.followLook(this.look);
    else if (phase !== "over" && this.isConfirmed()) this.askHuman();
  }

  /** Shows the match as the viewer knows it. With no human playing, nothing is hidden. */
  draw(): void {
    const { match, scene, viewer, news, picker, phase } = this;
    scene.draw(match, viewer ? viewer.room : NO_ROOM, picker.chooser.room);
    scene.figures.draw(match, viewer, match.humans.length === 0);
    this.notes.draw(viewer, this.look);
    this.attackView.draw(phase === "news" || phase === "sighting" ? news.damage : undefined, this.age);
    if (phase === "human") picker.draw();
    else scene.strip.tell(news.player ? portraitOf(news.player) : ART.doctorPortrait, news.headline, news.detail);
  }

  /** Whether SHOOT or the pointer was pressed. */
  private isConfirmed(): boolean {
    const input = this.context.input;
    return input.shoot.pressed || input.pointer.pressed;
  }

  /** Gives the turn to a robot or a human, or ends the match. */
  private beginTurn(): void {
    const { humans, player, isOver } = this.match;
    this.viewer = humans.length === 0 ? player : humans.length === 1 ? humans[0] : null;
    if (isOver) this.phase = "over";
    else if (player.isRobot) this.phase = "robot";
    else if (humans.length === 1) this.askHuman();
    else {
      const headline = `Pass the handheld to ${player.name}.`;
      this.phase = "handover";
      this.news = { kind: "hidden", player, headline, detail: "No peeking, the rest of you." };
      this.context.setKeys("", "Ready", "", "");
      this.context.input.waitForCalm();
    }
  }

  /** Shows the current player's secrets: any look that was left open, each sighting in turn, and then the actions. */
  private askHuman(): void {
    const { match, context } = this;
    const sighting = this.sightings.next(match.player);
    this.viewer = match.player;
    this.isSkipping = false;
    if (match.deed) this.report(match.deed);
    else if (sighting) {
      this.phase = "sighting";
      this.announce(sighting);
      context.setKeys("", "Next", "", "");
    } else {
      this.phase = "human";
      context.sound.play(YOUR_TURN);
      this.picker.begin();
    }
  }

  /** Plays a choice, and tells of it. */
  private take(choice: Choice): void {
    const { match } = this;
    const deed = match.play(choice, this.context.random);
    this.sightings.note(deed);
    this.phase = "news";
    this.age = 0;
    if (this.isSkipping && !match.winner) this.newsTicks = 1;
    else this.report(deed);
  }

  /** Tells of the turn that is being played, and opens a human's look. */
  private report(deed: Deed): void {
    const { match, context } = this;
    const { isRobot } = deed.player;
    this.announce(tell(match, deed));
    if (match.isLooking) {
      this.phase = "look";
      this.look = new Look(match);
      this.labelLookKeys(this.look);
    } else if (!isRobot && match.humans.length > 1) {
      this.newsTicks = UNTIL_PRESSED;
      context.setKeys("", "Done", "", "");
    } else {
      this.newsTicks = !isRobot && this.news.kind === "step" ? OWN_STEP_TICKS : NEWS_TICKS[this.news.kind];
      context.setKeys("", "Next", "", "Skip");
    }
  }

  /** Makes something the news, with its sound. */
  private announce(news: News): void {
    this.news = news;
    this.age = 0;
    this.context.sound.play(NEWS_SOUNDS[news.kind]);
  }

  /** Lets the news run its time, or cuts it short. */
  private followNews(): void {
    const isSkipped = this.newsTicks !== UNTIL_PRESSED && this.context.input.go.released;
    if (isSkipped) {
      this.isSkipping = true;
      this.news = TIME_PASSES;
    }
    if (isSkipped || this.isConfirmed() || this.age === this.newsTicks) this.endTurn();
  }

  /** Turns the look's pages, or shuts it. Its first tick takes no press. */
  private followLook(look: Look): void {
    const { input, sound } = this.context;
    if (this.age === 1) return;
    if ((input.right.repeated || input.down.repeated || this.isConfirmed()) && look.hasLater) look.turnOn();
    else if ((input.left.repeated || input.up.repeated) && look.hasEarlier) look.turnBack();
    else {
      if (this.isConfirmed() || input.go.released) this.endTurn();
      return;
    }
    sound.play(MOVE_CUE);
    this.labelLookKeys(look);
  }

  /** Says what the buttons do in a look. */
  private labelLookKeys({ hasEarlier, hasLater }: Look): void {
    this.context.setKeys(hasEarlier ? "Previous" : "", hasLater ? "More" : "Done", hasLater ? "Next" : "", "Close");
  }

  /** Lets the doctor and the pet wander, and goes on. */
  private endTurn(): void {
    this.look = null;
    // The robot's turn that may follow must not show the next holder what a human has just done.
    if (this.match.humans.length > 1 && !this.match.player.isRobot) this.news = TIME_PASSES;
    this.match.endTurn();
    this.beginTurn();
  }
}
