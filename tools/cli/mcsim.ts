import { once } from "node:events";
import { resolve } from "node:path";
import { Command } from "@commander-js/extra-typings";
import { makeCartridge } from "tools/cartridge/make-cartridge";
import { insertCartridge } from "tools/cartridge/simulator-slot";
import { ALSA_REMEDY, canBuildWithAlsa, withAlsa } from "tools/sdk/alsa";
import { defaultSavesFolder, openInMcsim } from "tools/sdk/mcsim";
import { requireSdk } from "tools/sdk/sdk";
import { ARCADE_APP, buildForSimulator } from "tools/sdk/simulator-build";
import { sourcesWith } from "tools/sdk/sources";
import { UserError } from "tools/system/user-error";
import { ADD_OPTION, GAMES_OPTION, openLineup } from "./lineup-options";
import { filesOfWorldOption, WORLD_OPTION } from "./world-option";

/** `rifle-range mcsim`. */
export default new Command("mcsim")
  .description("Build the firmware and open it in Moddable's simulator")
  .option("--saves <folder>", "Keep the saves in this folder (Linux)")
  .option("--cartridge <folder>", "Put the game in this folder into the cartridge slot, where it stays")
  .option(...WORLD_OPTION)
  .option(...ADD_OPTION)
  .option(...GAMES_OPTION)
  .action(async (options) => {
    const files = filesOfWorldOption(options.world);
    const lineup = await openLineup(options);
    const sdk = requireSdk();
    const isLinux = process.platform === "linux";
    if (isLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new UserError('mcsim needs a desktop, and DISPLAY is not set. "rifle-range replay" needs none.');
    }
    const saves = resolve(options.saves ?? defaultSavesFolder());
    if (options.cartridge) insertCartridge(saves, await makeCartridge(sdk, { folder: options.cartridge }));
    const sources = await sourcesWith({ files, lineup });
    const hasAlsa = isLinux && (await canBuildWithAlsa());
    const library = await buildForSimulator(sdk, ARCADE_APP, hasAlsa ? withAlsa(sources) : sources);
    const child = await openInMcsim(sdk, library, saves);
    console.log("Click the four buttons, or play with the arrows, Space, Enter and Escape.");
    if (isLinux) console.log(`Saves are kept in ${saves}.`);
    if (isLinux && !hasAlsa) console.error(ALSA_REMEDY);
    for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => child.kill());
    const [status, signal] = await once(child, "exit");
    if (status !== 0 && !child.killed) throw new UserError(`mcsim stopped (${signal ?? status}).`);
  });
