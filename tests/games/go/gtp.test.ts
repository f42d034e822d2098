import { spawnSync } from "node:child_process";
import { Random } from "engine/random";
import { makeSlices } from "games/go/costs";
import { Match } from "games/go/match";
import { Outlook } from "games/go/outlook";
import { BLACK, nameOf, PASS, WHITE } from "games/go/point";
import { randomMove } from "sim/headless/bots/go-random-play";
import { PROJECT_ROOT } from "sim/headless/project";
import { GtpEngine } from "tools/games/go/engine";
import { askGnuGo, findGnuGo } from "tools/games/go/gnugo";
import { describe, expect, it } from "vitest";
import { KO, namesOf } from "./positions";

/** The responses to some lines, without their blank lines. */
function talk(...lines) {
  const engine = new GtpEngine(1, "1.2.3");
  return lines.map((line) => engine.respond(line).trim());
}

const KO_COMMANDS = KO.split(" ").map((move, ply) => `play ${"bw"[ply % 2]} ${move}`);

describe("the GTP engine", () => {
  it("answers the required queries", () => {
    expect(talk("protocol_version", "name", "version")).toEqual(["= 2", "= Rifle Range Go", "= 1.2.3"]);
    expect(talk("known_command genmove", "known_command toString")).toEqual(["= true", "= false"]);
    expect(talk("list_commands")[0].slice(2).split("\n")).toEqual(
      expect.arrayContaining(
        "boardsize clear_board komi play genmove is_legal list_stones final_score quit".split(" "),
      ),
    );
  });

  it("echoes ids, and ignores comments, tabs, case and empty lines", () => {
    const lines = ["7\tplay  BLACK e5 # the centre\r", "", "# nothing", "8 list_stones b", "9 dance"];
    expect(talk(...lines)).toEqual(["=7", "", "", "=8 E5", "?9 unknown command"]);
  });

  it.each([
    ["boardsize 19", "unacceptable size"],
    ["boardsize nine", "syntax error"],
    ["komi", "syntax error"],
    ["komi 1e999", "syntax error"],
    ["play b", "syntax error"],
    ["play red A1", "syntax error"],
    ["play b I5", "syntax error"],
    ["play b A10", "syntax error"],
    ["genmove", "syntax error"],
    ["undo", "cannot undo"],
  ])("refuses %s", (line, reason) => {
    expect(talk(line)).toEqual([`? ${reason}`]);
  });

  it("knows a ko, and forgets it with the board", () => {
    const lines = ["is_legal w B9", "play w B9", "is_legal b B9", "is_legal w pass", "list_stones white"];
    expect(talk(...KO_COMMANDS, ...lines).slice(-5)).toEqual(["= 0", "? illegal move", "= 1", "= 1", "= D9 C8"]);
    expect(talk(...KO_COMMANDS, "clear_board", "list_stones b", "play b A9").slice(-2)).toEqual(["=", "="]);
  });

  it("scores plain area with the komi that it is given", () => {
    const lines = ["final_score", "play b E5", "final_score", "play w A1", "komi 0", "final_score"];
    expect(talk(...lines)).toEqual(["= W+7.5", "=", "= B+73.5", "=", "=", "= 0"]);
  });

  it("plays the move that it generates", () => {
    const [move, stones] = talk("genmove w", "list_stones w");
    expect(move).toMatch(/^= [A-J][1-9]$/);
    expect(stones).toBe(move);
  });

  it("runs as a program, and stops at quit", () => {
    const options = { cwd: PROJECT_ROOT, input: "1 boardsize 9\nquit\nname\n", encoding: "utf8" };
    const { stdout, status } = spawnSync(process.execPath, ["tools/rifle-range.js", "gtp"], options);
    expect([stdout, status]).toEqual(["=1 \n\n= \n\n", 0]);
  });
});

const gnugo = findGnuGo();

describe.skipIf(gnugo === undefined)("GNU Go (skipped where gnugo is not installed)", () => {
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
