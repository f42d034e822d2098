import type { GameDefinition } from "engine/game";
import { mostSavesBytes, STORAGE_BYTES } from "tools/sdk/saves-size";
import type { FileSet } from "tools/system/folders";

/** The manifest whose definitions become the firmware's nameplate. As it comes, it describes the built-in games. */
export const NAMEPLATE_MANIFEST = "src/device/cartridge/manifest.json";

/** Makes the nameplate in the firmware's sources tell of other games than those. */
export function describeGamesOnNameplate(sources: FileSet, games: readonly GameDefinition[]): void {
  const manifest = JSON.parse(String(sources.get(NAMEPLATE_MANIFEST)));
  // mcconfig makes a C string of a text that starts with "#".
  manifest.defines.cartridge.games = `#${games.map(({ id }) => id).join(",")}`;
  manifest.defines.cartridge.saves_room = Math.max(0, STORAGE_BYTES - mostSavesBytes(games));
  sources.set(NAMEPLATE_MANIFEST, Buffer.from(JSON.stringify(manifest)));
}
