import { formatReplay } from "sim/soft/replay";
import { MAX_REPLAY_BYTES, parseReplay } from "sim/soft/replay-file";
import { type FileKind, kindOf, UNKNOWN_KIND } from "./file-kind";
import { download, element, refuse, say } from "./page";
import type { Player } from "./player";
import { SavesTransfer } from "./saves-transfer";
import type { WebConsole } from "./web-console";
import type { WorldPicker } from "./world-picker";

const REFUSALS: Readonly<Record<FileKind, string>> = {
  world: "was not loaded",
  recording: "is not a recording",
  saves: "is not a file of saves, and nothing was changed",
};

/** The files that the page gives and takes: recordings, saves and worlds. */
export class Files {
  private readonly saves: SavesTransfer;

  /** Takes the parts that files go to and come from. */
  constructor(
    private readonly handheld: WebConsole,
    private readonly player: Player,
    private readonly worlds: WorldPicker,
  ) {
    this.saves = new SavesTransfer(handheld, worlds);
  }

  /** Waits for the page's buttons, and for a file to be dropped. */
  listen(): void {
    element("record", HTMLButtonElement).addEventListener("click", () => this.saveRecording());
    element("download-saves", HTMLButtonElement).addEventListener("click", () => this.saves.download());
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
      else if (kind === "saves") await this.saves.load(bytes);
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
}
