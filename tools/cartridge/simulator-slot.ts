import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The file that is the simulator's slot, beside the saves in a folder. */
export function slotFile(savesFolder: string): string {
  return join(savesFolder, "cartridge.bin");
}

/** What tells a simulator build where its slot is. */
export function slotVariables(savesFolder: string): Record<string, string> {
  return { RIFLE_RANGE_CARTRIDGE: slotFile(savesFolder) };
}

/** Puts a cartridge into the simulator's slot. */
export function insertCartridge(savesFolder: string, cartridge: Uint8Array): void {
  mkdirSync(savesFolder, { recursive: true });
  writeFileSync(slotFile(savesFolder), cartridge);
}
