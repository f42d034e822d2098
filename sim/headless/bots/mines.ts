import type { ButtonName } from "engine/input";
import { cellAt, has } from "games/mines/cells";
import { FLAG_HOLD_TICKS } from "games/mines/controls";
import { MinesGame } from "games/mines/game";
import type { Minefield } from "games/mines/minefield";
import { writeSave } from "games/mines/save";
import { MAX_TICKS } from "games/mines/time";
import { Handheld } from "sim/headless/handheld";
import { openFrontPage } from "sim/headless/tour";
import { type Bot, type GameBots, letPlay } from "./bot";
import { type Move, provedMoves } from "./mines-logic";
import { shortestRoute } from "./mines-route";
import { emptiestField, fullestField, storeWith } from "./mines-saves";

/** Plays by buttons, from the numbers on screen alone. It makes whichever proved move is the fewest presses away. */
export class Sapper implements Bot {
  /** The button to hold on each coming frame, if any. */
  private plan: (ButtonName | null)[] = [];
  private held: ButtonName | null = null;

  /** Plays the game on a handheld. */
  constructor(private readonly handheld: Handheld) {}

  /** Works through its plan, or makes the next. */
  act(): void {
    if (this.plan.length === 0) this.makePlan(this.handheld.gameAs(MinesGame));
    const next = this.plan.shift() ?? null;
    if (this.held && this.held !== next) this.handheld.set(this.held, false);
    if (next) this.handheld.set(next, true);
    this.held = next;
  }

  /** Chooses a move, once the board is at rest. */
  private makePlan({ rules, cursor, ending }: MinesGame): void {
    const { field, hasStarted, isBusy } = rules;
    if (ending) this.plan = ["SHOOT", null];
    if (ending || isBusy || field.blownMine || field.safeCellsLeft === 0) return;
    const moves: Move[] = hasStarted ? provedMoves(field) : [{ cell: cursor.cell, kind: "dig" }];
    // Only a board with wrong flags, or a made-up one, can need a guess.
    const isWanted = (cell: number): boolean =>
      moves.length > 0 ? moves.some((move) => move.cell === cell) : has(field.covered, cell) || has(field.flags, cell);
    const { presses, cursor: arrived } = shortestRoute(field, cursor, isWanted);
    const cell = arrived.cell;
    const needsHold = has(field.flags, cell) || moves.find((move) => move.cell === cell)?.kind === "flag";
    const shoot = new Array<ButtonName>(needsHold ? FLAG_HOLD_TICKS + 1 : 1).fill("SHOOT");
    this.plan = [...presses.flatMap((button) => [button, null]), ...shoot, null];
  }
}

/** Lets the bot play a new game for some frames. */
function newGame(mode: string, frames: number): Handheld {
  const handheld = new Handheld({ game: "mines", mode, seed: 4 });
  return letPlay(handheld, new Sapper(handheld), frames);
}

/** Continues a position from the front page, with the cursor on a cell. */
function continued(field: Minefield, cursor: number, ticks: number): Handheld {
  const store = storeWith(field.size, writeSave({ field, cursor, ticks }));
  return openFrontPage(new Handheld({ store }), "mines").tap("SHOOT").run(20).calmDown();
}

/** One dig that opens all the other 380 safe cells. */
export function emptiestBoard(): Handheld {
  const handheld = continued(emptiestField(), cellAt(15, 6), 0).tap("SHOOT");
  return handheld.runUntil(() => handheld.screen !== "play");
}

/** The longest save, paused and resumed, and then lost by lifting a flag and digging there. */
export function fullestBoard(): Handheld {
  const handheld = continued(fullestField(), cellAt(14, 7), MAX_TICKS - 600);
  handheld.pause().tap("GO").run(2);
  handheld.hold("SHOOT", FLAG_HOLD_TICKS + 1).tap("SHOOT");
  return handheld.run(70).tap("SHOOT");
}

const bots: GameBots = {
  bot: (handheld) => new Sapper(handheld),
  demos: [
    { name: "small board, won", play: () => newGame("small", 1200) },
    { name: "largest board, laid and played", play: () => newGame("large", 700) },
    { name: "emptiest board, opened by one dig", play: emptiestBoard },
    { name: "fullest board, continued and lost", play: fullestBoard },
  ],
};
export default bots;
