import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";

const ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text of a file that a user saved: a world, a replay, a manifest. */
export function decodeText(bytes: Uint8Array): string {
  // The detector spells two of the names with a hyphen that the decoder's standard leaves out.
  return legacyHookDecode(bytes, detect(bytes, { detectEncodings: ENCODINGS }).encoding?.replace("16-", "16"));
}
