// The steps that the Gallery's tests are written in.
import { rifleRangeDefinition as definition } from "games/rifle-range/definition";
import { GalleryGame } from "games/rifle-range/gallery/game";
import { Rules } from "games/rifle-range/gallery/rules";
import { saveRun } from "games/rifle-range/gallery/save";
import { letPlay } from "sim/headless/bots/bot";
import { boothOf, Sharpshooter } from "sim/headless/bots/rifle-range-gallery";
import { Handheld } from "sim/headless/handheld";
import { openFrontPage } from "sim/headless/tour";
import { expect } from "vitest";

export const start = (mode, options = {}) =>
  new Handheld({ game: "rifle-range", mode, seed: 7, blind: true, ...options }).run(2);
export const gameOf = (handheld) => handheld.gameAs(GalleryGame);
export const savedGame = (handheld) => handheld.arcade.shell.savedGames.load(definition);
export const bestStars = (handheld) => handheld.arcade.shell.scores.loadStars(definition);
export const keysOf = (handheld) => [...handheld.arcade.shell.keys.labels];
export const continueRun = (handheld) => openFrontPage(handheld.cutPower(), "rifle-range").tap("SHOOT").calmDown();

/** Continues a run of one or two players from the bytes of its save. */
export function startFromBytes(bytes, playerCount, options = {}) {
  const first = new Handheld({ blind: true });
  first.arcade.shell.savedGames.save(definition, definition.modes[1 + playerCount], bytes);
  return start(undefined, { continue: true, store: first.store, ...options });
}

/** Continues a run whose players stand as described. */
export function startFrom(players, options = {}) {
  const run = new Rules(1, players.length);
  for (const [index, player] of players.entries()) Object.assign(run.players[index], player);
  return startFromBytes(saveRun(run), players.length, options);
}

/** The scores in a mode's table. */
export function table(handheld, id) {
  const mode = definition.modes.find((each) => each.id === id);
  const card = handheld.arcade.shell.scores.load(definition);
  return card.entries(mode).map(({ score }) => score);
}

/** Leaves a verdict or a board. */
export const goOn = (handheld) => handheld.run(70).calmDown().tap("SHOOT");

/** Goes past any boards, to the first tick of a turn. */
export function beginTurn(handheld) {
  for (let boards = 0; boards < 5 && !boothOf(handheld)?.isPlaying; boards++) goOn(handheld);
  return handheld;
}

/** Lets the bot play up to the very tick that ends a turn. */
export function winTurn(handheld) {
  letPlay(beginTurn(handheld), new Sharpshooter(handheld), 6000, () => boothOf(handheld).turn.isOver);
  expect(boothOf(handheld).turn.isCleared).toBe(true);
  return handheld.letGo();
}

/** Scores a few points in a turn, and then runs out of time. */
export function loseTurn(handheld) {
  const { turn } = boothOf(beginTurn(handheld));
  letPlay(handheld, new Sharpshooter(handheld), 3000, () => turn.score > 0).letGo();
  turn.beatsLeft = 1;
  return handheld.runUntil(() => turn.isOver);
}
