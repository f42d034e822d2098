import { Random } from "engine/random";
import { Area } from "games/go/area";
import { Computer } from "games/go/computer";
import { makeSlices } from "games/go/costs";
import { History } from "games/go/history";
import { KOMI_HALVES } from "games/go/match";
import { BLACK, nameOf, PASS, SIZE, type Side, WHITE } from "games/go/point";
import { PointSet } from "games/go/point-set";
import type { Referee } from "games/go/referee";
import { pointsOf } from "sim/headless/bots/go-random-play";
import { diagramOf } from "./diagram";
import { fixedHandicap, LEAST_HANDICAP, MOST_FIXED_HANDICAP } from "./handicap";
import {
  checkSyntax,
  Failure,
  MAX_LINE_BYTES,
  parseDecimal,
  parseMove,
  parseRequest,
  parseSide,
  parseWhole,
} from "./syntax";

/** The controller decides when a game ends, so the handheld's limit of 400 moves does not apply. */
const MAX_MOVES = 10_000;

const POINTS = SIZE * SIZE;

/** Speaks version 2 of the Go Text Protocol, with the game's own rules and player. */
export class GtpEngine {
  hasQuit = false;
  private komi = KOMI_HALVES / 2;
  /** How many of the history's first moves are handicap stones, which cannot be undone. */
  private handicap = 0;
  private readonly slices = makeSlices();
  private readonly history = new History(MAX_MOVES, this.slices);
  private readonly computer: Computer;

  private readonly commands: ReadonlyMap<string, (...words: string[]) => string | undefined> = new Map(
    Object.entries({
      protocol_version: () => "2",
      name: () => "Rifle Range Go",
      version: () => this.version,
      known_command: (name: string) => String(this.commands.has(name)),
      list_commands: () => [...this.commands.keys()].join("\n"),
      quit: () => this.quit(),
      boardsize: (size: string) => this.setSize(parseWhole(size)),
      clear_board: () => this.clear(),
      komi: (komi: string) => this.setKomi(komi),
      fixed_handicap: (stones: string) => this.placeHandicap(fixedHandicap(parseWhole(stones))),
      place_free_handicap: (stones: string) => this.chooseHandicap(parseWhole(stones)),
      set_free_handicap: (...moves: string[]) => this.acceptHandicap(moves.map((move) => parseMove(move))),
      play: (side: string, move: string) => this.play(parseSide(side), parseMove(move)),
      genmove: (side: string) => this.generateMove(parseSide(side)),
      undo: () => this.undo(),
      is_legal: (side: string, move: string) => (this.isLegal(parseSide(side), parseMove(move)) ? "1" : "0"),
      list_stones: (side: string) => pointsOf(this.history.board.stones[parseSide(side)]).map(nameOf).join(" "),
      time_settings: (main: string, period: string, stones: string) => this.acceptTimes(main, period, stones),
      time_left: (side: string, time: string, stones: string) => {
        parseSide(side);
        return this.acceptTimes(time, stones);
      },
      final_score: () => this.score(),
      final_status_list: (status: string) => this.listByStatus(status),
      showboard: () => `\n${diagramOf(this.history)}`,
    }),
  );

  /** Starts on an empty board. The same seed and commands give the same moves. */
  constructor(
    seed: number,
    private readonly version: string,
  ) {
    this.computer = new Computer(this.history, this.slices, new Random(seed));
  }

  /** The whole response to one line. A line with no command gets an empty one. */
  respond(line: string): string {
    const request = parseRequest(line.slice(0, MAX_LINE_BYTES));
    if (line.length > MAX_LINE_BYTES)
      return `?${request?.id ?? ""} line too long: the limit is ${MAX_LINE_BYTES} bytes\n\n`;
    if (request === undefined) return "";
    const { id, name, words } = request;
    try {
      const command = this.commands.get(name);
      if (command === undefined) throw new Failure("unknown command");
      return `=${id} ${command(...words) ?? ""}\n\n`;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return `?${id} ${error.message}\n\n`;
    }
  }

