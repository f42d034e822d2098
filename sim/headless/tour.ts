import type { LauncherScreen } from "arcade/screens/launcher";
import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { PAUSE_HOLD_TICKS } from "engine/input";
import type { MemoryStore } from "sim/soft/memory-store";
import { type Bot, letPlay } from "./bots/bot";
import { Masher } from "./bots/masher";
import { Handheld } from "./handheld";

/** After a stall, frames and ticks are out of step, so a hold needs a few frames to spare. */
const SURE_PAUSE_FRAMES = PAUSE_HOLD_TICKS + 4;

const GOOD_PLAY_FRAMES = 1500;
export const LONGEST_GAME_FRAMES = 100_000;

/** Taps a button until the screen is the one named. */
function tapUntil(handheld: Handheld, button: "SHOOT" | "GO", screen: string): void {
  for (let tries = 0; handheld.screen !== screen; tries++) {
    if (tries === 40) throw new Error(`${button} does not lead from ${handheld.screen} to ${screen}`);
    handheld.tap(button);
    if (handheld.arcade.input.calmTicksLeft > 0) handheld.calmDown();
    if (handheld.screen === "confirm" && screen === "play") handheld.agree();
  }
}

/** Goes from the intro or the launcher to a game's front page, by buttons. */
export function openFrontPage(handheld: Handheld, id: string): Handheld {
  tapUntil(handheld, "SHOOT", "launcher");
  const wanted = handheld.arcade.shell.listedGames.findIndex((game) => game.id === id);
  const steps = wanted - (handheld.arcade.screen as LauncherScreen).index;
  for (let step = 0; step < Math.abs(steps); step++) handheld.tap(steps > 0 ? "RIGHT" : "LEFT");
  return handheld.tap("SHOOT");
}

/** Starts a new game from its front page, in the mode at some place in its list. */
export function startFromFrontPage(handheld: Handheld, game: GameDefinition, modeIndex = 0): Handheld {
  if (handheld.arcade.shell.savedGames.load(game) !== undefined) handheld.tap("RIGHT");
  handheld.tap("SHOOT");
  if (game.modes.length > 1) for (let step = 0; step < modeIndex; step++) handheld.tap("RIGHT");
  tapUntil(handheld, "SHOOT", "play");
  return handheld;
}

/** Lets go of everything, and leaves a game for its front page. */
export function quitToFrontPage(handheld: Handheld): Handheld {
  handheld.letGo().calmDown();
  if (handheld.screen === "play") handheld.pause();
  if (handheld.screen === "pause") handheld.tap("LEFT", "SHOOT").run(1);
  while (handheld.screen === "initials") handheld.calmDown().tap("SHOOT").run(1);
  tapUntil(handheld, "GO", "front-page");
  return handheld;
}

/** Goes from any screen to the launcher, by buttons. It throws if there is no way out. */
export function leaveForLauncher(handheld: Handheld): Handheld {
  // Presses that are still waiting for their ticks are spent before each look at the screen.
  const screen = (): string => handheld.run(5).calmDown().screen;
  for (let tries = 0; screen() !== "launcher"; tries++) {
    if (tries === 100) throw new Error(`there is no way out of the ${handheld.screen} screen`);
    if (handheld.screen === "play") handheld.hold("GO", SURE_PAUSE_FRAMES);
    // A fresh pause menu opens on its first entry, from which Quit is one step up.
    else if (handheld.screen === "pause") handheld.tap("GO").hold("GO", SURE_PAUSE_FRAMES);
    if (screen() === "pause") handheld.tap("LEFT", "SHOOT");
    else if (handheld.screen !== "launcher") handheld.tap(handheld.screen === "initials" ? "SHOOT" : "GO");
  }
  return handheld;
}

/** Visits all of a game's pages, and starts and leaves each of its modes. Every change of screen is in it. */
export function tourOf(id: string, botFor: (handheld: Handheld) => Bot, store?: MemoryStore): Handheld {
  const game = CATALOGUE.find((each) => each.id === id);
  if (game === undefined) throw new Error(`there is no game ${id}`);
  const handheld = openFrontPage(new Handheld({ store }), id);
  handheld.tap("LEFT", "LEFT", "SHOOT", "RIGHT", "RIGHT", "RIGHT", "RIGHT", "GO");
  handheld.tap("LEFT", "LEFT", "LEFT", "SHOOT", "RIGHT", "GO");
  game.modes.forEach((_, index) => {
    startFromFrontPage(handheld, game, index);
    quitToFrontPage(letPlay(handheld, botFor(handheld), 40));
  });
  return handheld.tap("GO");
}

/** Plays a ranked game from power-on to its end: well, and in an action game badly after a while. */
export function playToTheEnd(handheld: Handheld, game: GameDefinition, botFor: (handheld: Handheld) => Bot): Handheld {
  const firstRanked = game.modes.findIndex((mode) => mode.ranking);
  startFromFrontPage(openFrontPage(handheld, game.id), game, firstRanked);
  letPlay(handheld, botFor(handheld), game.pace === "turns" ? LONGEST_GAME_FRAMES : GOOD_PLAY_FRAMES);
  return letPlay(handheld, new Masher(handheld, 1), LONGEST_GAME_FRAMES);
}

/** Goes from a game's end to its game-over screen, signing the table if it asks. */
export function reachGameOver(handheld: Handheld): Handheld {
  tapUntil(handheld.letGo().run(40), "SHOOT", "game-over");
  return handheld;
}

/** Goes on from a game's end: signs, looks at the table, plays again, restarts, and reads every page of the help. */
export function tourOfEnding(handheld: Handheld): Handheld {
  reachGameOver(handheld).run(40).tap("RIGHT").run(12).tap("GO").run(40).tap("SHOOT").run(10);
  handheld.pause().tap("RIGHT", "SHOOT").run(10);
  if (handheld.screen === "confirm") handheld.agree().run(10);
  handheld.pause().tap("LEFT", "LEFT", "LEFT", "SHOOT");
  return handheld.tap("RIGHT", "RIGHT", "RIGHT", "RIGHT", "RIGHT");
}

/** Continues a saved game from its front page, pauses and resumes it, and leaves. */
export function tourOfSave(id: string, store: MemoryStore, files: Record<string, Uint8Array>): Handheld {
  const handheld = openFrontPage(new Handheld({ store, files }), id).tap("SHOOT").run(240);
  return leaveForLauncher(handheld.pause().tap("GO"));
}

/** The arcade's own screens: the intro, the launcher, every score table, the settings and erasing. */
export function tourOfArcade(store?: MemoryStore): Handheld {
  const handheld = new Handheld({ store });
  openFrontPage(
    handheld.runUntil(() => handheld.screen === "launcher"),
    CATALOGUE[0].id,
  ).tap("GO", "LEFT", "LEFT", "SHOOT");
  for (const game of CATALOGUE) for (const mode of game.modes) if (mode.ranking) handheld.tap("RIGHT");
  handheld.tap("GO", "GO", "SHOOT", "SHOOT", "LEFT", "LEFT", "SHOOT").agree();
  return handheld.run(60).tap("SHOOT", "GO");
}
