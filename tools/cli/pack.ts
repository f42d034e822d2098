import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "@commander-js/extra-typings";
import { offerOf } from "tools/pack/offer";
import { outputFor, packGame } from "tools/pack/pack";
import { provideSavesKey, SAVES_KEY_FILE } from "tools/pack/saves-key";
import { printMessage } from "./command-line";
import { openLineup } from "./lineup-options";

/** `rifle-range pack`. */
export default new Command("pack")
  .description("Put a game of your own into one file, which plays in a browser and can be sent to a handheld")
  .argument("<folder>")
  .option("--out <file>", "Write this file, instead of ID.html")
  .action(async (folder, { out }) => {
    const [game] = (await openLineup({ games: "none", add: [folder] })).added;
    if (provideSavesKey(folder)) {
      console.log(
        `Made ${join(folder, SAVES_KEY_FILE)}. Keep it, so that players keep their scores in later versions.`,
      );
    }
    const path = outputFor(game, out);
    const offer = await offerOf(game);
    const page = Buffer.from(await packGame(game, offer.cartridge));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page);
    console.log(`Wrote ${path} (${Math.ceil(page.length / 1024)} KB). It plays in a browser, with no network.`);
    if (offer.cartridge !== undefined) console.log('It also holds the cartridge that "Send to my handheld" writes.');
    else printMessage(`It lacks a cartridge, so it has no "Send to my handheld" button.\n${offer.lack}`);
  });
