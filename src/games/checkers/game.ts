import { countBits } from "engine/bits";
import { BACK_CUE, CHOOSE_CUE, MOVE_CUE, REFUSE_CUE } from "engine/cues";
import type { Game, GameContext, Outcome } from "engine/game";
import { BoardView } from "./board-view";
import { Chooser } from "./chooser";
import { Computer } from "./computer";
import { Flight } from "./flight";
import { squareUnder } from "./layout";
import { Match } from "./match";
import { PLAYERS, type Players } from "./players";
import { capturesOf, endOf, type Move, RED, WHITE } from "./position";
import { DAMAGED_SAVE, SaveReader, writeSave } from "./save";
import { Sidebar } from "./sidebar";
import { CAPTURES, CLACK, CROWNED, DECIDED, GAME_ENDS, LIFT, UNDONE } from "./sounds";
import { NO_SQUARE } from "./squares";
import { cheer, commentary, MESSAGES, outcomeOf, prompt, refusal, verdict } from "./words";

/** A saved game is played again at this rate, so that opening a long one never stalls the device. */
const LOADED_PLIES_PER_TICK = 12;

/** The computer's move is shown for this long before it is made. */
export const SHOWING_TICKS = 36;

/** The final position ignores presses for this long, so that a player in a hurry still sees it. */
const DEAF_TICKS = 30;

/** A thinking face looks up and down by turns, for this many ticks each. A power of two. */
const GLANCE_TICKS = 32;

/** What the game is doing, with whatever only that needs. */
export type Phase =
  | { readonly name: "starting"; readonly reader: SaveReader | undefined }
  | { readonly name: "loading"; readonly reader: SaveReader }
  | { readonly name: "choosing"; readonly chooser: Chooser }
  | { readonly name: "thinking"; readonly computer: Computer }
  | { readonly name: "showing"; readonly move: Move }
  | { readonly name: "moving"; readonly flight: Flight }
  | { readonly name: "over" };

/** A game of Checkers: it joins the buttons, the rules, the computer, the view and the sounds. */
export class CheckersGame implements Game {
  outcome: Outcome | undefined = undefined;
  revision = 0;
  phase: Phase;
  readonly match = new Match();
  /** Whether the game is waiting to hear if an undo is worth its place in the scores. */
  private isAsking = false;
  private hasUndone: boolean;
  private phaseTicks = 0;
  /** The square on which the pointer went down in this turn, if it did. */
  private grabbed = NO_SQUARE;
  private readonly players: Players;
  private readonly view: BoardView;
  private readonly sidebar: Sidebar;

  /** Shows the empty board. The rest comes on the first tick, since all at once would make too long a frame. */
  constructor(private readonly context: GameContext) {
    const reader = context.saved && new SaveReader(context.saved, this.match);
    this.players = PLAYERS[context.mode];
    context.stage.setBackground(undefined);
    this.sidebar = new Sidebar(context.stage);
    this.view = new BoardView(context.stage);
    this.hasUndone = reader?.hasUndone ?? false;
    this.phase = { name: "starting", reader };
  }

  /** Red's moves so far. */
  get score(): number {
    return this.match.moves;
  }

  /** Plays one tick. */
  step(): void {
    const { input } = this.context;
    if (this.phase.name === "starting") this.start(this.phase.reader);
    this.view.step();
    if (this.isAsking) this.awaitAnswer();
    // On release, because holding GO pauses.
    else if (input.go.released && this.canUndo) this.offerUndo();
    else this.stepPhase(this.phase);
  }

  /** Shows the board. */
  draw(): void {
    this.view.draw();
  }

  /** Every move so far. */
  save(): Uint8Array {
    return writeSave(this.match, this.hasUndone);
  }

  /** Whether there is a move to take back. */
  private get canUndo(): boolean {
    return this.match.plies > 0 && this.phase.name !== "loading";
  }

  /** Whether this game is against the computer. */
  private get hasComputer(): boolean {
    return this.players[WHITE].strength !== undefined;
  }

