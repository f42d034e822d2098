import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { OPENING } from "games/checkers/position";
import { PROJECT_ROOT } from "sim/headless/project";
import { readFen, writeFen } from "tools/games/checkers/fen";
import { describe, expect, it } from "vitest";
import { anyPosition } from "./notation";

function perft(...words) {
  const options = { cwd: PROJECT_ROOT, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["tools/rifle-range.js", "perft", ...words], options);
  return { status, stdout, stderr };
}

describe("FEN", () => {
  it("reads back what it wrote", () => {
    fc.assert(fc.property(anyPosition, (position) => void expect(readFen(writeFen(position))).toEqual(position)));
  });

  it("reads ranges, either order of sides, and a final full stop", () => {
    expect(readFen("B:B1-12:W21-32.")).toEqual(OPENING);
  });

  it.each([
    ["X:W21:B1", "side to move"],
    ["B:W21", "one list"],
    ["B:W33:B1", "no square 33"],
    ["B:W21:B21", "named twice"],
    ["B:W21,:B1", "not a square"],
    ["B:W25-21:B1", "backwards"],
    ["B:W1:B5", "crowned"],
  ])("refuses %s", (fen, problem) => {
    expect(() => readFen(fen)).toThrow(problem);
  });
});

describe("the perft command", () => {
  it("prints the count alone", () => {
    expect(perft("2", "B:W26,27:B22")).toEqual({ status: 0, stdout: "2\n", stderr: "" });
  });

  it("explains a bad depth", () => {
    expect(perft("-1")).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^The depth must be .*\n$/) });
  });
});
