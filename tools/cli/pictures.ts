import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "@commander-js/extra-typings";
import { CATALOGUE } from "catalogue";
import { letPlay } from "sim/headless/bots/bot";
import { Marksman } from "sim/headless/bots/rifle-range";
import { Handheld } from "sim/headless/handheld";
import { PROJECT_ROOT } from "sim/headless/project";
import { writeScreens } from "sim/headless/screenshot";
import { formatReplay } from "sim/soft/replay";
import { loadBoard } from "tools/boards/board";
import { animate, galleryClips } from "tools/pictures/animation";
import { SCREENS_PER_ROW, screensOfArcade, screensOfGame } from "tools/pictures/screens";
import { drawWiring } from "tools/pictures/wiring";

const FOLDER = join(PROJECT_ROOT, "docs", "pictures");

/** `npm run pictures`. */
export default new Command("pictures").description("Make the pictures of the manual").action(async () => {
  const handheld = new Handheld({ game: "rifle-range", mode: "match", seed: 3 }).run(60);
  const replay = letPlay(handheld, new Marksman(handheld), 840).recording();
  writeFileSync(join(FOLDER, "match.json"), formatReplay(replay));
  writeFileSync(join(FOLDER, "gallery.gif"), animate(galleryClips()));

  const games = await Promise.all(CATALOGUE.map(screensOfGame));
  writeScreens(
    join(FOLDER, "games.png"),
    games.map(({ play }) => play),
    1,
    5,
  );
  writeScreens(
    join(FOLDER, "screens.png"),
    [...screensOfArcade(), ...games.flatMap(({ row }) => row)],
    1,
    SCREENS_PER_ROW,
  );

  for (const id of ["devkit", "esp32s3-devkit"]) writeFileSync(join(FOLDER, `${id}.svg`), drawWiring(loadBoard(id)));
  console.log("The pictures in docs/pictures are made.");
});
