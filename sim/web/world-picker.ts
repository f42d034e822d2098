import { WORLD_FILE } from "games/doctor-lucky/world";
import { fromBase64, toBase64 } from "sim/soft/replay";
import { element, refuse, say } from "./page";

/** Where the user's world file is kept as it came, so that a saved game can be continued on the next visit. */
const STORAGE_KEY = "rifle-range-world";

/** Keeps the world that the user chose for Doctor Lucky. */
export class WorldPicker {
  /** The chosen world's file, as it came. */
  file: Uint8Array | undefined = undefined;
  private readonly resetButton = element("default-world", HTMLButtonElement);

  /** Works on the files that games can read. */
  constructor(private readonly files: Map<string, Uint8Array>) {
    this.resetButton.addEventListener("click", () => this.reset());
  }

  /** Brings back the last visit's world. */
  async restore(): Promise<void> {
    try {
      const kept = localStorage.getItem(STORAGE_KEY);
      if (kept !== null) await this.use(fromBase64(kept));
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
    await this.use(file);
    this.keep(toBase64(file));
  }

  /** Makes a file the world of the next game. */
  private async use(file: Uint8Array): Promise<void> {
    const { compileWorldFile } = await import("sim/soft/world-file");
    const { name, bytes, warnings } = compileWorldFile(file);
    this.file = file;
    this.files.set(WORLD_FILE, bytes);
    this.resetButton.hidden = false;
    say([`New games of Doctor Lucky are played in ${name}.`, ...warnings.map((text) => `Warning: ${text}.`)].join(" "));
  }

  /** Goes back to the default mansion. */
  private reset(): void {
    this.file = undefined;
    this.files.delete(WORLD_FILE);
    this.resetButton.hidden = true;
    this.keep(undefined);
    say("New games of Doctor Lucky are played in the default mansion.");
  }

  /** Stores a world file for the next visit, or forgets it. */
  private keep(text: string | undefined): void {
    try {
      if (text === undefined) localStorage.removeItem(STORAGE_KEY);
      else localStorage.setItem(STORAGE_KEY, text);
    } catch {
      // The arcade tells the player of a lack of storage, and the world still lasts for this visit.
    }
  }
}
