import { once } from "node:events";
import { resolve } from "node:path";
import type { CAC } from "cac";
import { textOption, UserError } from "tools/command-line";
import { defaultSavesFolder, openInMcsim } from "tools/sdk/mcsim";
import { requireSdk } from "tools/sdk/sdk";
import { buildArcade } from "tools/sdk/simulator-build";
import { filesOfWorldOption, WORLD_OPTION } from "./world-option";

/** Adds `rifle-range mcsim`. */
export function addMcsimCommand(cli: CAC): void {
  cli
    .command("mcsim", "Build the firmware and open it in Moddable's simulator")
    .option("--saves <folder>", "Keep the saves in this folder (Linux)")
    .option(...WORLD_OPTION)
    .action(async () => {
      const files = filesOfWorldOption(cli);
      const sdk = requireSdk();
      const isLinux = process.platform === "linux";
      if (isLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
        throw new UserError('mcsim needs a desktop, and DISPLAY is not set. "rifle-range replay" needs none.');
      }
      const saves = resolve(textOption(cli, "saves") ?? defaultSavesFolder());
      const mcsim = await openInMcsim(sdk, await buildArcade(sdk, files), saves);
      console.log(`Click the four buttons to play.${isLinux ? ` Saves are kept in ${saves}.` : ""}`);
      for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => mcsim.kill());
      const [status, signal] = await once(mcsim, "exit");
      if (status !== 0 && !mcsim.killed) throw new UserError(`mcsim stopped (${signal ?? status}).`);
    });
}
