import { readFileSync } from "node:fs";
import { compileWorld, WORLD_FILE } from "games/doctor-lucky/compiler/compile";
import { MAX_CAPACITY, MAX_PLAYERS, MAX_TURNS } from "games/doctor-lucky/plan";
import { Action, bagOf, Rules } from "games/doctor-lucky/rules";
import { saveMatch } from "games/doctor-lucky/save";
import { MAX_ITEMS, World } from "games/doctor-lucky/world";
import { letPlay } from "sim/headless/bots/bot";
import { continueFrom, Guest, largestWorld, playOf } from "sim/headless/bots/doctor-lucky";
import { MANSION_PATH } from "tools/games/doctor-lucky/load-world";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { describe, expect, it } from "vitest";
import manifest from "../../manifest.json";

/** The share of the heap that may be alive. The rest is for the garbage of one frame. */
const MOST_ALIVE = 0.93;

/** The lines of a world file, up to its last room. The mansion's map has about the most marks that any may. */
function headOf(shape) {
  const text = shape === "mansion" ? readFileSync(MANSION_PATH, "utf8") : largestWorld(shape);
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.slice(0, 4 + Number(lines[3])).with(1, "9999 Doctor");
}

/** A world of a costly shape, with the most items, all in the first room. */
function crowdedWorld(shape) {
  const items = Array.from({ length: MAX_ITEMS }, (_, item) => `0 ${2 + item} Tool with a very long name ${item}`);
  return compileWorld([...headOf(shape), MAX_ITEMS, ...items].join("\n")).bytes;
}

/** Eight players with the longest names in that room, the humans last and with nearly full bags. */
function crowdedSave(bytes) {
  const seats = Array.from({ length: MAX_PLAYERS }, (_, index) => ({
    name: `Player no${index}`,
    room: index === MAX_PLAYERS - 1 ? 1 : 0,
    capacity: MAX_CAPACITY,
    isRobot: index < 4,
  }));
  const rules = new Rules(new World(bytes), { turnLimit: MAX_TURNS, seats });
  for (const human of rules.humans) {
    human.carried = MAX_CAPACITY - 1;
    rules.places.fill(bagOf(human), human.index * human.carried, (human.index + 1) * human.carried);
  }
  return saveMatch(rules);
}

/** Continues that game, looks through every page, plays on, and restarts into its set-up, reading the help at each. */
function heaviestGame(shape) {
  const bytes = crowdedWorld(shape);
  const handheld = continueFrom(crowdedSave(bytes), { [WORLD_FILE]: bytes }).run(1);
  const guest = new Guest(handheld);
  const pause = () => {
    handheld.calmDown().pause().calmDown().tap("RIGHT", "RIGHT", "SHOOT").calmDown();
    expect(handheld.screen).toBe("help");
    return handheld.tap("RIGHT", "RIGHT", "GO").calmDown().tap("GO").calmDown();
  };
  letPlay(handheld, guest, 400, () => playOf(handheld).phase === "human");
  pause().type(Action.look + 1);
  expect(playOf(handheld).phase).toBe("look");
  pause().tap(...new Array(30).fill("RIGHT"), "GO");
  letPlay(handheld, guest, 500).calmDown();
  handheld.pause().calmDown().tap("RIGHT", "SHOOT").agree().calmDown();
  expect(handheld.arcade.session.game.screen).toMatchObject({
    isDone: false,
    rules: { plan: { seats: { length: 8 } } },
  });
  pause().tap("SHOOT").run(20);
  expect(playOf(handheld).rules.turn).toBe(1);
  return handheld;
}

describe.skipIf(!hasHeadlessXs())("Doctor Lucky on XS", () => {
  it.for(["grid", "hall", "wordy", "furnished", "mansion"])(
    "has heap to spare for eight players and every item in one room of the %s world",
    async (shape, { annotate }) => {
      const handheld = heaviestGame(shape);
      const { frames, status } = await playOnXs(handheld.recording(), { weighHeap: true });
      const slots = Math.max(...frames.map((frame) => frame.slots));
      const chunkBytes = Math.max(...frames.map((frame) => frame.chunkBytes));
      await annotate(`${slots} slots and ${chunkBytes} bytes of chunks`);
      expect(status).toEqual(handheld.arcade.status());
      expect(slots).toBeLessThanOrEqual(MOST_ALIVE * manifest.creation.heap.initial);
      expect(chunkBytes).toBeLessThanOrEqual(MOST_ALIVE * manifest.creation.chunk.initial);
    },
  );
});
