import { lstatSync, mkdirSync } from "node:fs";
import { Command, Option } from "@commander-js/extra-typings";
import { objectionToId } from "tools/added/definition";
import { starterFiles, TEMPLATE_NAMES } from "tools/added/starter";
import { writeFolder } from "tools/system/folders";
import { UserError } from "tools/system/user-error";

/** `rifle-range new`. */
export default new Command("new")
  .description("Make a folder with a small game of your own, ready to play and change")
  .argument("<id>", "Up to 13 small letters, digits or hyphens. It names the folder, and the game's saves")
  .addOption(
    new Option("--template <name>", "The game to start from: one screen, or a world that scrolls")
      .choices(TEMPLATE_NAMES)
      .default("plain" as const),
  )
  .action((id, { template }) => {
    const objection = objectionToId(id);
    if (objection !== undefined) throw new UserError(`Nothing was made: ${objection}.`);
    if (lstatSync(id, { throwIfNoEntry: false })) throw new UserError(`Nothing was made: ${id} exists already.`);
    const files = starterFiles(id, template);
    mkdirSync(id);
    writeFolder(id, files);
    const map = files.has("level.tmx") ? `\nIts map is ${id}/level.tmx, which opens in the Tiled editor.` : "";
    console.log(`Made ${id}. Its code is ${id}/game.ts, and its pictures are in ${id}/art.${map}

  npx rifle-range play --add ${id}    plays it, and reloads when you save
  npx rifle-range check ${id}         says whether it is ready for a board
  npx vitest run --root ${id}         runs its tests`);
  });
