// The bytes that the tools, the page and the firmware agree on. docs/cartridges.md shows them as tables.
import type { Ranking } from "engine/game";
import type { Picture } from "engine/picture";

/** Goes up whenever the engine or the list of built-ins gains something. A firmware plays its own and all earlier ones. */
export const ENGINE_VERSION = 1;

/** The slot's size on every board, and the size in which its flash is erased. */
export const SLOT_BYTES = 256 * 1024;
export const SECTOR_BYTES = 4096;

/** What a cartridge calls its one sheet of pictures, and its one module. */
export const CARTRIDGE_NAME = "cartridge";

/** A header is this mark, and then four numbers of 32 bits with the low byte first. */
export const CARTRIDGE_MARK = "RRCART01";
export const CHECKSUM_AT = 8;
export const LENGTH_AT = 12;
export const LABEL_LENGTH_AT = 16;
export const SHEET_LENGTH_AT = 20;
export const HEADER_BYTES = 24;

/** A nameplate is this mark, XS's version in two bytes, the engine's and the room for saves in two each, and the ids. */
const NAMEPLATE_MARK = "Rifle Range 01";
const XS_VERSION_AT = 14;
const ENGINE_VERSION_AT = 16;
const SAVES_ROOM_AT = 18;
const GAMES_AT = 20;
export const NAMEPLATE_BYTES = 512;

/** A mode, without the code that writes its scores. */
export interface LabelledMode {
  readonly id: string;
  readonly name: string;
  readonly best?: Ranking["best"];
  /** Whether the game writes these scores in a way of its own. */
  readonly hasFormat?: boolean;
}

/** What can be known of a cartridge without running it. */
export interface CartridgeLabel {
  readonly id: string;
  readonly title: string;
  /** The `ENGINE_VERSION` that it was made with. */
  readonly engine: number;
  /** The version of XS whose bytecode it holds, such as "17.8". */
  readonly xs: string;
  /** The most that all of its scores and saves can take of the board's storage. */
  readonly storageBytes: number;
  readonly saveBytes?: number;
  readonly icon: Picture;
  readonly modes: readonly LabelledMode[];
}

/** A cartridge's label, and where its other parts start and end. */
export interface CartridgeHeader {
  readonly label: CartridgeLabel;
  readonly sheetAt: number;
  readonly archiveAt: number;
  readonly length: number;
}

/** What a firmware says of itself, at a fixed place in its image. */
export interface Nameplate {
  readonly xs: string;
  readonly engine: number;
  /** What the built-in games leave of the storage when all their saves are at their longest. */
  readonly savesRoom: number;
  /** The ids of the built-in games. */
  readonly games: readonly string[];
}

/** The ASCII text in some bytes, up to the first zero. */
function textIn(bytes: Uint8Array, start: number, end: number): string {
  let text = "";
  for (let at = start; at < end && bytes[at]; at++) text += String.fromCharCode(bytes[at]);
  return text;
}

/** The number at a place in some bytes, with the low byte first. */
export function numberAt(bytes: Uint8Array, at: number, size = 4): number {
  let value = 0;
  for (let index = size - 1; index >= 0; index--) value = value * 256 + bytes[at + index];
  return value;
}

/** Whether a slot starts as a cartridge does. Any other counts as empty. */
export function hasCartridgeMark(slot: Uint8Array): boolean {
  return textIn(slot, 0, CHECKSUM_AT) === CARTRIDGE_MARK;
}

/** Reads a header from a cartridge's first sector, if it has one. Only the checksum says whether the rest is whole. */
export function readHeader(slot: Uint8Array): CartridgeHeader | undefined {
  const sheetAt = HEADER_BYTES + numberAt(slot, LABEL_LENGTH_AT);
  const archiveAt = sheetAt + numberAt(slot, SHEET_LENGTH_AT);
  const length = numberAt(slot, LENGTH_AT);
  if (!hasCartridgeMark(slot) || !(sheetAt <= SECTOR_BYTES && archiveAt < length)) return undefined;
  try {
    const label: CartridgeLabel = JSON.parse(textIn(slot, HEADER_BYTES, sheetAt));
    const hasTexts = [label.id, label.title, ...label.modes.map(({ id }) => id)].every(
      (text) => typeof text === "string",
    );
    return hasTexts ? { label, sheetAt, archiveAt, length } : undefined;
  } catch {
    return undefined;
  }
}

/** Where the firmware keeps its working copy of a cartridge's code: from the first sector after the cartridge. */
export function workingCopyAt({ length }: Pick<CartridgeHeader, "length">): number {
  return Math.ceil(length / SECTOR_BYTES) * SECTOR_BYTES;
}

/** What a cartridge takes of the slot, with that copy. */
export function slotBytesOf(header: Pick<CartridgeHeader, "length" | "archiveAt">): number {
  return workingCopyAt(header) + header.length - header.archiveAt;
}

/** Reads a nameplate, if the bytes are one. */
export function readNameplate(bytes: Uint8Array): Nameplate | undefined {
  if (textIn(bytes, 0, XS_VERSION_AT) !== NAMEPLATE_MARK) return undefined;
  return {
    xs: `${bytes[XS_VERSION_AT]}.${bytes[XS_VERSION_AT + 1]}`,
    engine: numberAt(bytes, ENGINE_VERSION_AT, 2),
    savesRoom: numberAt(bytes, SAVES_ROOM_AT, 2),
    games: textIn(bytes, GAMES_AT, NAMEPLATE_BYTES).split(","),
  };
}

/** Why a firmware cannot play a cartridge, and what to do, in whole sentences. Undefined if it can. */
export function objectionToCartridge(label: CartridgeLabel, firmware: Nameplate): string | undefined {
  const { title, id } = label;
  if (label.engine > firmware.engine) return `${title} needs a newer arcade. Update the handheld's firmware first.`;
  if (label.xs !== firmware.xs) {
    return (
      `${title} was packed for version ${label.xs} of the XS engine, and this firmware has ${firmware.xs}. ` +
      "It must be packed with the same Moddable SDK as the firmware, and sent again."
    );
  }
  if (firmware.games.includes(id)) {
    return `${title} has the id "${id}", which belongs to a built-in game. Its maker must give it another.`;
  }
  if (label.storageBytes <= firmware.savesRoom) return undefined;
  return (
    `The saves of ${title} need up to ${label.storageBytes} bytes, and the built-in games leave ${firmware.savesRoom}. ` +
    "Use a firmware with fewer games, or ask its maker for smaller saves."
  );
}
