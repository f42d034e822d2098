import { wrap } from "engine/maths";
import { Random } from "engine/random";
import type { Chooser } from "games/checkers/chooser";
import { STRENGTHS, type Strength } from "games/checkers/computer";
import { CheckersGame } from "games/checkers/game";
import { centreX, centreY } from "games/checkers/layout";
import { endOf, type Move } from "games/checkers/position";
import { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS } from "sim/headless/reaction";
import { type Bot, type GameBots, letPlay } from "./bot";
import { longestMatch, moveOf, resumed } from "./checkers-games";

/** The fewest presses that show a move: of RIGHT if positive, and of LEFT if negative. */
export function turnsTo({ moves, index }: Chooser, move: Move): number {
  const wanted = moves.findIndex((each) => each.join() === move.join());
  const forwards = wrap(wanted - index, moves.length);
  return 2 * forwards <= moves.length ? forwards : forwards - moves.length;
}

/** Chooses as the computer would, and makes its move by buttons, with 250 ms between presses. */
export class CheckersBot implements Bot {
  private readonly random = new Random(1);
  private plan: { chooser: Chooser; move: Move } | undefined;
  private waitTicks = 0;

  /** Plays every side that the game's own computer does not. */
  constructor(
    private readonly handheld: Handheld,
    private readonly strength: Strength = STRENGTHS.medium,
  ) {}

  /** Presses towards its move, makes it, or asks for the result. */
  act(): void {
    const { handheld } = this;
    const { phase, match } = handheld.gameAs(CheckersGame).rules;
    handheld.set("LEFT", false).set("SHOOT", false).set("RIGHT", false);
    if ((phase.name !== "choosing" && phase.name !== "over") || ++this.waitTicks < REACTION_TICKS) return;
    this.waitTicks = 0;
    let turns = 0;
    if (phase.name === "choosing") {
      const { chooser } = phase;
      if (this.plan?.chooser !== chooser) this.plan = { chooser, move: moveOf(match, this.strength, this.random) };
      turns = turnsTo(chooser, this.plan.move);
    }
    handheld.set(turns === 0 ? "SHOOT" : turns > 0 ? "RIGHT" : "LEFT", true);
  }
}

/** The opening against the strongest level, with an undo in the middle of its thinking. */
function againstHard(): Handheld {
  const handheld = new Handheld({ game: "checkers", mode: "hard", seed: 2 });
  handheld.tap("SHOOT").run(40).tap("GO").agree();
  return letPlay(handheld, new CheckersBot(handheld), 1100);
}

/** Two players trade pieces by pointer. */
function byPointer(): Handheld {
  const handheld = new Handheld({ game: "checkers", mode: "two-players" }).run(1);
  const game = handheld.gameAs(CheckersGame);
  const random = new Random(5);
  while (game.rules.match.position.kings === 0) {
    const move = random.pick(game.rules.match.position.moves());
    for (const square of [move[0], endOf(move)]) handheld.click(centreX(square), centreY(square));
    handheld.runUntil(() => game.rules.phase.name !== "moving");
  }
  return handheld.run(20).tap("GO").pause().tap("SHOOT");
}

/** Continues from the longest save, plays to the limit, saves that, and goes on to the result. */
function longestGame(): Handheld {
  const handheld = resumed(longestMatch(), "hard");
  const bot = new CheckersBot(handheld);
  letPlay(handheld, bot, 600, () => handheld.gameAs(CheckersGame).rules.phase.name === "over");
  return letPlay(handheld.pause().tap("SHOOT"), bot, 100).run(5);
}

const bots: GameBots = {
  bot: (handheld) => new CheckersBot(handheld),
  demos: [
    { name: "against hard", play: againstHard },
    { name: "two players, by pointer", play: byPointer },
    { name: "the longest game", play: longestGame },
  ],
};
export default bots;
