import { countBits, highestBit } from "engine/bits";
import { TICKS_PER_SECOND } from "engine/clock";
import { MOVE_CUE, REFUSE_CUE } from "engine/cues";
import type { Game, GameContext, Outcome } from "engine/game";
import { Ending } from "engine/widgets/ending";
import { DAMAGED_SAVE } from "engine/widgets/save-format";
import { Slices } from "engine/widgets/slices";
import { BoardView } from "./board-view";
import { Chooser } from "./chooser";
import { Computer } from "./computer";
import { Flight } from "./flight";
import { BOARD_PIXELS, FRAME_PIXELS, SIDEBAR_X, squareUnder } from "./layout";
import { Match } from "./match";
import type { Phase } from "./phase";
import { PLAYERS, type Players } from "./players";
import { capturesOf, endOf, type Move, WHITE } from "./position";
import { SaveReader, writeSave } from "./save";
import { Sidebar } from "./sidebar";
import { CAPTURES, CLACK, CROWNED, DECIDED, GAME_ENDS, LIFT, UNDONE } from "./sounds";
import { NO_SQUARE } from "./squares";
import { type Message, outcomeOf, refusal, UNDO_QUESTION } from "./words";

/** A saved game is played again at this rate, so that opening a long one never stalls the device. */
const LOADED_PLIES_PER_TICK = 12;

/** The computer's move is shown for this long before it is made. */
export const SHOWING_TICKS = 36;

/** The final position stays for this long, and for the shorter time even if the player is in a hurry. */
const FINAL_TICKS = 8 * TICKS_PER_SECOND;
const LEAST_FINAL_TICKS = 30;

/** A game of Checkers: it joins the buttons, the rules, the computer, the view and the sounds. */
export class CheckersGame implements Game {
  outcome: Outcome | undefined = undefined;
  revision = 0;
  phase: Phase;
  readonly match = new Match();
  private ending: Ending | null = null;
  private hasUndone: boolean;
  private phaseTicks = 0;
  /** The square on which the pointer went down in this turn, if it did. */
  private grabbed = NO_SQUARE;
  /** Why the pointer's last press found no move, until another is shown. */
  private refusal: Message | null = null;
  private readonly loading = new Slices(LOADED_PLIES_PER_TICK);
  private readonly players: Players;
  private readonly view: BoardView;
  private readonly sidebar: Sidebar;

  /** Begins the first turn, or starts to open the save. */
  constructor(private readonly context: GameContext) {
    const { match } = this;
    const reader = context.saved && new SaveReader(context.saved, match);
    this.players = PLAYERS[context.mode];
    context.stage.setBackground(undefined);
    this.sidebar = new Sidebar(context.stage, match, this.players);
    this.view = new BoardView(context.stage, match);
    this.hasUndone = reader?.hasUndone ?? false;
    this.phase = reader ? { name: "loading", reader } : { name: "choosing", chooser: new Chooser(match) };
    this.labelKeys();
  }

  /** Red's moves so far. */
  get score(): number {
    return this.match.moves;
  }

  get progress(): string {
    return `Move ${(this.match.plies >> 1) + 1}`;
  }

  step(): void {
    if (this.ending) this.outcome = this.ending.step();
    // On release, because holding GO pauses.
    if (this.context.input.go.released && this.canUndo) this.offerUndo();
    else this.stepPhase(this.phase);
  }

  draw(): void {
    this.view.draw(this.phase);
    this.sidebar.draw(this.phase, this.refusal, this.hasUndone && this.hasComputer);
  }

  picksAt(x: number, y: number): boolean {
    return x < SIDEBAR_X && y <= FRAME_PIXELS + BOARD_PIXELS;
  }

  /** Every move so far. */
  save(): Uint8Array {
    return writeSave(this.match, this.hasUndone);
  }

  /** Whether there is a move to take back. A result is final. */
  private get canUndo(): boolean {
    return this.match.plies > 0 && this.phase.name !== "loading" && !this.ending;
  }

  /** Whether this game is against the computer. */
  private get hasComputer(): boolean {
    return this.players[WHITE].strength !== undefined;
  }

  /** Does one tick's worth of what the game is doing. */
  private stepPhase(phase: Phase): void {
    this.phaseTicks++;
    if (phase.name === "thinking") this.think(phase.computer);
    else if (phase.name === "choosing") this.choose(phase.chooser);
    else if (phase.name === "moving") this.fly(phase.flight);
    else if (phase.name === "loading") this.load(phase.reader);
    else if (phase.name === "showing" && this.phaseTicks >= SHOWING_TICKS) this.make(phase.move);
  }

