import { Random } from "engine/random";
import { makeSlices } from "games/go/costs";
import { Match } from "games/go/match";
import { Outlook } from "games/go/outlook";
import { BLACK, nameOf, PASS, WHITE } from "games/go/point";
import { randomMove } from "sim/headless/bots/go-random-play";
import { askGnuGo, findGnuGo } from "tools/games/go/gnugo";
import { describe, expect, it } from "vitest";
import { namesOf } from "./positions";
import { talk } from "./talk";

const gnugo = findGnuGo();

describe.skipIf(gnugo === undefined)("GNU Go (skipped where gnugo is not installed)", () => {
  it("agrees on the winner in 95 of 100 games that it plays to the end", { timeout: 1_200_000 }, () => {
    const games = process.env.THOROUGH ? 100 : 5;
    // Once a game is over, all the moves that are left are passes.
    const colours = Array.from({ length: 160 }, (_, ply) => "bw"[ply % 2]);
    const commands = ["komi 7.5", ...colours.map((colour) => `genmove ${colour}`), "final_score"];
    let agreed = 0;
    for (let game = 1; game <= games; game++) {
      const [, ...moves] = askGnuGo(gnugo, commands, ["--level", "0", "--never-resign", "--seed", String(game)]);
      const score = moves.pop();
      expect(moves.slice(-2), `game ${game}`).toEqual(["PASS", "PASS"]);
      const answers = talk(...moves.map((move, ply) => `play ${colours[ply]} ${move}`), "final_score");
      if (answers.at(-1).startsWith(`= ${score[0]}+`)) agreed++;
    }
    expect(agreed / games).toBeGreaterThanOrEqual(0.95);
  });

  it("agrees on the legal moves and the stones throughout random games", () => {
    const sorted = (names) => names.split(/\s+/).sort().join(" ");
    for (let game = 0; game < (process.env.THOROUGH ? 200 : 8); game++) {
      const random = new Random(game);
      const match = new Match(makeSlices());
      const outlook = new Outlook(match);
      const script = [];
      while (!match.isCounting) {
        const colour = "bw"[match.turn];
        const move = randomMove(match, random, game % 4 > 0);
        for (outlook.begin(); !outlook.isDone; ) outlook.step();
        script.push([`all_legal ${colour}`, namesOf(outlook.legal)]);
        script.push([`play ${colour} ${move === PASS ? "pass" : nameOf(move)}`, ""]);
        match.play(move);
        for (const side of [BLACK, WHITE])
          script.push([`list_stones ${"bw"[side]}`, namesOf(match.board.stones[side])]);
      }
      const answers = askGnuGo(
        gnugo,
        script.map(([command]) => command),
      );
      expect(answers.map(sorted), `game ${game}`).toEqual(script.map(([, answer]) => sorted(answer)));
    }
  });
});
