import type { GameDefinition } from "engine/game";
import type { Surface } from "engine/surface";
import {
  type CartridgeHeader,
  CHECKSUM_AT,
  hasCartridgeMark,
  LENGTH_AT,
  type Nameplate,
  numberAt,
  objectionToCartridge,
  readHeader,
  slotBytesOf,
} from "./cartridge-format";
import { confinedGame, type ListedGame, listedGame } from "./cartridge-game";

const DAMAGED = "The cartridge is damaged, or the cable was pulled while it was sent. Send it again.";
const REMOVAL = "You can remove the cartridge in Settings. Your saves are safe.";

/** A host's place for one cartridge. */
export interface CartridgeSlot {
  /** All of the slot, which may hold anything. */
  readonly bytes: Uint8Array;
  /** What the firmware says of itself. */
  readNameplate(): Nameplate;
  /** The CRC-32 of a part of the slot. */
  checksum(start: number, end: number): number;
  /** Runs the cartridge's module, and returns its default export. */
  load(header: CartridgeHeader): GameDefinition;
  /** Told that the arcade has let go of everything that came from the cartridge. */
  unload(): void;
  /** Empties the slot. Returns false if that failed. */
  erase(): boolean;
}

/** The arcade's side of the slot. No code of a cartridge runs until the player chooses it, so none can spoil a boot. */
export class CartridgePort {
  /** The cartridge's game, if there is one that can be played. */
  listing: ListedGame | undefined = undefined;
  /** Whether the slot holds anything that the player may want to remove. */
  isOccupied = false;
  /** Whether the cartridge's code is in memory. */
  isLoaded = false;
  /** Why the cartridge cannot be played, until the player has been told. */
  private news: string | undefined = undefined;

  /** Looks at what is in the slot. */
  constructor(
    private readonly slot: CartridgeSlot,
    surface: Surface,
  ) {
    this.isOccupied = hasCartridgeMark(slot.bytes);
    if (!this.isOccupied) return;
    try {
      const header = readHeader(slot.bytes);
      this.news = header && this.isWhole(header) ? objectionToCartridge(header.label, slot.readNameplate()) : DAMAGED;
      if (header === undefined || this.news !== undefined) return;
      // An icon that cannot be drawn must throw here, and not in every frame of the launcher.
      surface.picture(header.label.icon, 0, 0);
      this.listing = listedGame(header.label, surface);
    } catch {
      this.news = DAMAGED;
    }
  }

  /** What is left of the storage when the saves of the built-in games and of this cartridge are all at their longest. */
  get spareStorageBytes(): number {
    return this.slot.readNameplate().savesRoom - this.header.label.storageBytes;
  }

  /** Why the cartridge cannot be played. It answers once. */
  takeNews(): string | undefined {
    const { news } = this;
    this.news = undefined;
    return news && `${news} ${REMOVAL}`;
  }

  /** Runs the listed cartridge's code, and returns its game. Whatever that code throws is thrown on. */
  load(): GameDefinition {
    const { header } = this;
    this.isLoaded = true;
    return confinedGame(header.label, this.slot.load(header));
  }

  /** Gives back the cartridge's memory. */
  unload(): void {
    this.isLoaded = false;
    this.slot.unload();
  }

  /** Empties the slot. Returns false if that failed. */
  erase(): boolean {
    if (!this.slot.erase()) return false;
    this.isOccupied = false;
    this.listing = undefined;
    return true;
  }

  /** The listed cartridge's header. It is read again each time, so that it takes no memory from the built-in games. */
  private get header(): CartridgeHeader {
    return readHeader(this.slot.bytes) as CartridgeHeader;
  }

  /** Whether all of the cartridge is there, as it was made. */
  private isWhole(header: CartridgeHeader): boolean {
    const { slot } = this;
    if (slotBytesOf(header) > slot.bytes.length) return false;
    return slot.checksum(LENGTH_AT, header.length) === numberAt(slot.bytes, CHECKSUM_AT);
  }
}
