import { MOVE_CUE } from "engine/cues";
import type { GameContext } from "engine/game";
import { ART } from "./art";
import { AttackView, FOILED } from "./attack-view";
import { portraitOf } from "./figures";
import { LookWindow } from "./look-window";
import { NO_ROOM } from "./map-view";
import { Action, type Choice, type Match } from "./match";
import { tell } from "./news";
import { Notes } from "./notes";
import type { Player } from "./player";
import { robotChoice } from "./robot";
import { Scene } from "./scene";
import { NEWS_SOUNDS, YOUR_TURN } from "./sounds";
import { TurnPicker } from "./turn-picker";

/** How long each kind of news stays, unless it is waiting for a press. */
const NEWS_TICKS = Object.freeze({ hidden: 30, step: 70, look: 60, pet: 80, take: 80, hit: 130, foiled: 150 });

/** A lone human's own step needs no reading. */
const OWN_STEP_TICKS = 30;
const UNTIL_PRESSED = -1;

/** What the game is waiting for. */
export type Phase = "opening" | "handover" | "human" | "robot" | "peering" | "look" | "news" | "over";

/** A match on the handheld: it takes the turns in order, and shows each player only what that player may know. */
export class Play {
  phase: Phase = "opening";
  readonly picker: TurnPicker;
  private readonly scene: Scene;
  private readonly notes: Notes;
  private readonly lookWindow: LookWindow;
  private readonly attackView: AttackView;
  /** Whose secrets are on the screen. With several humans it is nobody's between their turns. */
  private viewer: Player | null = null;
  private areNotesStale = false;
  private isMapStale = false;
  /** Whether this frame has had its share of work. */
  private isFrameFull = false;
  private ticksLeft = 0;
  /** Whether the robots' news is being passed over. */
  private isSkipping = false;

  /** Sets the scene for a match at the start of any turn. */
  constructor(
    private readonly context: GameContext,
    readonly match: Match,
  ) {
    const { stage } = context;
    this.scene = new Scene(stage, match.world, match.players.length);
    this.notes = new Notes(stage, match);
    this.lookWindow = new LookWindow(stage, match);
    this.attackView = new AttackView(stage);
    this.picker = new TurnPicker(context, this.scene, match);
    context.setKeys("", "", "", "");
  }

  /** Plays one tick. */
  step(): void {
    const { phase, context } = this;
    if (!this.scene.step()) return;
    if (phase === "opening") this.beginTurn();
    else if (phase === "robot") this.take(robotChoice(this.match, context.random));
    else if (phase === "news") this.followNews();
    else if (phase === "peering") this.openLook();
    else if (!context.input.isActive) return;
    else if (phase === "look") this.followLook();
    else if (phase === "handover" && this.isConfirmed()) this.askHuman();
    else if (phase === "human") {
      const choice = this.picker.step();
      if (choice) this.take(choice);
    }
  }

  /** Brings one part of the screen up to date. The strip answers a press at once, and the rest follows in two frames. */
  draw(): void {
    if (this.scene.draw() || this.isFrameFull) this.isFrameFull = false;
    else if (this.areNotesStale) this.drawNotes();
    else if (this.isMapStale) this.drawMap();
  }

  /** Writes what the viewer knows. */
  private drawNotes(): void {
    const { viewer, notes } = this;
    this.areNotesStale = false;
    if (this.lookWindow.isOpen) return;
    if (viewer) notes.showPlayer(viewer);
    else notes.showRoster();
  }

  /** Shows the header, and whoever the viewer can see. With no human playing, that is everyone. */
  private drawMap(): void {
    const { match, scene, viewer } = this;
    const isLooking = this.lookWindow.isOpen;
    this.isMapStale = false;
    scene.showHeader(match);
    scene.home.surround(viewer ? viewer.room : NO_ROOM);
    scene.figures.arrange(match, (room) => {
      if (match.humans.length === 0) return true;
      return viewer !== null && (isLooking ? match.canSeeInto(viewer, room) : room === viewer.room);
    });
  }

