import { CATALOGUE } from "catalogue";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { Handheld } from "sim/headless/handheld";
import { leaveForLauncher, openFrontPage, startFromFrontPage } from "sim/headless/tour";
import type { Replay } from "sim/soft/replay";

const TICKS_IN_EACH_GAME = 40;

/** Starts, plays and leaves every game in turn, round after round. `roundEnds` are ticks at which the heap should be alike. */
export function changeGames(changes: number): { replay: Replay; roundEnds: number[] } {
  const handheld = new Handheld({ blind: true });
  const roundEnds: number[] = [];
  for (let change = 0; change < changes; change++) {
    const game = CATALOGUE[change % CATALOGUE.length];
    const round = roundEnds.length;
    startFromFrontPage(openFrontPage(handheld, game.id), game, round % game.modes.length);
    letPlay(handheld, new Masher(handheld, change), TICKS_IN_EACH_GAME);
    leaveForLauncher(handheld.letGo());
    if (game === CATALOGUE.at(-1)) roundEnds.push(handheld.run(90).tick - 1);
  }
  return { replay: handheld.recording(), roundEnds };
}