  /** Notes that the controller has finished. */
  private quit(): undefined {
    this.hasQuit = true;
  }

  /** Accepts only the one size, and clears the board. */
  private setSize(size: number): undefined {
    if (size !== SIZE) throw new Failure("unacceptable size");
    this.clear();
  }

  /** Empties the board and its history. */
  private clear(): undefined {
    while (this.history.length > 0) this.history.undo();
    this.handicap = 0;
  }

  /** Sets what `final_score` gives White. */
  private setKomi(word: string): undefined {
    this.komi = parseDecimal(word);
  }

  /** Puts Black's handicap stones on an empty board, and lists them. */
  private placeHandicap(points: readonly number[]): string {
    if (this.history.board.empty.count() < POINTS) throw new Failure("board not empty");
    // There may have been passes.
    this.clear();
    for (const point of points) this.play(BLACK, point);
    this.handicap = points.length;
    return points.map(nameOf).join(" ");
  }

  /** Places a free handicap on the fixed points. The protocol lets an engine stop when those run out. */
  private chooseHandicap(stones: number): string {
    if (stones >= POINTS) throw new Failure("invalid number of stones");
    return this.placeHandicap(fixedHandicap(Math.min(stones, MOST_FIXED_HANDICAP)));
  }

  /** Places the handicap that the controller chose. */
  private acceptHandicap(moves: readonly number[]): undefined {
    const isDistinct = new Set(moves).size === moves.length && !moves.includes(PASS);
    if (!isDistinct || moves.length < LEAST_HANDICAP || moves.length >= POINTS) throw new Failure("bad vertex list");
    this.placeHandicap(moves);
  }

  /** Checks the numbers of a clock. They change nothing: the computer's work is fixed, and takes milliseconds here. */
  private acceptTimes(...words: string[]): undefined {
    for (const word of words) parseWhole(word);
  }

  /** Plays a move for either side, in any order. */
  private play(side: Side, move: number): undefined {
    if (this.history.isFull) throw new Failure("game too long");
    if (this.history.play(move, side) !== null) throw new Failure("illegal move");
  }

  /** Takes back a move. */
  private undo(): undefined {
    if (this.history.length === this.handicap) throw new Failure("cannot undo");
    this.history.undo();
  }

  /** Whether a side may make a move. */
  private isLegal(side: Side, move: number): boolean {
    return move === PASS || this.history.refusalOf(move, side) === null;
  }

  /** Lets the computer move. It captures dead stones before it passes, so that no controller can dispute them. */
  private generateMove(side: Side): string {
    const computer = this.computer;
    computer.begin(side, true);
    while (!computer.think());
    this.play(side, computer.move);
    return computer.move === PASS ? "pass" : nameOf(computer.move);
  }

  /** Has the handheld's referee judge the position as the end of the game. */
  private judge(): Referee {
    const { referee } = this.computer;
    for (referee.begin(true); !referee.isDone; ) referee.step();
    return referee;
  }

  /** The stones that are `alive`, `dead` or in `seki`, a chain to a line. */
  private listByStatus(word = ""): string {
    const status = word.toLowerCase();
    checkSyntax(["alive", "dead", "seki"].includes(status));
    const { board } = this.history;
    const { dead, seki } = this.judge();
    const rest = new PointSet();
    if (status === "alive") rest.allBut(board.empty).drop(dead).drop(seki);
    else rest.copy(status === "dead" ? dead : seki);
    const lines: string[] = [];
    for (let stone = rest.first(); stone >= 0; stone = rest.drop(board.chain).first()) {
      board.trace(stone, board.ownerOf(stone));
      lines.push(pointsOf(board.chain).map(nameOf).join(" "));
    }
    return lines.join("\n");
  }

  /** The area score, once the dead stones are off. */
  private score(): string {
    const area = new Area().measure(this.history.board, this.judge().dead);
    const lead = Number((area.of(BLACK) - area.of(WHITE) - this.komi).toFixed(6));
    return lead === 0 ? "0" : `${lead > 0 ? "B" : "W"}+${Math.abs(lead)}`;
  }
}
