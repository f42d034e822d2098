import { BadWorld, type CompiledWorld, compileWorld, MAX_WORLD_BYTES } from "games/doctor-lucky/compiler/compile";
import { decodeText } from "./user-text";

/** Compiles a world file as it was saved, or throws `BadWorld`. */
export function compileWorldFile(bytes: Uint8Array): CompiledWorld {
  if (bytes.length > MAX_WORLD_BYTES) throw new BadWorld(`the file is over 64 KB (${MAX_WORLD_BYTES} bytes)`);
  return compileWorld(decodeText(bytes));
}
