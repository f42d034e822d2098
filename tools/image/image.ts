import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { projectVersion } from "sim/headless/project";
import type { CheckedBoard } from "tools/boards/board";
import { builtPart } from "tools/site/built-part";
import type { FileSet } from "tools/system/folders";
import { UserError } from "tools/system/user-error";
import { GENERATOR, INSTALLER_FOLDER, installManifest, installPage, type Offer } from "./install-page";

/** The parts by their names in ESP-IDF's flasher_args.json. They stay apart, because the saves lie between them. */
const PART_FILES = {
  bootloader: "bootloader.bin",
  "partition-table": "partition-table.bin",
  app: "application.bin",
} as const;

/** What this needs of that file. */
type FlasherArgs = Record<keyof typeof PART_FILES, { offset: string; file: string }> & {
  extra_esptool_args: { chip: string };
};

/** Refuses a folder that holds anything but an earlier install page, since files in it would be replaced. */
export function requireOwnFolder(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats === undefined || (stats.isDirectory() && readdirSync(folder).every((name) => name.startsWith(".")))) return;
  const page = join(folder, "index.html");
  if (existsSync(page) && readFileSync(page, "utf8").includes(GENERATOR)) return;
  throw new UserError(`${folder} holds other things. Give --out a new or empty folder, or one that "image" wrote.`);
}

/** The install page's folder, as it is put together. */
export class InstallFolder {
  private readonly files: FileSet = new Map();
  private readonly offers: Offer[] = [];

  /** Takes a board's firmware from ESP-IDF's build folder. */
  addBoard({ id: boardId, name, description }: CheckedBoard, buildFolder: string): void {
    // Every board of the user's own has the same id.
    const id = this.offers.some((offer) => offer.id === boardId) ? `${boardId}-${this.offers.length + 1}` : boardId;
    const flasher: FlasherArgs = JSON.parse(readFileSync(join(buildFolder, "flasher_args.json"), "utf8"));
    const parts = (Object.keys(PART_FILES) as (keyof typeof PART_FILES)[]).map((part) => {
      const path = `${id}/${PART_FILES[part]}`;
      this.files.set(path, readFileSync(join(buildFolder, flasher[part].file)));
      return { path, offset: Number(flasher[part].offset) };
    });
    const offer = { id, name, description, chip: flasher.extra_esptool_args.chip, parts };
    this.files.set(`${id}/manifest.json`, Buffer.from(installManifest(offer, projectVersion())));
    this.offers.push(offer);
  }

  /** All of its files, for a firmware with games of these titles. */
  async finish(titles: readonly string[]): Promise<FileSet> {
    for (const [name, bytes] of await builtPart("installer")) this.files.set(`${INSTALLER_FOLDER}/${name}`, bytes);
    return this.files.set("index.html", Buffer.from(installPage(this.offers, titles)));
  }
}
