import type { AddressInfo } from "node:net";
import type { CAC } from "cac";
import open from "open";
import { wholeOption } from "tools/command-line";
import { currentSite, LOOPBACK, serve } from "tools/site-server";

/** A browser keeps saves for each port apart, so the default never changes. */
const USUAL_PORT = 4132;
const PORTS_TRIED = 20;

/** Adds `rifle-range play`, which is also what the bare command does. */
export function addPlayCommand(cli: CAC): void {
  cli
    .command("play", "Open the handheld in a browser (the default)")
    .alias("!")
    .option("--port <port>", `Serve on this port of ${LOOPBACK}, instead of ${USUAL_PORT}`)
    .option("--no-open", "Only print the address")
    .action(async (switches: { open: boolean }) => {
      const wanted = wholeOption(cli, "port", 0, 65535);
      const ports =
        wanted === undefined ? Array.from({ length: PORTS_TRIED }, (_, step) => USUAL_PORT + step) : [wanted];
      const { port } = (await serve(await currentSite(), ports)).address() as AddressInfo;
      const address = `http://${LOOPBACK}:${port}/`;
      console.log(`Rifle Range Arcade is at ${address} (Ctrl+C stops it)`);
      if (wanted === undefined && port !== USUAL_PORT) {
        console.log(`Port ${USUAL_PORT} is in use. Scores that were saved there do not show on this one.`);
      }
      // The address is printed, so a computer with no browser to open loses nothing.
      if (switches.open && process.stdout.isTTY) await open(address).catch(() => undefined);
    });
}
