import { Command } from "@commander-js/extra-typings";
import { type CompiledWorld, WORLD_FILE } from "games/doctor-lucky/compiler/compile";
import { World } from "games/doctor-lucky/world";
import { Handheld } from "sim/headless/handheld";
import { writeScreens } from "sim/headless/screenshot";
import { loadWorld, printWarnings } from "tools/games/doctor-lucky/load-world";
import { textMap } from "tools/games/doctor-lucky/text-map";

import { refuseOverwrite } from "tools/system/user-files";

/** The quick start has drawn its first turn by this frame. */
const OPENING_FRAMES = 10;

/** What `--json` prints. */
function report({ name, source, warnings }: CompiledWorld): object {
  return {
    name,
    rooms: source.rooms.length,
    items: source.items.length,
    health: source.health,
    neighbourPairs: source.neighbours.flat().length / 2,
    convention: source.convention,
    warnings,
  };
}

/** A world in words: its map, and each room's neighbours and items. */
function describe({ name, source, bytes }: CompiledWorld): string {
  const { doctorName, health, petName, rooms, items, neighbours } = source;
  const world = new World(bytes);
  const listing = rooms.map((room, index) => {
    const here = items.filter((item) => item.room === index).map((item) => `${item.name} (${item.damage})`);
    const holds = here.length > 0 ? `; holds ${here.join(", ")}` : "";
    return `${String(index).padStart(2)} ${room.name}: next to ${neighbours[index].join(", ") || "nothing"}${holds}`;
  });
  return [
    name,
    `Target: ${doctorName}. Health: ${health}. Pet: ${world.hasPet ? petName : "none"}.`,
    `Rooms: ${rooms.length}. Items: ${items.length}. Pairs of neighbours: ${neighbours.flat().length / 2}.`,
    textMap(source, world),
    ...listing,
  ].join("\n");
}

/** The first screen of a quick start in a world, exactly as the handheld draws it. */
function openingScreen({ bytes }: CompiledWorld): Uint16Array {
  return new Handheld({ game: "doctor-lucky", files: { [WORLD_FILE]: bytes } }).run(OPENING_FRAMES).display.pixels;
}

/** `rifle-range world`. */
export default new Command("world")
  .description("Check a Doctor Lucky world file, and draw its map")
  .argument("<file>")
  .option("--json", "Print one JSON object")
  .option("--png <file>", "Write the handheld's screen, with the map, to this file")
  .action((path, { json, png }) => {
    refuseOverwrite(png, [path]);
    const compiled = loadWorld(path);
    if (png !== undefined) writeScreens(png, [openingScreen(compiled)]);
    console.log(json ? JSON.stringify(report(compiled)) : describe(compiled));
    if (!json) printWarnings(path, compiled);
  });
