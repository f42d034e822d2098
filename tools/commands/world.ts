import type { CAC } from "cac";
import { World } from "games/doctor-lucky/world";
import { Handheld } from "sim/headless/handheld";
import { writeScreens } from "sim/headless/screenshot";
import { type CompiledWorld, WORLD_FILE } from "sim/worlds/compile";
import { textOption } from "tools/command-line";
import { textMap } from "tools/lucky/text-map";
import { loadWorld, printWarnings } from "tools/worlds/load";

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

/** Adds `rifle-range world`. */
export function addWorldCommand(cli: CAC): void {
  cli
    .command("world <file>", "Check a Doctor Lucky world file, and draw its map")
    .option("--json", "Print one JSON object")
    .option("--png <file>", "Write the handheld's screen, with the map, to this file")
    .action((file: string | number, switches: { json?: boolean }) => {
      const path = String(file);
      const world = loadWorld(path);
      const png = textOption(cli, "png");
      if (png !== undefined) writeScreens(png, [openingScreen(world)]);
      console.log(switches.json ? JSON.stringify(report(world)) : describe(world));
      if (!switches.json) printWarnings(path, world);
    });
}
