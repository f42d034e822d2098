import type { CompiledWorld } from "games/doctor-lucky/compiler/compile";
import { WORLD_FILE } from "games/doctor-lucky/world";
import { fromBase64, toBase64 } from "sim/soft/replay";
import { element, refuse, say } from "./page";

/** Where the user's world file is kept as it came, so that a saved game can be continued on the next visit. */
const STORAGE_KEY = "rifle-range-world";

/** A world file as it came, and what it compiles to. */
export interface World extends CompiledWorld {
  readonly file: Uint8Array;
}

/** Compiles a world file, or throws. The compiler is fetched only when it is first needed. */
export async function openWorld(file: Uint8Array): Promise<World> {
  const { compileWorldFile } = await import("sim/soft/world-file");
  return { ...compileWorldFile(file), file };
}

/** Stores a world for the next visit, or with none forgets it. It throws if the storage will not take that. */
export function storeWorld(world: World | undefined): void {
  if (world === undefined) localStorage.removeItem(STORAGE_KEY);
  else localStorage.setItem(STORAGE_KEY, toBase64(world.file));
}

/** Says where Doctor Lucky is played. */
export function describeWorld(world: World | undefined): string {
  const warnings = (world?.warnings ?? []).map((text) => `Warning: ${text}.`);
  return [`New games of Doctor Lucky are played in ${world?.name ?? "the default mansion"}.`, ...warnings].join(" ");
}

/** Keeps the world that the user chose for Doctor Lucky. */
export class WorldPicker {
  /** The chosen world, or undefined for the default mansion. */
  world: World | undefined = undefined;
  private readonly resetButton = element("default-world", HTMLButtonElement);

  /** Works on the files that games can read. */
  constructor(private readonly files: Map<string, Uint8Array>) {
    this.resetButton.addEventListener("click", () => this.keep(undefined));
  }

  /** Brings back the last visit's world. */
  async restore(): Promise<void> {
    try {
      const kept = localStorage.getItem(STORAGE_KEY);
      if (kept === null) return;
      this.use(await openWorld(fromBase64(kept)));
      say(describeWorld(this.world));
    } catch (error) {
      // With no storage at all the arcade says so itself.
      if (error instanceof DOMException) return;
      refuse(
        `Your world was not loaded: ${error instanceof Error ? error.message : error}. Mend it and choose it again.`,
      );
    }
  }

  /** Takes a world file and keeps it. If it is not one, this throws, and the world stays as it was. */
  async choose(file: Uint8Array): Promise<void> {
    this.keep(await openWorld(file));
  }

  /** Makes a world, or the default mansion, that of the next game. */
  use(world: World | undefined): void {
    this.world = world;
    if (world === undefined) this.files.delete(WORLD_FILE);
    else this.files.set(WORLD_FILE, world.bytes);
    this.resetButton.hidden = world === undefined;
  }

  /** Uses a world, says so, and stores it for the next visit. */
  private keep(world: World | undefined): void {
    this.use(world);
    say(describeWorld(world));
    try {
      storeWorld(world);
    } catch {
      // The arcade tells the player of a lack of storage, and the world still lasts for this visit.
    }
  }
}
