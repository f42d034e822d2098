import { type Random, Timer } from "rifle-range/engine";
import { Computer } from "./computer";
import { Cost, makeSlices } from "./costs";
import type { Refusal } from "./history";
import { Match } from "./match";
import { Outlook } from "./outlook";
import { BLACK, isPoint, opponentOf, PASS, type Side, WHITE } from "./point";
import { PointSet } from "./point-set";
import { type SavedMatch, writeSave } from "./save";

/**
 * What is going on. It waits for a player while `choosing` or `marking`, and otherwise works in slices: `replaying`
 * a save, `looking` at a new position, `thinking` for the computer, or `judging` which stones are dead.
 */
type Phase = "replaying" | "looking" | "choosing" | "thinking" | "judging" | "marking";

/** The computer takes at least half a second, so that the player's own move is seen to land. */
const MIN_THINK_TICKS = 30;

/** Hears what happens as the turns go by. */
export interface RulesListener {
  /** A move has been made, and the board knows what it captured. */
  onMove(move: number, side: Side): void;
  /** The phase has changed. */
  onPhase(): void;
  /** The stones or their marks have changed within a phase. */
  onBoard(): void;
  /** The save holds an illegal move. */
  onBadSave(): void;
}

/** Runs a match between two players, or a player and the computer, a tick at a time. */
export class Rules {
  phase: Phase;
  /** Counts the changes that are worth saving. */
  revision = 0;
  /** Each side's score in half points, by the stones and the marks as they stand. */
  readonly halves = [0, 0];
  private readonly slices = makeSlices();
  readonly match = new Match(this.slices);
  readonly outlook = new Outlook(this.match);
  private readonly computer: Computer;
  private readonly spare = new PointSet();
  private readonly leastThink = new Timer();

  /** Starts afresh or from a save, on the first `step`. With two players, `computerSide` is null. */
  constructor(
    readonly computerSide: Side | null,
    random: Random,
    private readonly listener: RulesListener,
    private saved: SavedMatch | null,
  ) {
    this.computer = new Computer(this.match.history, this.slices, random);
    this.phase = saved ? "replaying" : "looking";
    this.count();
    this.outlook.begin();
  }

  /** Whether a player has made a move that could be taken back. */
  get canUndo(): boolean {
    return this.match.history.length > (this.computerSide === BLACK ? 1 : 0);
  }

  /** Whether a win would still go in the score table. */
  get isRanked(): boolean {
    return this.computerSide !== null && !this.match.hasUndone;
  }

  /** Whether the next move is a player's, even if its legal points are still being looked for. */
  get isPlayersTurn(): boolean {
    return this.phase !== "replaying" && !this.match.isCounting && this.match.turn !== this.computerSide;
  }

  /** Does one tick's work, if there is any. */
  step(): void {
    if (this.phase === "thinking") this.think();
    else if (this.phase === "looking") this.look();
    else if (this.phase === "judging") this.judge();
    else if (this.phase === "replaying" && this.saved) this.replay(this.saved);
  }

  /** Makes a move for the side to move and returns null, or returns why it is illegal. */
  play(move: number): Refusal | null {
    const side = this.match.turn;
    const refusal = this.match.play(move);
    if (refusal) return refusal;
    this.listener.onMove(move, side);
    this.noteChange();
    return null;
  }

  /** Takes back a player's last move, and the computer's answer to it. */
  undo(): void {
    do this.match.undo();
    while (this.match.turn === this.computerSide);
    this.noteChange();
  }

  /** Goes back from the count to play. */
  playOn(): void {
    this.match.playOn();
    this.noteChange();
  }

  /** Marks a chain dead, or alive again. */
  toggleDead(stone: number): void {
    this.match.toggleDead(stone);
    this.noteMarks();
  }

  /**
   * Asks the computer to agree to the marks. It refuses any change to its own that favours the player:
   * it then puts its own back, and returns false.
   */
  agree(): boolean {
    const { match, spare, computerSide } = this;
    if (computerSide === null) return true;
    const verdict = this.computer.referee.dead;
    const stones = match.board.stones;
    const isRobbed = spare.copy(match.dead).drop(verdict).meets(stones[computerSide]);
    if (!isRobbed && !spare.copy(verdict).drop(match.dead).meets(stones[opponentOf(computerSide)])) return true;
    match.markDead(verdict);
    this.noteMarks();
    return false;
  }

  /** The game so far, once a player has had a hand in it. */
  save(): Uint8Array | undefined {
    const isWorthKeeping = this.phase !== "replaying" && (this.canUndo || this.match.hasUndone);
    return isWorthKeeping ? writeSave(this.match, this.phase === "marking") : undefined;
  }

  /** Plays a slice of the saved moves. After the last, it restores the rest. */
  private replay(saved: SavedMatch): void {
    const { match, slices, listener } = this;
    const history = match.history;
    for (slices.open(); slices.hasRoom && history.length < saved.moves.length; slices.spent += Cost.bookkeeping) {
      const move = saved.moves[history.length];
      if ((move === PASS || isPoint(move)) && !match.play(move)) continue;
      listener.onBadSave();
      return;
    }
    if (history.length === saved.moves.length) this.restore(saved);
    else {
      this.count();
      listener.onBoard();
    }
  }

  /** Restores all that a save holds besides its moves. */
  private restore(saved: SavedMatch): void {
    const { match } = this;
    match.hasUndone = saved.hasUndone;
    match.resumedAt = saved.resumedAt;
    if (match.isCounting && !saved.isCounting) match.playOn();
    this.count();
    this.outlook.begin();
    this.enter("looking");
  }

  /** Works on the outlook, and then lets the next player move, or starts the count. */
  private look(): void {
    const { match, slices, outlook, computer } = this;
    for (slices.open(); !outlook.isDone; slices.spent += Cost.bookkeeping) {
      if (!slices.hasRoom) return;
      outlook.step();
    }
    if (match.isCounting) {
      computer.referee.begin(true);
      this.enter("judging");
    } else if (match.turn === this.computerSide) {
      computer.begin(match.turn, match.isDisputed);
      this.leastThink.start(MIN_THINK_TICKS);
      this.enter("thinking");
    } else this.enter("choosing");
  }

  /** Lets the computer think, and plays its move. */
  private think(): void {
    this.leastThink.step();
    if (this.computer.think() && !this.leastThink.isRunning) this.play(this.computer.move);
  }

  /** Lets the referee work, and then offers its verdict as the first marks. */
  private judge(): void {
    const referee = this.computer.referee;
    for (this.slices.open(); !referee.isDone; referee.step()) if (!this.slices.hasRoom) return;
    this.match.markDead(this.saved?.marks ?? referee.dead);
    this.count();
    this.enter("marking");
  }

  /** Starts afresh on a position that has changed. */
  private noteChange(): void {
    this.revision++;
    this.count();
    this.saved = null;
    this.outlook.begin();
    this.enter("looking");
  }

  /** Follows a change of the marks. */
  private noteMarks(): void {
    this.revision++;
    this.count();
    this.listener.onBoard();
  }

  /** Shares out the board. It is done after every change, so `halves` and the match's area are always right. */
  private count(): void {
    const match = this.match.measure();
    this.halves[BLACK] = match.halvesOf(BLACK);
    this.halves[WHITE] = match.halvesOf(WHITE);
  }

  /** Changes the phase. */
  private enter(phase: Phase): void {
    this.phase = phase;
    this.slices.reset();
    this.listener.onPhase();
  }
}