  /** Notes that the match or the viewer has changed. */
  private noteChange(): void {
    this.areNotesStale = this.isMapStale = true;
    this.isFrameFull ||= !this.isSkipping;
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
    this.noteChange();
    if (isOver) this.phase = "over";
    else if (player.isRobot) this.phase = "robot";
    else if (humans.length === 1) this.askHuman();
    else {
      this.phase = "handover";
      this.scene.strip.tell(portraitOf(player), `Pass the handheld to ${player.name}.`, "No peeking, the rest of you.");
      this.context.setKeys("", "Ready", "", "");
    }
  }

  /** Shows the current player's secrets, and offers the actions. */
  private askHuman(): void {
    this.phase = "human";
    this.viewer = this.match.player;
    this.isSkipping = false;
    this.noteChange();
    this.context.sound.play(YOUR_TURN);
    this.picker.begin();
  }

  /** Plays a choice, and tells of it. */
  private take(choice: Choice): void {
    const { match, context } = this;
    const deed = match.play(choice, context.random);
    const { player } = deed;
    const { kind, headline, detail } = tell(match, deed);
    this.phase = "news";
    if (this.isSkipping && !match.winner) {
      this.ticksLeft = 1;
      return;
    }
    this.noteChange();
    this.scene.strip.tell(portraitOf(player), headline, detail);
    context.sound.play(NEWS_SOUNDS[kind]);
    if (kind === "hit" || kind === "foiled")
      this.attackView.open(kind === "hit" ? match.damageOf(deed.target) : FOILED);
    if (!player.isRobot && deed.action === Action.look) this.phase = "peering";
    else if (!player.isRobot && match.humans.length > 1) {
      this.ticksLeft = UNTIL_PRESSED;
      context.setKeys("", "Done", "", "");
    } else {
      this.ticksLeft = !player.isRobot && kind === "step" ? OWN_STEP_TICKS : NEWS_TICKS[kind];
      context.setKeys("", "Next", "", "Skip");
    }
  }

  /** Lets the news run its time, or cuts it short. */
  private followNews(): void {
    const isTimed = this.ticksLeft !== UNTIL_PRESSED;
    const isSkipped = isTimed && this.context.input.go.released;
    this.attackView.step();
    if (isSkipped) {
      this.isSkipping = this.isFrameFull = true;
      this.scene.strip.tell(ART.doctorPortrait, "Time passes...", "");
    }
    if (isSkipped || this.isConfirmed() || (isTimed && --this.ticksLeft === 0)) this.endTurn();
  }

  /** Opens the look's window. With 63 rooms next door, there is no time for it in the tick that plays the look. */
  private openLook(): void {
    this.phase = "look";
    this.notes.wipe();
    this.lookWindow.open(this.match.player);
    this.labelLookKeys();
    this.noteChange();
  }

  /** Turns the look's pages, or shuts it. */
  private followLook(): void {
    const { lookWindow, match } = this;
    const { input, sound } = this.context;
    const isOnward = input.right.repeated || this.isConfirmed();
    if (isOnward && lookWindow.hasLater) lookWindow.turnOn(match.player);
    else if (input.left.repeated && lookWindow.hasEarlier) lookWindow.turnBack(match.player);
    else {
      if (!this.isConfirmed() && !input.go.released) return;
      lookWindow.shut();
      this.endTurn();
      return;
    }
    sound.play(MOVE_CUE);
    this.labelLookKeys();
  }

  /** Says what the buttons do in the look's window. */
  private labelLookKeys(): void {
    const { hasEarlier, hasLater } = this.lookWindow;
    this.context.setKeys(hasEarlier ? "Previous" : "", hasLater ? "More" : "Done", hasLater ? "Next" : "", "Close");
  }

  /** Lets the doctor and the pet wander, and goes on. */
  private endTurn(): void {
    this.attackView.shut();
    this.match.endTurn();
    this.beginTurn();
  }
}
