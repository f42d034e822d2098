import { CATALOGUE } from "catalogue";
import { openBoard } from "device/board";
import { Host } from "device/host";

/** Runs at power-on. Everything that this imports is preloaded into flash. */
export default function main(): void {
  new Host(openBoard(), CATALOGUE).start();
}
