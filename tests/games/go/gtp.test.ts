import { spawnSync } from "node:child_process";
import { Readable } from "node:stream";
import fc from "fast-check";
import { nameOf, pointAt } from "games/go/point";
import { PROJECT_ROOT } from "sim/headless/project";
import { GtpEngine } from "tools/games/go/engine";
import { readLines } from "tools/games/go/lines";
import { MAX_LINE_BYTES } from "tools/games/go/syntax";
import { describe, expect, it } from "vitest";
import { KO } from "./positions";
import { talk } from "./talk";

/** Runs the real program on some input. */
function runProgram(input) {
  const options = { cwd: PROJECT_ROOT, input, encoding: "utf8" };
  const { stdout, stderr, status } = spawnSync(process.execPath, ["tools/rifle-range.js", "gtp"], options);
  return [stdout, stderr, status];
}

/** The commands that set out a diagram from the top left corner: X is Black and O is White. */
function commandsFor(diagram) {
  return diagram
    .split(" ")
    .flatMap((line, row) =>
      [...line].flatMap((mark, column) =>
        mark === "." ? [] : `play ${mark === "X" ? "b" : "w"} ${nameOf(pointAt(column, row))}`,
      ),
    );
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
    ["fixed_handicap", "syntax error"],
    ["fixed_handicap 1", "invalid number of stones"],
    ["fixed_handicap 10", "invalid number of stones"],
    ["place_free_handicap 1", "invalid number of stones"],
    ["place_free_handicap 81", "invalid number of stones"],
    ["set_free_handicap A1", "bad vertex list"],
    ["set_free_handicap A1 a1", "bad vertex list"],
    ["set_free_handicap A1 pass", "bad vertex list"],
    ["set_free_handicap A1 Z1", "syntax error"],
    ["time_settings 60 10", "syntax error"],
    ["time_settings 60 -1 0", "syntax error"],
    ["time_left 60 0", "syntax error"],
    ["final_status_list", "syntax error"],
    ["final_status_list asleep", "syntax error"],
    [`${"1".repeat(11)} name`, "unknown command"],
  ])("refuses %s", (line, reason) => {
    expect(talk(line)).toEqual([`? ${reason}`]);
  });

  it("knows a ko, and forgets it with the board", () => {
    const lines = ["is_legal w B9", "play w B9", "is_legal b B9", "is_legal w pass", "list_stones white"];
    expect(talk(...KO_COMMANDS, ...lines).slice(-5)).toEqual(["= 0", "? illegal move", "= 1", "= 1", "= D9 C8"]);
    expect(talk(...KO_COMMANDS, "clear_board", "list_stones b", "play b A9").slice(-2)).toEqual(["=", "="]);
  });

  it("scores area with the komi that it is given", () => {
    const lines = ["final_score", "play b C3", "final_score", "play w G7", "komi 0", "final_score"];
    expect(talk(...lines)).toEqual(["= W+7.5", "=", "= B+73.5", "=", "=", "= 0"]);
  });

  it("takes dead stones off before it scores, and lists every stone by its status", () => {
    const setUp = commandsFor(`${"....XO ".repeat(8)}O...XO`);
    const lines = ["dead", "seki", "alive"].map((status) => `final_status_list ${status}`);
    const wall = (column) => [..."987654321"].map((row) => column + row).join(" ");
    expect(talk(...setUp, ...lines, "final_score").slice(-4)).toEqual([
      "= A1",
      "=",
      `= ${wall("E")}\n${wall("F")}`,
      "= B+1.5",
    ]);
  });

  it("lists both sides of a seki", () => {
    const setUp = commandsFor(".XXXX.OX OOOOOOOX XXXXXXXX");
    expect(talk(...setUp, "final_status_list seki").at(-1)).toBe("= B9 C9 D9 E9\nG9 A8 B8 C8 D8 E8 F8 G8");
  });

  it.each([
    [2, "C3 G7"],
    [3, "C3 G7 C7"],
    [4, "C3 G7 C7 G3"],
    [5, "C3 G7 C7 G3 E5"],
    [6, "C3 G7 C7 G3 C5 G5"],
    [7, "C3 G7 C7 G3 C5 G5 E5"],
    [8, "C3 G7 C7 G3 C5 G5 E3 E7"],
    [9, "C3 G7 C7 G3 C5 G5 E3 E7 E5"],
  ])("places a handicap of %i", (stones, names) => {
    const answers = talk(`fixed_handicap ${stones}`, "clear_board", `place_free_handicap ${stones}`, "list_stones b");
    expect([answers[0], answers[2]]).toEqual([`= ${names}`, `= ${names}`]);
    expect(answers[3].split(" ").sort()).toEqual(answers[0].split(" ").sort());
  });

  it("stops a free handicap at nine stones, and accepts any of up to 80", () => {
    expect(talk("place_free_handicap 80")).toEqual(talk("fixed_handicap 9"));
    const all = [..."ABCDEFGHJ"].flatMap((column) => [..."123456789"].map((row) => column + row));
    const lines = [all, all.slice(1)].map((names) => `set_free_handicap ${names.join(" ")}`);
    expect(talk(...lines)).toEqual(["? bad vertex list", "="]);
  });

  it.each(["fixed_handicap 2", "place_free_handicap 2", "set_free_handicap C3 G7"])(
    "takes %s only on an empty board, and never undoes it",
    (line) => {
      expect(talk("play w A1", line)[1]).toBe("? board not empty");
      const answers = talk(
        "play b pass",
        line,
        "play w A1",
        "undo",
        "undo",
        "list_stones b",
        "clear_board",
        "play b A1",
        "undo",
      );
      expect(answers.slice(2)).toEqual(["=", "=", "? cannot undo", "= G7 C3", "=", "=", "="]);
    },
  );

  it("accepts a clock", () => {
    expect(talk("time_settings 300 30 5", "time_left white 12 0")).toEqual(["=", "="]);
  });

  it("shows the board, with no empty line to end the response early", () => {
    const lines = talk("play b A9", "play w J1", "showboard")[2].split("\n");
    expect([lines[1], lines[2], lines[10]]).toEqual([
      "  A B C D E F G H J",
      "9 X . . . . . . . . 9",
      "1 . . . . . . . . O 1",
    ]);
    expect(lines).not.toContain("");
  });

  it("answers any line with one short, printable response, or none", () => {
    const names = talk("list_commands")[0].slice(2).split("\n");
    const anything = fc.string({ unit: "binary" });
    const vertex = fc.stringMatching(/^[A-K][0-9]$/);
    const known = fc.constantFrom("b", "white", "pass", "dead", "alive", "seki", "9", "__proto__", "#", "\x1b[2J");
    const word = fc.oneof(known, vertex, fc.nat(90).map(String), fc.double().map(String), anything);
    const id = fc.oneof(fc.constant(""), fc.bigInt({ min: 0n }).map(String));
    const line = fc.oneof(
      fc.tuple(id, fc.constantFrom(...names), fc.array(word, { maxLength: 3 })).map((parts) => parts.flat().join(" ")),
      fc.tuple(fc.constantFrom("b", "w"), vertex).map((move) => `play ${move.join(" ")}`),
      fc.tuple(word, fc.nat(2 * MAX_LINE_BYTES)).map(([text, times]) => text.repeat(times)),
      anything,
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 60, size: "max" }), (lines) => {
        const engine = new GtpEngine(1, "1.2.3");
        for (const each of lines)
          expect(engine.respond(each)).toMatch(/^([=?]\d{0,10} [ -~]{0,300}(\n[ -~]{1,300})*\n\n)?$/);
      }),
      { seed: 20, numRuns: process.env.THOROUGH ? 3000 : 150 },
    );
  });

  it("plays the move that it generates", () => {
    const [move, stones] = talk("genmove w", "list_stones w");
    expect(move).toMatch(/^= [A-J][1-9]$/);
    expect(stones).toBe(move);
  });

  it("runs as a program, and stops at quit", () => {
    expect(runProgram("1 boardsize 9\nquit\nname\n")).toEqual(["=1 \n\n= \n\n", "", 0]);
  });

  it("refuses a line that is too long, and carries on", () => {
    const refusal = "?5 line too long: the limit is 4096 bytes\n\n";
    expect(runProgram(`5 komi ${"7".repeat(5_000_000)}\r\nprotocol_version`)).toEqual([`${refusal}= 2\n\n`, "", 0]);
  });
});

describe("reading lines", () => {
  it("gives the same lines however the bytes arrive, and cuts those over the limit", async () => {
    const chunks = fc.array(fc.string({ unit: fc.constantFrom("a", "b", "\n"), maxLength: 9 }));
    const property = fc.asyncProperty(chunks, async (texts) => {
      const lines = [];
      for await (const line of readLines(Readable.from(texts.map((text) => Buffer.from(text))), 3)) lines.push(line);
      const expected = texts.join("").split("\n");
      if (expected.at(-1) === "") expected.pop();
      expect(lines).toEqual(expected.map((line) => line.slice(0, 4)));
    });
    await fc.assert(property, { seed: 20, numRuns: 300 });
  });

  it("does not wait for the end of a line that has none", async () => {
    async function* endless() {
      for (;;) yield Buffer.alloc(1000, "x");
    }
    expect((await readLines(endless(), MAX_LINE_BYTES).next()).value.length).toBe(MAX_LINE_BYTES + 1);
  });
});
