/** The SDK pastes paths into makefiles and shell commands with no quotes, so only these characters are safe. */
const UNSAFE_CHARACTER = /[^\p{L}\p{M}\p{N}_\-./+@~]/u;

/** On Windows the SDK takes a path in the system's code page and lists its folder as UTF-8, which agree only on ASCII. */
const UNSAFE_ON_WINDOWS = /[^\w\-./\\+@~]/u;

/** Why the SDK's makefiles cannot take a path, if they cannot. */
export function objectionToPath(path: string): string | undefined {
  const isWindows = process.platform === "win32";
  const character = (
    isWindows ? path.replace(/^[A-Za-z]:/, "").match(UNSAFE_ON_WINDOWS) : path.match(UNSAFE_CHARACTER)
  )?.[0];
  if (character === undefined) return undefined;
  return `the SDK's makefiles cannot take the ${character === " " ? "space" : JSON.stringify(character)} in "${path}"`;
}
