import { inspect, isDeepStrictEqual } from "node:util";
import type { GameDefinition, Mode } from "engine/game";
import { Masher } from "sim/headless/bots/masher";
import { Handheld } from "sim/headless/handheld";
import { fingerprintOf, namingTheTick, playOnNode } from "sim/headless/play-replay";
import type { Replay } from "sim/soft/replay";
import { UserError } from "tools/system/user-error";
import type { AddedGame } from "./added-game";
import { keyFaults, outcomeFaults } from "./check-texts";
import type { Lineup } from "./lineup";

const SEEDS = [1, 2, 3];

/** A minute of play. */
const MASHED_TICKS = 3600;

const TABLE_ADVICE =
  "is made while loading, and changes in play. On a board it lies in flash, which is read-only. " +
  "Make it a field of the game's class, and copy a table with [...table] in the constructor.";

/** What mashing found, and what it played. */
export interface Mashing {
  readonly faults: string[];
  readonly recordings: Replay[];
}

/** Every variable's whole value, as text. */
function snapshot(variables: Record<string, unknown>): Map<string, string> {
  const all = { depth: null, maxArrayLength: null, maxStringLength: null };
  return new Map(Object.entries(variables).map(([name, value]) => [name, inspect(value, all)]));
}

/** Mashes one game to its end, or for a minute, and notes the texts that do not fit. */
function mash(lineup: Lineup, definition: GameDefinition, mode: Mode, seed: number, faults: string[]): Replay {
  const options = { game: definition.id, mode: mode.id, seed, games: [definition] };
  const handheld = namingTheTick(() => new Handheld(options, lineup.assets));
  const { arcade } = handheld;
  const game = arcade.session?.game;
  const masher = new Masher(handheld, seed);
  const labels = new Set<string>();
  namingTheTick(() => {
    while (handheld.tick < MASHED_TICKS && !arcade.status().over) {
      if (handheld.screen === "confirm") handheld.agree();
      else if (arcade.input.calmTicksLeft > 0) handheld.calmDown();
      masher.act();
      handheld.frame();
      for (const label of arcade.shell.keys.labels) labels.add(label);
      if (game?.save && definition.saveBytes !== undefined && (game.save(0)?.length ?? 0) > definition.saveBytes) {
        faults.push(`save() returns more than saveBytes, which is ${definition.saveBytes}.`);
      }
    }
  }, handheld);
  faults.push(...keyFaults(arcade.shell.stage, [...labels]));
  if (game?.outcome) faults.push(...outcomeFaults(arcade.shell.stage, game.outcome));
  return handheld.recording();
}

/** Why a recording does not always play the same, if it does not. Each play loads the game afresh. */
function determinismFaults(lineup: Lineup, game: AddedGame, replay: Replay): string[] {
  const play = (blind: boolean): ReturnType<typeof playOnNode> =>
    playOnNode(replay, { games: [game.load().definition], assets: lineup.assets, blind });
  const [first, second, undrawn] = [false, false, true].map(play);
  if (!isDeepStrictEqual(fingerprintOf(first), fingerprintOf(second))) {
    return ["It is not deterministic: the same seed and presses gave two games. Use context.random for all chance."];
  }
  if (isDeepStrictEqual(first.status, undrawn.status)) return [];
  return [
    "It is not deterministic: draw() changes the game, and a slow frame skips draw(). Move the change to step().",
  ];
}

/** Plays every mode of a game with random presses, and says what went wrong. */
export function mashGame(lineup: Lineup, game: AddedGame): Mashing {
  const faults: string[] = [];
  const recordings: Replay[] = [];
  const { definition, variables } = game.load();
  const before = snapshot(variables());
  for (const mode of definition.modes) {
    try {
      lineup.explaining(() => {
        const played = SEEDS.map((seed) => mash(lineup, definition, mode, seed, faults));
        recordings.push(played[0]);
        faults.push(...determinismFaults(lineup, game, played[0]));
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const isFrozen = /read only|not extensible/.test(error.message);
      faults.push(isFrozen ? `${error.message}. That table ${TABLE_ADVICE}` : error.message);
    }
  }
  for (const [name, value] of snapshot(variables())) {
    if (value === before.get(name)) continue;
    const declared = game.bundle.script.search(new RegExp(`(?<=^var )${name.replaceAll("$", "\\$")}\\b`, "m"));
    faults.push(`${game.bundle.placeAt(declared)}: ${name} ${TABLE_ADVICE}`);
  }
  return { faults: [...new Set(faults)], recordings };
}
