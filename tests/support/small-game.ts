import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tests/support/cli";
import { Canvas } from "tools/art/canvas";
import { toPng } from "tools/art/png";
import { writeFolder } from "tools/system/folders";

/**
 * The least game that passes `check`, in a folder of its own, with some code put in. It ends after `ticks`.
 * `placeOf` gives the file and line of a piece of that code.
 */
export function smallGame(parts = {}, files = {}) {
  const { top = "", start = "", step = "", draw = "", members = "", fields = "", id = "small", ticks = 120 } = parts;
  const code = `import * as engine from "rifle-range/engine";
import cover from "./cover.png";
import icon from "./icon.png";
${top}
export default {
  id: "${id}", title: "Small", blurb: "A small game.", pace: "action", icon, cover,
  controls: ["None", "Score", "None", "None"], help: ["None."],
  modes: [{ id: "one", name: "One", ranking: { best: "highest" } }],
  ${fields}
  start(context) {
    const { input, saved } = context;
    const game = {
      score: 0,
      tick: 0,
      outcome: undefined as engine.Outcome | undefined,
      ${members}
      step(): void {
        if (input.shoot.pressed) game.score++;
        ${step}
        if (++game.tick < ${ticks}) return;
        game.outcome = { headline: "Time!", won: true, details: [], picture: cover, rankedScore: game.score };
      },
      draw(surface: engine.Surface): void {
        surface.number(game.score, 8, 8);
        ${draw}
      },
    };
    ${start}
    return game;
  },
} satisfies engine.GameDefinition;
`;
  const folder = scratchFolder();
  const all = {
    "game.ts": code,
    "cover.png": toPng(new Canvas(120, 80, "g")),
    "icon.png": toPng(new Canvas(28, 28, "r")),
  };
  writeFolder(folder, new Map(Object.entries({ ...all, ...files }).map(([name, data]) => [name, Buffer.from(data)])));
  const path = join(folder, "game.ts");
  const placeOf = (part) => `${path}:${readFileSync(path, "utf8").split(part)[0].split("\n").length}`;
  return { folder, placeOf };
}

/** The parts of a small game that saves its score, and continues from it. */
export const SAVING = {
  fields: "saveBytes: 5,",
  members: `get revision(): number { return game.score; },
    save: (): Uint8Array => engine.beginSave(1).int32(game.score).finish(),`,
  start: "if (saved) game.score = engine.openSave(saved, 1, (reader) => reader.int32());",
};

/** Code that keeps a board busy for some turns of a loop. */
export const busy = (turns) => `let sum = 0; for (let i = 0; i < ${turns}; i++) sum = (sum + i * i) % 1009;`;
