import type { GeneratedFiles } from "tools/art/generate";
import { loadWorld, MANSION_PATH } from "./load-world";

const BYTES_PER_LINE = 24;

/** The module that holds the default world. */
export function generateMansion(): GeneratedFiles {
  const { bytes } = loadWorld(MANSION_PATH);
  const lines = Array.from({ length: Math.ceil(bytes.length / BYTES_PER_LINE) }, (_, line) =>
    bytes.subarray(line * BYTES_PER_LINE, (line + 1) * BYTES_PER_LINE).join(", "),
  );
  const source = `// Made by \`npm run assets\` from assets/worlds/mansion.txt. Change that, not this.

/** The default world, compiled. */
// biome-ignore format: generated
export const MANSION: Uint8Array = new Uint8Array([
  ${lines.join(",\n  ")},
]);
`;
  return new Map([["src/games/doctor-lucky/mansion.ts", source]]);
}
