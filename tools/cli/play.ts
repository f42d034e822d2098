import type { AddressInfo } from "node:net";
import { Command } from "@commander-js/extra-typings";
import open from "open";
import { currentSite, LOOPBACK, serve } from "tools/site/server";
import { wholeNumber } from "./command-line";
import { ADD_OPTION, GAMES_OPTION } from "./lineup-options";
import { openWorkbench } from "./watch-games";

/** A browser keeps saves for each port apart, so the default never changes. */
const USUAL_PORT = 4132;
const PORTS_TRIED = 20;

/** `rifle-range play`, which is also what the bare command does. */
export default new Command("play")
  .description("Open the handheld in a browser (the default)")
  .option(
    "--port <port>",
    `Serve on this port of ${LOOPBACK}, instead of ${USUAL_PORT}`,
    wholeNumber("--port", 0, 65535),
  )
  .option("--no-open", "Only print the address")
  .option(...ADD_OPTION)
  .option(...GAMES_OPTION)
  .action(async ({ port: wanted, ...options }) => {
    const ports = wanted === undefined ? Array.from({ length: PORTS_TRIED }, (_, step) => USUAL_PORT + step) : [wanted];
    const site = await currentSite();
    const workbench = (options.add ?? options.games) === undefined ? undefined : await openWorkbench(site, options);
    const server = await serve(site, ports, workbench);
    const { port } = server.address() as AddressInfo;
    const address = `http://${LOOPBACK}:${port}/`;
    console.log(`Rifle Range Arcade is at ${address} (Ctrl+C stops it)`);
    if (wanted === undefined && port !== USUAL_PORT) {
      console.log(`Port ${USUAL_PORT} is in use. Scores that were saved there do not show on this one.`);
    }
    // The address is printed, so a computer with no browser to open loses nothing.
    if (options.open && process.stdout.isTTY) await open(address).catch(() => undefined);
  });
