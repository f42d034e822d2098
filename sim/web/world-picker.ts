import { BadWorld, compileWorld, MAX_WORLD_BYTES, WORLD_FILE } from "games/doctor-lucky/compiler/compile";
import { fromBase64, toBase64 } from "sim/soft/replay";
import { element, say } from "./page";

/** Where the user's world file is kept as it came, so that a saved game can be continued on the next visit. */
const STORAGE_KEY = "rifle-range-world";

/** Lets the user drop or choose a world for Doctor Lucky. */
export class WorldPicker {
  private readonly resetButton = element("default-world", HTMLButtonElement);

  /** Puts the world among the files that games can read. */
  constructor(private readonly files: Map<string, Uint8Array>) {}

  /** Brings back the last visit's world, and waits for another. */
  listen(): void {
    const chooser = element("world-file", HTMLInputElement);
    element("choose-world", HTMLButtonElement).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      await this.load(chooser.files?.[0]);
      // Or the same file, once mended, could not be chosen again.
      chooser.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.load(event.dataTransfer?.files[0]);
    });
    this.resetButton.addEventListener("click", () => this.reset());
    try {
      const kept = localStorage.getItem(STORAGE_KEY);
      if (kept !== null) this.use(fromBase64(kept));
    } catch {
      // With no storage, or nothing usable in it, the default mansion stands.
    }
  }

  /** Takes a file, or says what is wrong with it and keeps the world as it was. */
  private async load(file: File | undefined): Promise<void> {
    if (file === undefined) return;
    try {
      const bytes = new Uint8Array(await file.slice(0, MAX_WORLD_BYTES + 1).arrayBuffer());
      this.use(bytes);
      this.keep(toBase64(bytes));
    } catch (error) {
      say(`${file.name}: ${error instanceof BadWorld ? error.message : "it could not be read"}`);
    }
  }

  /** Makes a file the world of the next game. */
  private use(file: Uint8Array): void {
    const { name, bytes, warnings } = compileWorld(file);
    this.files.set(WORLD_FILE, bytes);
    this.resetButton.hidden = false;
    say([`New games of Doctor Lucky are played in ${name}.`, ...warnings.map((text) => `Warning: ${text}.`)].join(" "));
  }

  /** Goes back to the default mansion. */
  private reset(): void {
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
