import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUE } from "catalogue";
import { letPlay } from "sim/headless/bots/bot";
import { Marksman } from "sim/headless/bots/rifle-range";
import { Handheld } from "sim/headless/handheld";
import { formatReplay } from "sim/headless/replay";
import { writeScreens } from "sim/headless/screenshot";
import { parseBoardManifest } from "./boards/manifest";
import { animate } from "./pictures/animation";
import { SCREENS_PER_ROW, screensOfArcade, screensOfGame } from "./pictures/screens";
import { drawWiring } from "./pictures/wiring";
import { PROJECT_ROOT } from "./project";

const FOLDER = join(PROJECT_ROOT, "docs", "pictures");

const handheld = new Handheld({ game: "rifle-range", mode: "match", seed: 3 }).run(60);
const replay = letPlay(handheld, new Marksman(handheld), 840).recording();
writeFileSync(join(FOLDER, "match.json"), formatReplay(replay));
writeFileSync(join(FOLDER, "match.gif"), animate(replay));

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

const devkit = parseBoardManifest(readFileSync(join(PROJECT_ROOT, "src", "boards", "devkit", "manifest.json")));
writeFileSync(join(FOLDER, "devkit.svg"), drawWiring(devkit));
console.log("The pictures in docs/pictures are made.");