  /** Seats the players, and opens the save or begins the first turn. */
  private start(reader: SaveReader | undefined): void {
    this.sidebar.hangCards(this.players);
    if (reader) this.enter({ name: "loading", reader });
    else this.beginTurn();
  }

  /** Does one tick's worth of what the game is doing. */
  private stepPhase(phase: Phase): void {
    this.phaseTicks++;
    if (phase.name === "thinking") this.think(phase.computer);
    else if (phase.name === "choosing") this.choose(phase.chooser);
    else if (phase.name === "moving") this.fly(phase.flight);
    else if (phase.name === "loading") this.load(phase.reader);
    else if (phase.name === "over") this.linger();
    else if (phase.name === "showing" && this.phaseTicks >= SHOWING_TICKS) this.make(phase.move);
  }

  /** Starts a phase. */
  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
    this.grabbed = NO_SQUARE;
    this.announce();
  }

  /** Makes the chalkboard, the keys and the marks on the board tell of the phase. */
  private announce(): void {
    const { phase, context, match, players, sidebar } = this;
    const undo = this.canUndo ? "Undo" : "";
    if (phase.name === "choosing") {
      const { move, moves, destinations } = phase.chooser;
      const hasChoice = moves.length > 1;
      this.view.showMove(move, match.position.movers(), destinations);
      sidebar.say(prompt(match.position, players, phase.chooser));
      context.setKeys(hasChoice ? "Previous" : "", capturesOf(move) ? "Jump" : "Move", hasChoice ? "Next" : "", undo);
      return;
    }
    context.setKeys("", phase.name === "over" ? "Result" : "", "", undo);
    if (phase.name === "loading") sidebar.say(MESSAGES.loading);
    else if (phase.name === "over") sidebar.say(verdict(match, players));
    else if (phase.name === "thinking") sidebar.say(commentary(players[WHITE], null));
    else if (phase.name === "showing") sidebar.say(commentary(players[WHITE], phase.move));
    else if (phase.name === "moving") sidebar.say(cheer(phase.flight.move));
  }

  /** Shows the position, and hands it to whoever is to move, unless the game is over. */
  private beginTurn(): void {
    const { match, sidebar } = this;
    const { position, trail, winner } = match;
    const strength = this.players[position.turn].strength;
    this.view.showPosition(position, trail);
    sidebar.showMatch(match, this.hasUndone && this.hasComputer);
    if (winner !== null) sidebar.showMoods(winner, "glad", "hurt");
    else if (!match.wasCapture) sidebar.showMoods(position.turn, "watching", "calm");
    if (match.ending) this.enter({ name: "over" });
    else if (strength) this.enter({ name: "thinking", computer: new Computer(match, strength, this.context.random) });
    else this.enter({ name: "choosing", chooser: new Chooser(match) });
  }

  /** Plays some more of a save's moves. */
  private load(reader: SaveReader): void {
    // The first tick has had its share of work, in seating the players.
    if (this.phaseTicks === 1) return;
    for (let left = LOADED_PLIES_PER_TICK; left > 0 && !reader.isDone; left--) {
      if (reader.playNext()) continue;
      this.context.leave(DAMAGED_SAVE);
      return;
    }
    if (reader.isDone) this.beginTurn();
  }

  /** Lets a player go through the moves, and make one. */
  private choose(chooser: Chooser): void {
    const { input, sound } = this.context;
    if (!input.isActive) return;
    const turn = input.listStep;
    if (input.shoot.pressed) this.make(chooser.move);
    else if (turn !== 0 && chooser.moves.length > 1) {
      chooser.turn(turn);
      sound.play(MOVE_CUE);
      this.announce();
    } else this.followPointer(chooser);
  }

  /** Answers a tap on a square, or the end of a drag from the shown piece to a square where it can land. */
  private followPointer(chooser: Chooser): void {
    const { input, sound } = this.context;
    const { x, y, pressed, released } = input.pointer;
    if (!pressed && !released) return;
    const square = squareUnder(x, y);
    if (pressed) this.grabbed = square;
    if (square === NO_SQUARE) return;
    const isDrop = this.grabbed === chooser.move[0] && square !== this.grabbed && (chooser.destinations >> square) & 1;
    if (!pressed && !isDrop) return;
    const pointing = chooser.point(square);
    if (pointing === "chosen") this.make(chooser.move);
    else if (pointing === "shown") {
      sound.play(MOVE_CUE);
      this.announce();
    } else {
      sound.play(REFUSE_CUE);
      this.sidebar.say(refusal(this.match.position, square));
    }
  }

  /** Gives the computer a slice of time, and shows its move once it has one. */
  private think(computer: Computer): void {
    const move = computer.think();
    const ticks = this.phaseTicks;
    if (move) {
      this.context.sound.play(DECIDED);
      this.view.showMove(move, 0, 0);
      this.enter({ name: "showing", move });
    } else if (ticks % GLANCE_TICKS === 0)
      this.sidebar.showMoods(WHITE, ticks & GLANCE_TICKS ? "pondering" : "watching", "calm");
  }

  /** Makes a move, and starts its piece on its way. */
  private make(move: Move): void {
    const flight = new Flight(this.match.position, move);
    this.match.play(move);
    this.revision++;
    this.context.sound.play(LIFT);
    this.view.takeOff(flight);
    this.enter({ name: "moving", flight });
  }

  /** Carries the piece on, and answers each landing. */
  private fly(flight: Flight): void {
    if (flight.step()) this.land(flight);
    if (!flight.isDone) {
      this.view.follow(flight);
      return;
    }
    const end = endOf(flight.move);
    const isCrowned = (this.match.position.kings >> end) & ~(flight.before.kings >> flight.move[0]) & 1;
    if (isCrowned) this.view.showCrowning(end);
    if (this.match.ending) this.context.sound.play(GAME_ENDS);
    else if (isCrowned) this.context.sound.play(CROWNED);
    this.beginTurn();
  }

  /** Sounds a landing, and takes the piece that was jumped. */
  private land(flight: Flight): void {
    const count = countBits(flight.taken);
    const before = flight.before;
    this.context.sound.play(count === 0 ? CLACK : CAPTURES[Math.min(count, CAPTURES.length) - 1]);
    if (count === 0) return;
    this.view.showCapture(flight);
    this.sidebar.showTaken(before, before.turn, count);
    this.sidebar.showMoods(before.turn, "glad", "hurt");
  }

  /** Leaves the final position up until the player has seen enough. */
  private linger(): void {
    const { input, sound } = this.context;
    if (this.phaseTicks <= DEAF_TICKS || !(input.shoot.pressed || input.pointer.pressed)) return;
    sound.play(CHOOSE_CUE);
    this.outcome = outcomeOf(this.match, this.players, this.hasUndone);
  }

  /** Undoes, but asks first if that would cost the ranking: a try at pausing may have been too short. */
  private offerUndo(): void {
    if (this.hasUndone || !this.hasComputer) {
      this.undo();
      return;
    }
    this.isAsking = true;
    this.context.sound.play(CHOOSE_CUE);
    this.context.setKeys("", "Undo", "", "Cancel");
    this.sidebar.say(MESSAGES.askUndo);
  }

  /** Undoes on SHOOT, and plays on after GO or a tap. */
  private awaitAnswer(): void {
    const { input, sound } = this.context;
    if (!input.shoot.pressed && !input.go.released && !input.pointer.pressed) return;
    this.isAsking = false;
    if (input.shoot.pressed) this.undo();
    else {
      sound.play(BACK_CUE);
      this.announce();
    }
  }

  /** Takes back the last move that was not the computer's, and the computer's answer to it. */
  private undo(): void {
    const match = this.match;
    do match.undo();
    while (this.players[match.position.turn].strength);
    this.hasUndone = true;
    this.revision++;
    this.context.sound.play(UNDONE);
    this.sidebar.showMoods(RED, "calm", "calm");
    this.beginTurn();
  }
}
