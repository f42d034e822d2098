import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tests/support/cli";
import { openWorkbench } from "tools/cli/watch-games";
import { expect, it, onTestFinished, vi } from "vitest";
import { ALL } from "./features";
import { SMALL_GAME } from "./small-game";
import { layer, png, save, tag, tileset, tmx } from "./support";

it("play --add builds again when a map, or a tileset or an image outside the game's folder, is saved", async () => {
  const folder = join(scratchFolder(), "game");
  const level = (cells) => tmx({}, tag("tileset", { firstgid: 1, source: "../shared.tsx" }), layer(cells));
  const files = { "game.ts": SMALL_GAME, "../shared.tsx": "<tileset", "../tiles.png": png(16, 8), "index.html": "" };
  save(level(ALL), files, folder);
  const workbench = await openWorkbench(folder, { games: "none", add: [folder] });
  onTestFinished(() => workbench.onClose());
  const show = vi.spyOn(workbench, "show");
  const sheets = new Set();
  for (const [name, content] of [
    ["../shared.tsx", tileset()],
    ["../tiles.png", png(16, 8, (x, y) => [0, 16 * x, 16 * y, 255])],
    ["level.tmx", level(ALL.toReversed())],
  ]) {
    show.mockClear();
    // The watcher does not say when it has begun to watch a file.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    writeFileSync(join(folder, name), content);
    await vi.waitFor(() => expect(show).toHaveBeenCalled(), { timeout: 60_000 });
    const { added, typeErrors } = show.mock.lastCall[0].lineup;
    expect(typeErrors).toEqual([]);
    sheets.add(added[0].sheet);
  }
  expect(sheets.size).toBe(3);
});
