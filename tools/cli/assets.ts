import { writeFileSync } from "node:fs";
import { Command } from "@commander-js/extra-typings";
import { PROJECT_ROOT } from "sim/headless/project";
import { picturesOf } from "tools/art/art-files";
import { Canvas } from "tools/art/canvas";
import { artIds, type GeneratedFiles, generateArt, generateShared, loadArt } from "tools/art/generate";
import { pack } from "tools/art/pack";
import { toPng } from "tools/art/png";
import { generateSiteIcons } from "tools/art/site-icons";
import { generateMansion } from "tools/games/doctor-lucky/generate-mansion";
import { writeFolder } from "tools/system/folders";
import { UserError } from "tools/system/user-error";

const PREVIEW_SCALE = 2;

/** Writes generated files into the project. */
function writeAll(files: GeneratedFiles): void {
  writeFolder(PROJECT_ROOT, new Map([...files].map(([path, content]) => [path, Buffer.from(content)])));
}

/** Writes every picture of some sources, enlarged on grey, for judging by eye. */
async function writePreview(ids: readonly string[], path: string): Promise<void> {
  const pictures = (await Promise.all(ids.map(loadArt))).flatMap(picturesOf);
  const { sheet } = pack([new Canvas(640, 1), ...pictures.map((picture) => picture.padded(2))]);
  writeFileSync(path, toPng(new Canvas(sheet.width, sheet.height, "E").stamp(sheet, 0, 0).scaled(PREVIEW_SCALE)));
}

/** `npm run assets`. */
export default new Command("assets")
  .description("Make the sheets, fonts and picture tables from assets/art: all, or those named")
  .argument("[ids...]")
  .option("--preview <png>", "Also write the pictures, enlarged, to this file")
  .action(async (named, options) => {
    const unknown = named.find((id) => !artIds().includes(id));
    if (unknown !== undefined) throw new UserError(`There is no assets/art/${unknown}. Known: ${artIds().join(", ")}.`);
    const ids = named.length > 0 ? named : artIds();
    for (const id of ids) {
      const { files, flashBytes } = await generateArt(id);
      writeAll(files);
      console.log(`${id}: ${Math.round(flashBytes / 1024)} KiB of flash`);
    }
    writeAll(generateShared());
    writeAll(generateMansion());
    writeAll(await generateSiteIcons());
    if (options.preview !== undefined) await writePreview(ids, options.preview);
  });