  /** Starts a phase. */
  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
    this.grabbed = NO_SQUARE;
    this.refusal = null;
    if (!this.ending) this.labelKeys();
  }

  /** Says what the buttons do in this phase. */
  private labelKeys(): void {
    const { phase, context } = this;
    const undo = this.canUndo ? "Undo" : "";
    if (phase.name === "choosing") {
      const { move, moves } = phase.chooser;
      const hasChoice = moves.length > 1;
      context.setKeys(hasChoice ? "Previous" : "", capturesOf(move) ? "Jump" : "Move", hasChoice ? "Next" : "", undo);
    } else context.setKeys("", "", "", undo);
  }

  /** Hands the position to whoever is to move, unless the game is over. */
  private beginTurn(): void {
    const { match } = this;
    const strength = this.players[match.position.turn].strength;
    if (match.ending) this.enter({ name: "over" });
    else if (strength) this.enter({ name: "thinking", computer: new Computer(match, strength, this.context.random) });
    else this.enter({ name: "choosing", chooser: new Chooser(match) });
  }

  /** Decides the game if the match is over, though its last piece may have some ticks yet to fly. */
  private judge(flightTicks: number): void {
    if (!this.match.ending) return;
    const describe = (): Outcome => outcomeOf(this.match, this.players, this.hasUndone);
    this.ending = new Ending(this.context, describe, flightTicks + FINAL_TICKS, flightTicks + LEAST_FINAL_TICKS);
  }

  /** Plays some more of a save's moves. */
  private load(reader: SaveReader): void {
    const { loading } = this;
    for (loading.open(); loading.hasRoom && !reader.isDone; loading.spent++) {
      if (reader.playNext()) continue;
      this.context.leave(DAMAGED_SAVE);
      return;
    }
    if (!reader.isDone) return;
    this.judge(0);
    this.beginTurn();
  }

  /** Lets a player go through the moves, and make one. */
  private choose(chooser: Chooser): void {
    const { input } = this.context;
    if (!input.isActive) return;
    const { listStep, verticalStep } = input;
    if (input.shoot.pressed) this.make(chooser.move);
    else if (listStep !== 0 && chooser.moves.length > 1) {
      if (verticalStep) chooser.changeRow(verticalStep);
      else chooser.turn(listStep);
      this.answerChoice();
    } else this.followPointer(chooser);
  }

  /** Answers the showing of another move. */
  private answerChoice(): void {
    this.refusal = null;
    this.context.sound.play(MOVE_CUE);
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
    else if (pointing === "shown") this.answerChoice();
    else {
      sound.play(REFUSE_CUE);
      this.refusal = refusal(this.match.position, square);
    }
  }

  /** Gives the computer a slice of time, and shows its move once it has one. */
  private think(computer: Computer): void {
    const move = computer.think();
    if (!move) return;
    this.context.sound.play(DECIDED);
    this.enter({ name: "showing", move });
  }

  /** Makes a move, and starts its piece on its way. */
  private make(move: Move): void {
    const flight = new Flight(this.match.position, move);
    this.match.play(move);
    this.revision++;
    this.context.sound.play(LIFT);
    this.judge(flight.allTicks);
    this.enter({ name: "moving", flight });
  }

  /** Carries the piece on, and answers each landing. */
  private fly(flight: Flight): void {
    if (flight.step()) this.land(flight);
    if (!flight.isDone) return;
    const end = endOf(flight.move);
    const isCrowned = (this.match.position.kings >> end) & ~(flight.before.kings >> flight.move[0]) & 1;
    if (isCrowned) this.view.playCrowning(end);
    if (this.match.ending) this.context.sound.play(GAME_ENDS);
    else if (isCrowned) this.context.sound.play(CROWNED);
    this.beginTurn();
  }

  /** Sounds a landing, and raises dust from the piece that was jumped. */
  private land({ taken, victim }: Flight): void {
    const count = countBits(taken);
    this.context.sound.play(count === 0 ? CLACK : CAPTURES[Math.min(count, CAPTURES.length) - 1]);
    if (victim) this.view.playCapture(highestBit(victim));
  }

  /** Undoes, but asks first if that would cost the ranking. */
  private offerUndo(): void {
    if (this.hasUndone || !this.hasComputer) this.undo();
    else this.context.confirm(UNDO_QUESTION, () => this.undo());
  }

  /** Takes back the last move that was not the computer's, and the computer's answer to it. */
  private undo(): void {
    const match = this.match;
    do match.undo();
    while (this.players[match.position.turn].strength);
    this.hasUndone = true;
    this.revision++;
    this.context.sound.play(UNDONE);
    this.beginTurn();
  }
}
