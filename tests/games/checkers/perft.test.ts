import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { OPENING } from "games/checkers/position";
import { PROJECT_ROOT } from "sim/headless/project";
import { readFen, writeFen } from "tools/games/checkers/fen";
import { UserError } from "tools/system/user-error";
import { describe, expect, it } from "vitest";
import { anyPosition } from "./notation";

function perft(...words) {
  const options = { cwd: PROJECT_ROOT, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["tools/rifle-range.js", "perft", ...words], options);
  return { status, stdout, stderr };
}

/** The position in a text, or its refusal. Any other failure is thrown. */
function answerTo(text) {
  try {
    return readFen(text);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

describe("FEN", () => {
  it("reads back what it wrote", () => {
    fc.assert(fc.property(anyPosition, (position) => void expect(readFen(writeFen(position))).toEqual(position)));
  });

  it("reads ranges, either order of sides, and a final full stop", () => {
    expect(readFen("B:B1-12:W21-32.")).toEqual(OPENING);
  });

  it.each(['[FEN "B:W21-32:B1-12"]', "[FEN B:W21-32:B1-12]", ' [ fen  "b:w21-32:b1-12." ]\r\n'])(
    "reads the tag %j",
    (tag) => expect(readFen(tag)).toEqual(OPENING),
  );

  it.each([
    ["B:Wa3,c3:Bb6", "B:W21,22:B9"],
    ["W:Wa1,G1,Kd4:Bb8,h8,ke5,5-6", "W:WK18,29,32:B1,4,5,6,K15"],
  ])("reads the lettered squares of %s", (lettered, numbered) => {
    expect(writeFen(readFen(lettered))).toBe(numbered);
  });

  it("reads any text, or refuses it in a short line with no control characters", () => {
    const scraps = fc.constantFrom(...'BWK:,-."[] \n\0\x1b\x9b', "[FEN ", "a3", "h9", "12", "9".repeat(400));
    const junk = fc.oneof(fc.string({ unit: scraps, maxLength: 30 }), fc.string({ unit: "binary", maxLength: 200 }));
    const damaged = fc
      .tuple(anyPosition, fc.boolean(), fc.nat(), fc.nat(3), junk)
      .map(([position, isTag, at, cut, put]) => {
        const fen = isTag ? `[FEN "${writeFen(position)}"]` : writeFen(position);
        return fen.slice(0, at % fen.length) + put + fen.slice((at % fen.length) + cut);
      });
    const property = fc.property(fc.oneof(junk, damaged), (text) => {
      const answer = answerTo(text);
      if (answer instanceof UserError) expect(answer.message).toMatch(/^Bad FEN: \P{Cc}{1,400}$/u);
      else expect(readFen(writeFen(answer))).toEqual(answer);
    });
    fc.assert(property, { seed: 20, numRuns: 3000 });
  });

  it.each([
    ["B:Wa2:Bb6", "a2 is a light square"],
    ["B:Wi3:Bb6", '"i3" is not a square'],
    ["B:W21,a3:Bb6", "square a3 is named twice"],
    ['[Event "B:W21:B1"]', "not a tag"],
    ['[FEN "B:W21:B1"', "not a tag"],
    ["B:W2\x1b1:B1", '"2\\u001b1" is not'],
    [`B:W${"x".repeat(61)}:B1`, `"${"x".repeat(40)}..." is not`],
    ["X:W21:B1", "side to move"],
    ["B:W21", "one list"],
    ["B:W33:B1", "no square 33"],
    ["B:W21:B21", "named twice"],
    ["B:W21,:B1", "not a square"],
    ["B:W25-21:B1", "backwards"],
    ["B:W1:B5", "crowned"],
  ])("refuses %j", (fen, problem) => {
    expect(() => readFen(fen)).toThrow(problem);
  });
});

describe("the perft command", () => {
  it("prints the count alone", () => {
    expect(perft("2", "B:W26,27:B22")).toEqual({ status: 0, stdout: "2\n", stderr: "" });
  });

  it("takes a tag that the shell has split into words", () => {
    expect(perft("3", "[FEN", "B:W21-32:B1-12]")).toEqual({ status: 0, stdout: "302\n", stderr: "" });
  });

  it("explains a bad depth", () => {
    expect(perft("-1")).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^The depth must be .*\n$/) });
  });
});
