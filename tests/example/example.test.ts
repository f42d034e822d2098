import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";

const [definition, pictures] = ["definition.ts", "pictures.ts"].map((name) =>
  readFileSync(join(import.meta.dirname, "whack", name), "utf8"),
);

describe("the example game", () => {
  it("takes under 100 lines, art included, and is the one in the manual", () => {
    expect((definition + pictures).split("\n").length).toBeLessThan(100);
    const page = readFileSync("docs/adding-a-game.md", "utf8");
    expect([page.includes(definition), page.includes(pictures)]).toEqual([true, true]);
  });
});
