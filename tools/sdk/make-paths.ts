/** The SDK pastes paths into makefiles and shell commands with no quotes, so only these characters are safe. */
const UNSAFE_CHARACTER = /[^\p{L}\p{M}\p{N}_\-./+@~]/u;

/** Why the SDK's makefiles cannot take a path, if they cannot. */
export function objectionToPath(path: string): string | undefined {
  const plain = process.platform === "win32" ? path.replace(/^[A-Za-z]:/, "").replaceAll("\\", "/") : path;
  const character = plain.match(UNSAFE_CHARACTER)?.[0];
  if (character === undefined) return undefined;
  return `the SDK's makefiles cannot take the ${character === " " ? "space" : JSON.stringify(character)} in "${path}"`;
}
