import type { ButtonName } from "engine/input";
import { wrap } from "engine/maths";
import { Random } from "engine/random";
import { Computer } from "games/go/computer";
import { makeSlices } from "games/go/costs";
import { goDefinition } from "games/go/definition";
import { GoGame } from "games/go/game";
import { MAX_PLIES, Match } from "games/go/match";
import { PASS, rowOf } from "games/go/point";
import { writeSave } from "games/go/save";
import { Handheld } from "sim/headless/handheld";
import { storeWithSave } from "sim/headless/saved-game";
import { type Bot, type GameBots, letPlay } from "./bot";
import { pointsOf, randomMatch } from "./go-random-play";

/** The shorter way round a ring of choices, from one to another. */
function wayRound(choices: readonly number[], from: number, to: number): ButtonName {
  return 2 * wrap(choices.indexOf(to) - choices.indexOf(from), choices.length) <= choices.length ? "RIGHT" : "LEFT";
}

/** The next button to press on the way to a legal move. */
export function buttonTowards({ picker, rules, commands }: GoGame, move: number): ButtonName {
  if (commands.length > 0) return move === PASS ? "SHOOT" : "GO";
  if (move === PASS) return "GO";
  const legal = pointsOf(rules.outlook.legal);
  const row = rowOf(picker.point);
  if (picker.isFree) return picker.point === move ? "SHOOT" : picker.point < move ? "RIGHT" : "LEFT";
  if (picker.range === "rows")
    return row === rowOf(move) ? "SHOOT" : wayRound([...new Set(legal.map(rowOf))], row, rowOf(move));
  if (row !== rowOf(move)) return "GO";
  return picker.point === move
    ? "SHOOT"
    : wayRound(
        legal.filter((point) => rowOf(point) === row),
        picker.point,
        move,
      );
}

/** Asks a computer player of its own for each move, enters it by the buttons, and accepts the count. */
export class Pupil implements Bot {
  private readonly random = new Random(5);
  private held: ButtonName | undefined;
  private move = PASS;
  private plannedRevision = -1;

  /** Plays the game on a handheld. */
  constructor(private readonly handheld: Handheld) {}

  /** Presses a button, or lets the last one go. */
  act(): void {
    const { handheld, held } = this;
    const game = handheld.gameAs(GoGame);
    const phase = game.rules.phase;
    this.held = undefined;
    if (held !== undefined) handheld.set(held, false);
    else if (phase === "choosing") this.held = buttonTowards(game, this.plan(game));
    else if (phase === "marking" && !game.isInMenu) this.held = "GO";
    else if (phase === "marking") this.acceptScore();
    if (this.held !== undefined) handheld.set(this.held, true);
  }

  /** Chooses from the open menu, and answers the question at once, since a bot is not called on that screen. */
  private acceptScore(): void {
    if (this.handheld.tap("SHOOT").screen === "confirm") this.handheld.agree();
  }

  /** Its move in this position. It thinks on a copy, which leaves the game as a replay will find it. */
  private plan({ rules }: GoGame): number {
    if (rules.revision === this.plannedRevision) return this.move;
    const { moves, length } = rules.match.history;
    const slices = makeSlices();
    const copy = new Match(slices);
    for (const move of moves.subarray(0, length)) copy.play(move);
    const computer = new Computer(copy.history, slices, this.random);
    computer.begin(copy.turn, false);
    while (!computer.think());
    this.plannedRevision = rules.revision;
    this.move = computer.move;
    return this.move;
  }
}

/** Switches on with a save, and continues it. */
export function continueFrom(bytes: Uint8Array, mode: string): Handheld {
  const store = storeWithSave(goDefinition, mode, bytes);
  return new Handheld({ game: "go", continue: true, store });
}

/** The first moves against the computer, when it has the most to try. */
function opening(): Handheld {
  const handheld = new Handheld({ game: "go", mode: "black", seed: 3 });
  return letPlay(handheld, new Pupil(handheld), 500);
}

/** A board of scattered stones, with ladders to read everywhere. */
function tangle(): Handheld {
  const handheld = continueFrom(writeSave(randomMatch(new Random(2), 50), false), "black");
  return letPlay(handheld, new Pupil(handheld), 600);
}

/** Continues the longest game that can be saved, takes back a move, and plays to the count and the result. */
function longestGame(): Handheld {
  const handheld = continueFrom(writeSave(randomMatch(new Random(1), MAX_PLIES), false), "black");
  const rules = handheld.run(1).gameAs(GoGame).rules;
  handheld.runUntil(() => rules.phase === "marking").calmDown();
  handheld.tap("RIGHT", "SHOOT", "GO", "RIGHT", "SHOOT").agree().calmDown();
  letPlay(handheld, new Pupil(handheld), 1000, () => rules.phase === "marking");
  return letPlay(handheld.pause().tap("GO"), new Pupil(handheld), 100).run(2);
}

const bots: GameBots = {
  bot: (handheld) => new Pupil(handheld),
  demos: [
    { name: "opening", play: opening },
    { name: "tangled middle game", play: tangle },
    { name: "longest save", play: longestGame },
  ],
};
export default bots;
