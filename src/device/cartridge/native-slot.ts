import {
  CARTRIDGE_NAME,
  type CartridgeHeader,
  type Nameplate,
  readHeader,
  readNameplate,
  workingCopyAt,
} from "arcade/cartridge-format";
import type { CartridgeSlot } from "arcade/cartridge-port";
import type { GameDefinition } from "engine/game";
import * as engine from "rifle-range/engine";
import { countKeys, releaseKeys } from "./keys";

/** The XS compiler binds these calls to the C functions of those names. */
declare function native(name: string): (...values: number[]) => unknown;

/** A realm with globals of its own, which are only the language's, and with no modules but those that it is given. */
declare const Compartment: new (options: {
  modules: Record<string, { namespace: object } | { archive: unknown; path: string }>;
  resolveHook(name: string): string;
}) => { importNow(name: string): { default: GameDefinition } };

/** The public engine. The linker keeps a constant in flash, where it would give the import itself room in the heap. */
const ENGINE = engine;

/** The firmware's cartridge slot. There can be only one. */
export class NativeSlot implements CartridgeSlot {
  readonly bytes = new Uint8Array(native("xs_slot_open").call(undefined) as ArrayBuffer);
  /** Whether a cartridge has been left, and `tidy` has yet to free its keys. */
  needsTidying = false;
  private keysBeforeLoad = 0;

  /** Opens the slot. `onLoad` is told the game's id just before a cartridge's code first runs. */
  constructor(private readonly onLoad: (id: string) => void) {}

  readNameplate(): Nameplate {
    return readNameplate(new Uint8Array(native("xs_slot_nameplate").call(undefined) as ArrayBuffer)) as Nameplate;
  }

  checksum(start: number, end: number): number {
    return native("xs_slot_checksum").call(undefined, start, end) as number;
  }

  load(header: CartridgeHeader): GameDefinition {
    this.onLoad(header.label.id);
    this.keysBeforeLoad ||= countKeys();
    const archive = native("xs_slot_map_archive").call(
      undefined,
      header.archiveAt,
      header.length,
      workingCopyAt(header),
    );
    if (archive === undefined) throw new Error("the cartridge's code could not be made ready");
    const modules = {
      "rifle-range/engine": { namespace: ENGINE },
      [CARTRIDGE_NAME]: { archive, path: CARTRIDGE_NAME },
    };
    return new Compartment({ modules, resolveHook: (name) => name }).importNow(CARTRIDGE_NAME).default;
  }

  unload(): void {
    this.needsTidying = true;
  }

  /** Frees the keys of the cartridge that was left. Call it between frames, when nothing of it can be on the stack. */
  tidy(): void {
    this.needsTidying = false;
    if (this.keysBeforeLoad > 0) releaseKeys(this.keysBeforeLoad);
  }

  erase(): boolean {
    return native("xs_slot_erase").call(undefined) as boolean;
  }

  /** The cartridge's sheet of pictures, if that is what a name means. Its bytes stay in flash. */
  sheet(name: string): Uint8Array | undefined {
    const header = name === CARTRIDGE_NAME ? readHeader(this.bytes) : undefined;
    return header && this.bytes.subarray(header.sheetAt, header.archiveAt);
  }
}
