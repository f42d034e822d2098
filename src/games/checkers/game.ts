import {
  Cue,
  countBits,
  DAMAGED_SAVE,
  Ending,
  type Game,
  type GameContext,
  highestBit,
  type Outcome,
  type Surface,
  TICKS_PER_SECOND,
} from "rifle-range/engine";
import type { Chooser } from "./chooser";
import { Effects } from "./effects";
import type { Flight } from "./flight";
import { GRID, SIDEBAR_X, squareUnder } from "./layout";
import { PLAYERS } from "./players";
import { capturesOf, endOf } from "./position";
import { type Phase, Rules, type RulesListener } from "./rules";
import { writeSave } from "./save";
import { CAPTURES, CLACK, CROWNED, DECIDED, GAME_ENDS, LIFT, UNDONE } from "./sounds";
import { NO_SQUARE } from "./squares";
import { Tiles } from "./tiles";
import { drawGame } from "./view";
import { type Message, messageOf, outcomeOf, refusal, UNDO_QUESTION } from "./words";

/** The final position stays for this long, and for the shorter time even if the player is in a hurry. */
const FINAL_TICKS = 8 * TICKS_PER_SECOND;
const LEAST_FINAL_TICKS = 30;

/** A game of Checkers: it joins the buttons and the pointer, the rules, the view and the sounds. */
export class CheckersGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly tiles = new Tiles();
  readonly effects: Effects;
  /** What the chalkboard says. */
  message: Message = [];
  private ending: Ending | null = null;
  /** The square on which the pointer went down in this turn, if it did. */
  private grabbed = NO_SQUARE;

  /** Begins the first turn, or starts to open the save. */
  constructor(private readonly context: GameContext) {
    this.rules = new Rules(PLAYERS[context.mode], context.random, this, context.saved);
    this.effects = new Effects(context.stage);
    this.onPhase(this.rules.phase);
  }

  /** Red's moves so far. */
  get score(): number {
    return this.rules.match.moves;
  }

  get revision(): number {
    return this.rules.revision;
  }

  get progress(): string {
    return `Move ${(this.rules.match.plies >> 1) + 1}`;
  }

  step(): void {
    const { rules } = this;
    if (this.ending) this.outcome = this.ending.step();
    // On release, because holding GO pauses.
    if (this.context.input.go.released && rules.canUndo) this.offerUndo();
    else if (rules.phase.name === "choosing") this.choose(rules.phase.chooser);
    else rules.step();
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  picksAt(x: number, y: number): boolean {
    return x < SIDEBAR_X && y <= GRID.y + GRID.height;
  }

  /** Every move so far. */
  save(): Uint8Array {
    return writeSave(this.rules.match, this.rules.hasUndone);
  }

  onPhase(phase: Phase): void {
    const { rules, context } = this;
    if (phase.name === "moving") context.sound.play(LIFT);
    else if (phase.name === "showing") context.sound.play(DECIDED);
    if (rules.match.ending && !this.ending) this.end(phase.name === "moving" ? phase.flight.allTicks : 0);
    if (!this.ending) this.labelKeys();
    this.grabbed = NO_SQUARE;
    this.tiles.layPieces(rules);
    this.showChoice();
  }

  onLanding({ taken, victim, isDone, move, before }: Flight): void {
    const { rules, effects } = this;
    const { sound } = this.context;
    const count = countBits(taken);
    sound.play(count === 0 ? CLACK : CAPTURES[Math.min(count, CAPTURES.length) - 1]);
    if (victim) effects.showCapture(highestBit(victim));
    if (!isDone) {
      this.tiles.layPieces(rules);
      return;
    }
    const isCrowned = (rules.match.position.kings >> endOf(move)) & ~(before.kings >> move[0]) & 1;
    if (isCrowned) effects.showCrowning(endOf(move));
    if (rules.match.ending) sound.play(GAME_ENDS);
    else if (isCrowned) sound.play(CROWNED);
  }

  onBadSave(): void {
    this.context.leave(DAMAGED_SAVE);
  }

  /** Decides the game, though its last piece may have some ticks yet to fly. */
  private end(flightTicks: number): void {
    const { match, players, hasUndone } = this.rules;
    const describe = (): Outcome => outcomeOf(match, players, hasUndone);
    this.ending = new Ending(this.context, describe, flightTicks + FINAL_TICKS, flightTicks + LEAST_FINAL_TICKS);
  }

  /** Says what the buttons do in this phase. */
  private labelKeys(): void {
    const { context } = this;
    const { phase, canUndo } = this.rules;
    const undo = canUndo ? "Undo" : "";
    if (phase.name === "choosing") {
      const { move, moves } = phase.chooser;
      const hasChoice = moves.length > 1;
      context.setKeys(hasChoice ? "Previous" : "", capturesOf(move) ? "Jump" : "Move", hasChoice ? "Next" : "", undo);
    } else context.setKeys("", "", "", undo);
  }

  /** Colours the squares and writes the chalkboard, for the phase and any move that it shows. */
  private showChoice(): void {
    this.tiles.laySquares(this.rules);
    this.message = messageOf(this.rules);
  }

  /** Lets a player go through the moves, and make one. */
  private choose(chooser: Chooser): void {
    const { input } = this.context;
    if (!input.isActive) return;
    const { listStep, verticalStep } = input;
    if (input.shoot.pressed) this.rules.play(chooser.move);
    else if (listStep !== 0 && chooser.moves.length > 1) {
      if (verticalStep) chooser.changeRow(verticalStep);
      else chooser.turn(listStep);
      this.answerChoice();
    } else this.followPointer(chooser);
  }

  /** Answers the showing of another move. */
  private answerChoice(): void {
    this.context.sound.play(Cue.move);
    this.showChoice();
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
    if (pointing === "chosen") this.rules.play(chooser.move);
    else if (pointing === "shown") this.answerChoice();
    else {
      sound.play(Cue.refuse);
      this.message = refusal(this.rules.match.position, square);
    }
  }

  /** Undoes, but asks first if that would cost the ranking. */
  private offerUndo(): void {
    if (this.rules.hasUndone || !this.rules.hasComputer) this.undo();
    else this.context.confirm(UNDO_QUESTION, () => this.undo());
  }

  /** Takes back the player's last move. */
  private undo(): void {
    this.rules.undo();
    this.context.sound.play(UNDONE);
  }
}
