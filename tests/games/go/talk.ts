import { GtpEngine } from "tools/games/go/engine";

/** The responses to some lines, without their blank lines. */
export function talk(...lines) {
  const engine = new GtpEngine(1, "1.2.3");
  return lines.map((line) => engine.respond(line).trim());
}
