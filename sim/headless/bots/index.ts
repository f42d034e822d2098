import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PROJECT_ROOT } from "sim/headless/project";
import type { GameBots } from "./bot";
import { masherBots } from "./masher";

/** The bots of a game, from the file named after it. A game with no such file is played by mashing. */
export async function botsOf(id: string): Promise<GameBots> {
  const file = join(PROJECT_ROOT, "sim", "headless", "bots", `${id}.ts`);
  if (!existsSync(file)) return masherBots(id);
  const loaded: { default: GameBots } = await import(pathToFileURL(file).href);
  return loaded.default;
}
