import { Random } from "engine/random";
import { Area } from "games/go/area";
import { Computer } from "games/go/computer";
import { makeSlices } from "games/go/costs";
import { History } from "games/go/history";
import { KOMI_HALVES } from "games/go/match";
import { BLACK, COLUMN_LETTERS, nameOf, PASS, pointAt, SIZE, type Side, WHITE } from "games/go/point";
import { PointSet } from "games/go/point-set";
import { pointsOf } from "sim/headless/bots/go-random-play";

/** The controller decides when a game ends, so the handheld's limit of 400 moves does not apply. */
const MAX_MOVES = 10_000;

/** A command's failure, in the protocol's words. */
class Failure extends Error {}

/** Reads a colour. */
function parseSide(word = ""): Side {
  if (/^b(lack)?$/i.test(word)) return BLACK;
  if (/^w(hite)?$/i.test(word)) return WHITE;
  throw new Failure("syntax error");
}

/** Reads a vertex such as `E5`, or `pass`. */
export function parseMove(word = ""): number {
  if (word.toLowerCase() === "pass") return PASS;
  if (!/^[A-HJ][1-9]$/i.test(word)) throw new Failure("syntax error");
  return pointAt(COLUMN_LETTERS.indexOf(word[0].toUpperCase()), SIZE - Number(word[1]));
}

/** Reads a decimal number. */
function parseNumber(word = ""): number {
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(word) || !Number.isFinite(Number(word)))
    throw new Failure("syntax error");
  return Number(word);
}

/** Speaks version 2 of the Go Text Protocol, with the game's own rules and player. */
export class GtpEngine {
  hasQuit = false;
  private komi = KOMI_HALVES / 2;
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
      boardsize: (size: string) => this.setSize(size),
      clear_board: () => this.clear(),
      komi: (komi: string) => this.setKomi(komi),
      play: (side: string, move: string) => this.play(parseSide(side), parseMove(move)),
      genmove: (side: string) => this.generateMove(parseSide(side)),
      undo: () => this.undo(),
      is_legal: (side: string, move: string) => (this.isLegal(parseSide(side), parseMove(move)) ? "1" : "0"),
      list_stones: (side: string) => pointsOf(this.history.board.stones[parseSide(side)]).map(nameOf).join(" "),
      final_score: () => this.score(),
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
    const cleaned = line
      .replace(/#.*/s, "")
      .replaceAll("\t", " ")
      .replace(/\p{Cc}/gu, "");
    const words = cleaned.split(" ").filter((word) => word !== "");
    if (words.length === 0) return "";
    const id = /^\d+$/.test(words[0]) ? words.shift() : "";
    try {
      const command = this.commands.get(words[0]);
      if (command === undefined) throw new Failure("unknown command");
      return `=${id} ${command(...words.slice(1)) ?? ""}\n\n`;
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
  private setSize(word = ""): undefined {
    if (!/^\d+$/.test(word)) throw new Failure("syntax error");
    if (Number(word) !== SIZE) throw new Failure("unacceptable size");
    this.clear();
  }

  /** Empties the board and its history. */
  private clear(): undefined {
    while (this.history.length > 0) this.history.undo();
  }

  /** Sets what `final_score` gives White. */
  private setKomi(word: string): undefined {
    this.komi = parseNumber(word);
  }

  /** Plays a move for either side, in any order. */
  private play(side: Side, move: number): undefined {
    if (this.history.isFull) throw new Failure("game too long");
    if (this.history.play(move, side) !== null) throw new Failure("illegal move");
  }

  /** Takes back a move. */
  private undo(): undefined {
    if (this.history.length === 0) throw new Failure("cannot undo");
    this.history.undo();
  }

  /** Whether a side may make a move. */
  private isLegal(side: Side, move: number): boolean {
    return move === PASS || this.history.refusalOf(move, side) === null;
  }

  /** Lets the computer move. It captures dead stones before it passes, since the score counts every stone. */
  private generateMove(side: Side): string {
    const computer = this.computer;
    computer.begin(side, true);
    while (!computer.think());
    this.play(side, computer.move);
    return computer.move === PASS ? "pass" : nameOf(computer.move);
  }

  /** The plain area score, with no stone removed. */
  private score(): string {
    const area = new Area().measure(this.history.board, new PointSet());
    const lead = Number((area.of(BLACK) - area.of(WHITE) - this.komi).toFixed(6));
    return lead === 0 ? "0" : `${lead > 0 ? "B" : "W"}+${Math.abs(lead)}`;
  }
}
