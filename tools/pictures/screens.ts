import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { LONGEST_GAME_FRAMES, openFrontPage, reachGameOver, startFromFrontPage } from "sim/headless/tour";

/** How many screens each row of the contact sheet has. */
export const SCREENS_PER_ROW = 7;

/** How long a bot plays before the picture of play is taken. Mines and Doctor Lucky would be over by the default. */
const PLAY_TICKS: Readonly<Record<string, number>> = {
  mines: 200,
  "doctor-lucky": 60,
  catch: 3400,
  "city-defence": 9000,
  go: 2300,
};
const DEFAULT_PLAY_TICKS = 1100;

/** The screen, once whatever is being written on it has appeared. */
function settled(handheld: Handheld): Uint16Array {
  return handheld.run(40).display.pixels.slice();
}

/** One game's row: its front page, controls, rules, opening, play, pause and ending. */
export async function screensOfGame(game: GameDefinition): Promise<{ row: Uint16Array[]; play: Uint16Array }> {
  const handheld = openFrontPage(new Handheld({ seed: 4 }), game.id);
  const row = [settled(handheld), settled(handheld.tap("RIGHT", "RIGHT", "SHOOT")), settled(handheld.tap("RIGHT"))];
  const firstRanked = game.modes.findIndex((mode) => mode.ranking);
  row.push(settled(startFromFrontPage(handheld.tap("GO"), game, firstRanked)));
  const { bot } = await botsOf(game.id);
  const play = letPlay(handheld, bot(handheld), PLAY_TICKS[game.id] ?? DEFAULT_PLAY_TICKS).display.pixels.slice();
  row.push(play, settled(handheld.letGo().run(2).pause()));
  handheld.tap("GO");
  letPlay(handheld, game.pace === "turns" ? bot(handheld) : new Masher(handheld, 1), LONGEST_GAME_FRAMES);
  return { row: [...row, settled(reachGameOver(handheld))], play };
}

/** The arcade's own row: the intro, the launcher, a table, the settings, erasing, the initials and a notice. */
export function screensOfArcade(): Uint16Array[] {
  const handheld = new Handheld({ store: fullScores() });
  const row = [settled(handheld.run(90)), settled(handheld.tap("GO")), settled(handheld.tap("LEFT", "LEFT", "SHOOT"))];
  row.push(settled(handheld.tap("GO", "GO")), settled(handheld.tap("LEFT", "LEFT", "SHOOT")));
  const match = new Handheld({ game: CATALOGUE[0].id, mode: "match" });
  row.push(settled(letPlay(match, new Masher(match, 1), LONGEST_GAME_FRAMES).letGo()));
  return [...row, settled(new Handheld({ game: "go", continue: true }))];
}
