import { BadFile } from "sim/soft/json-file";
import { formatReplay } from "sim/soft/replay";
import { MAX_REPLAY_BYTES, parseReplay } from "sim/soft/replay-file";
import { formatSavesFile, mergeSaves, parseSavesFile } from "sim/soft/saves-file";
import { type FileKind, kindOf, UNKNOWN_KIND } from "./file-kind";
import { download, element, refuse, say } from "./page";
import type { Player } from "./player";
import type { WebConsole } from "./web-console";
import type { WorldPicker } from "./world-picker";

const REFUSALS: Readonly<Record<FileKind, string>> = {
  world: "was not loaded",
  recording: "is not a recording",
  saves: "is not a file of saves, and nothing was changed",
};

/** The files that the page gives and takes: recordings, saves and worlds. */
export class Files {
  /** Takes the parts that files go to and come from. */
  constructor(
    private readonly handheld: WebConsole,
    private readonly player: Player,
    private readonly worlds: WorldPicker,
  ) {}

  /** Waits for the page's buttons, and for a file to be dropped. */
  listen(): void {
    element("record", HTMLButtonElement).addEventListener("click", () => this.saveRecording());
    element("download-saves", HTMLButtonElement).addEventListener("click", () => this.downloadSaves());
    for (const kind of ["world", "recording", "saves"] as const) {
      const chooser = element(`${kind}-file`, HTMLInputElement);
      element(`choose-${kind}`, HTMLButtonElement).addEventListener("click", () => chooser.click());
      chooser.addEventListener("change", async () => {
        await this.open(chooser.files?.[0], kind);
        // Or the same file, once mended, could not be chosen again.
        chooser.value = "";
      });
    }
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.open(event.dataTransfer?.files[0], undefined);
    });
  }

  /** Takes a file, or says what is wrong with it and changes nothing. */
  private async open(file: File | undefined, wanted: FileKind | undefined): Promise<void> {
    if (file === undefined) return;
    let kind = wanted;
    try {
      const bytes = new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer());
      kind ??= kindOf(bytes);
      if (kind === undefined) refuse(`${file.name} ${UNKNOWN_KIND}`);
      else if (kind === "world") await this.worlds.choose(bytes);
      else if (kind === "saves") await this.loadSaves(bytes);
      else this.playRecording(file.name, bytes);
    } catch (error) {
      const refusal = kind === undefined ? "could not be read" : REFUSALS[kind];
      refuse(`${file.name} ${refusal}: ${error instanceof Error ? error.message : error}`);
    }
  }

  /** Hands the user the latest game as a replay file. */
  private saveRecording(): void {
    const { recording } = this.handheld;
    if (recording === undefined) {
      refuse("Start a game first: a recording holds the latest game.");
      return;
    }
    const name = `${recording.game}-replay.json`;
    download(name, formatReplay(recording));
    say(`To play it again, drop it on this page, or run: rifle-range replay ${name}`);
  }

  /** Pauses the viewer's own game, and plays a recording. */
  private playRecording(name: string, bytes: Uint8Array): void {
    const replay = parseReplay(bytes, this.handheld.lineup.games);
    this.handheld.send([0, "SUSPEND"]);
    this.player.play(replay);
    say(`Playing ${name}. Space pauses, and Esc stops. Your own saves are untouched.`);
  }

  /** Hands the user everything that is stored, the game in progress included. */
  private downloadSaves(): void {
    this.handheld.send([0, "SUSPEND"]);
    const saves = this.handheld.store.snapshot();
    if (saves.size === 0) {
      refuse("Nothing is stored in this browser yet.");
      return;
    }
    download("rifle-range-saves.json", formatSavesFile({ saves, world: this.worlds.file }));
    say("Load that file in any other browser to bring your scores and games along.");
  }

  /** Adds a file's saves to this browser's. */
  private async loadSaves(bytes: Uint8Array): Promise<void> {
    const { handheld, worlds } = this;
    const { saves, world } = parseSavesFile(bytes);
    handheld.send([0, "SUSPEND"]);
    const merged = mergeSaves(handheld.store.snapshot(), saves, handheld.lineup.games, ({ title }) =>
      confirm(`This browser and the file each have an unfinished game of ${title}. Replace this browser's?`),
    );
    if (!handheld.store.setAll(merged)) throw new BadFile("this browser's storage is full or unavailable");
    if (world !== undefined && worlds.file === undefined) await worlds.choose(world);
    handheld.restart();
    say("The file's scores and games have been added to this browser's.");
  }
}
