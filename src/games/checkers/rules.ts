import { type Random, Slices, Timer } from "rifle-range/engine";
import { Chooser } from "./chooser";
import { Computer } from "./computer";
import { Flight } from "./flight";
import { Match } from "./match";
import type { Players } from "./players";
import { type Move, WHITE } from "./position";
import { SaveReader } from "./save";

/** A saved game is played again at this rate, so that opening a long one never stalls the device. */
const LOADED_PLIES_PER_TICK = 12;

/** The computer's move is shown for this long before it is made. */
export const SHOWING_TICKS = 36;

/** What is going on, with whatever only that needs. The match changes only as a phase begins, or while loading. */
export type Phase =
  | { readonly name: "loading"; readonly reader: SaveReader }
  | { readonly name: "choosing"; readonly chooser: Chooser }
  | { readonly name: "thinking"; readonly computer: Computer }
  | { readonly name: "showing"; readonly move: Move }
  | { readonly name: "moving"; readonly flight: Flight }
  | { readonly name: "over" };

/** Hears what happens as the turns go by. */
export interface RulesListener {
  /** Another phase has begun. */
  onPhase(phase: Phase): void;
  /** A moving piece has finished a hop, which may be its last. */
  onLanding(flight: Flight): void;
  /** The save holds an illegal move. */
  onBadSave(): void;
}

/** Runs a match between two players, or a player and the computer, a tick at a time. */
export class Rules {
  phase: Phase;
  /** Counts the changes that are worth saving. */
  revision = 0;
  hasUndone: boolean;
  readonly match = new Match();
  private readonly showing = new Timer();
  private readonly loading = new Slices(LOADED_PLIES_PER_TICK);

  /** Begins the first turn, or starts to open a save. */
  constructor(
    readonly players: Players,
    private readonly random: Random,
    private readonly listener: RulesListener,
    saved: Uint8Array | undefined,
  ) {
    const reader = saved && new SaveReader(saved, this.match);
    this.hasUndone = reader?.hasUndone ?? false;
    this.phase = reader ? { name: "loading", reader } : { name: "choosing", chooser: new Chooser(this.match) };
  }

  /** Whether there is a move to take back. A result is final. */
  get canUndo(): boolean {
    return this.match.plies > 0 && this.phase.name !== "loading" && !this.match.ending;
  }

  /** Whether this game is against the computer. */
  get hasComputer(): boolean {
    return this.players[WHITE].strength !== undefined;
  }

  /** Does one tick's work, if there is any. */
  step(): void {
    const { phase } = this;
    if (phase.name === "thinking") this.think(phase.computer);
    else if (phase.name === "moving") this.fly(phase.flight);
    else if (phase.name === "loading") this.load(phase.reader);
    else if (phase.name === "showing" && this.showing.step()) this.play(phase.move);
  }

  /** Makes a move, and starts its piece on its way. */
  play(move: Move): void {
    const flight = new Flight(this.match.position, move);
    this.match.play(move);
    this.revision++;
    this.enter({ name: "moving", flight });
  }

  /** Takes back the last move that was not the computer's, and the computer's answer to it. */
  undo(): void {
    const { match } = this;
    do match.undo();
    while (this.players[match.position.turn].strength);
    this.hasUndone = true;
    this.revision++;
    this.beginTurn();
  }

  /** Plays some more of a save's moves. */
  private load(reader: SaveReader): void {
    const { loading } = this;
    for (loading.open(); loading.hasRoom && !reader.isDone; loading.spent++) {
      if (reader.playNext()) continue;
      this.listener.onBadSave();
      return;
    }
    if (reader.isDone) this.beginTurn();
  }

  /** Gives the computer a slice of time, and shows its move once it has one. */
  private think(computer: Computer): void {
    const move = computer.think();
    if (!move) return;
    this.showing.start(SHOWING_TICKS);
    this.enter({ name: "showing", move });
  }

  /** Carries the piece on. */
  private fly(flight: Flight): void {
    if (!flight.step()) return;
    this.listener.onLanding(flight);
    if (flight.isDone) this.beginTurn();
  }

  /** Hands the position to whoever is to move, unless the game is over. */
  private beginTurn(): void {
    const { match } = this;
    const strength = this.players[match.position.turn].strength;
    if (match.ending) this.enter({ name: "over" });
    else if (strength) this.enter({ name: "thinking", computer: new Computer(match, strength, this.random) });
    else this.enter({ name: "choosing", chooser: new Chooser(match) });
  }

  /** Changes the phase. */
  private enter(phase: Phase): void {
    this.phase = phase;
    this.listener.onPhase(phase);
  }
}

/** The move that is marked on the board in a phase, if one is. */
export function shownMove(phase: Phase): Move | null {
  if (phase.name === "choosing") return phase.chooser.move;
  return phase.name === "showing" ? phase.move : null;
}
