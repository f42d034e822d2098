import { Random } from "engine/random";
import { compileWorld, WORLD_FILE } from "games/doctor-lucky/compiler/compile";
import { doctorLuckyDefinition } from "games/doctor-lucky/definition";
import { DoctorLuckyGame } from "games/doctor-lucky/game";
import { MAX_CAPACITY, MAX_PLAYERS, MAX_TURNS } from "games/doctor-lucky/plan";
import { Play } from "games/doctor-lucky/play";
import { robotChoice } from "games/doctor-lucky/robot";
import { Action, type Choice, Rules } from "games/doctor-lucky/rules";
import { saveMatch } from "games/doctor-lucky/save";
import { MAX_ITEMS, MAX_ROOMS, World } from "games/doctor-lucky/world";
import { Handheld } from "sim/headless/handheld";
import { storeWithSave } from "sim/headless/saved-game";
import { type Bot, type GameBots, letPlay } from "./bot";

const ID = "doctor-lucky";

/** Frames from one press to the next. */
const PRESS_TICKS = 4;

/** It reads an attack's news for this long, which lets the whole close-up play. */
const READING_TICKS = 44;

/** Plays the humans' turns by buttons, as a robot would, and hurries through the news. */
export class Guest implements Bot {
  private readonly dice = new Random(1);
  private choice: Choice | undefined = undefined;
  private waitTicks = 0;
  private health = 0;

  /** Plays the game on a handheld. */
  constructor(private readonly handheld: Handheld) {}

  /** Presses one button, now and then. */
  act(): void {
    const handheld = this.handheld.set("SHOOT", false).set("RIGHT", false);
    if (--this.waitTicks > 0) return;
    const screen = handheld.gameAs(DoctorLuckyGame).screen;
    this.waitTicks = PRESS_TICKS;
    if (!(screen instanceof Play)) handheld.set("SHOOT", true);
    else if (screen.phase === "human") handheld.set(this.isOnChoice(screen) ? "SHOOT" : "RIGHT", true);
    else {
      this.choice = undefined;
      if (screen.rules.health < this.health) this.waitTicks = READING_TICKS;
      else handheld.set("SHOOT", true);
      this.health = screen.rules.health;
    }
  }

  /** Whether the action or the answer that is showing is the one that it wants. */
  private isOnChoice({ rules, picker }: Play): boolean {
    this.choice ??= robotChoice(rules, this.dice);
    const { action, target } = this.choice;
    return picker.chooser.question ? rules.targets(action)[picker.chooser.answer] === target : picker.action === action;
  }
}

/**
 * The worlds that cost most: 64 rooms in a grid, 63 along one hall, 30 with three lines to a name, or the 56 that are
 * the most with space for furniture.
 */
export type Shape = "grid" | "hall" | "wordy" | "furnished";

const ROOM_COUNTS: Record<Shape, number> = { grid: MAX_ROOMS, hall: MAX_ROOMS, wordy: 30, furnished: 56 };

/** The corners of a room of one of those worlds. */
function cornersOf(shape: Shape, room: number): number[] {
  if (shape === "hall") {
    const [top, left] = [(room & 1) * 600, (room >> 1) * 31];
    return room === 0 ? [400, 0, 599, 991] : [top, left, top + 399, left + 30];
  }
  const columns = { grid: 8, wordy: 6, furnished: 7 }[shape];
  const [top, left] = [Math.floor(room / columns) * 125, (room % columns) * 125];
  return [top, left, top + 124, left + 124];
}

/** A world file of a costly shape, with the most items and the longest names. */
export function largestWorld(shape: Shape): string {
  const name = (kind: string, index: number): string => `${kind} with little interest in brevity ${index}`;
  const count = ROOM_COUNTS[shape];
  const rooms = Array.from({ length: count }, (_, room) => `${cornersOf(shape, room).join(" ")} ${name("Hall", room)}`);
  const homeOf = (item: number): number => (shape === "hall" && item % 2 === 1 ? 0 : (item >> 1) % count);
  const items = Array.from({ length: MAX_ITEMS }, (_, item) => `${homeOf(item)} ${2 + item} ${name("Tool", item)}`);
  const head = [`1000 1000 ${name("World", 1)}`, `9999 ${name("Doctor", 1)}`, name("Pet", 1)];
  return [...head, count, ...rooms, MAX_ITEMS, ...items].join("\n");
}

/** A save of eight players in a world, some turns before the limit of 500. Every other player is a human. */
export function longSave(world: World, turnsLeft: number): Uint8Array {
  const seats = Array.from({ length: MAX_PLAYERS }, (_, index) => ({
    name: `Player no${index}`,
    room: index >> 2,
    capacity: MAX_CAPACITY,
    isRobot: index % 2 === 1,
  }));
  const rules = new Rules(world, { turnLimit: MAX_TURNS, seats });
  const dice = new Random(5);
  while (rules.turnsLeft > turnsLeft) {
    rules.play(robotChoice(rules, dice), dice);
    rules.endTurn();
  }
  return saveMatch(rules);
}

/** A handheld that continues from a save. */
export function continueFrom(save: Uint8Array, files?: Record<string, Uint8Array>): Handheld {
  const store = storeWithSave(doctorLuckyDefinition, "custom", save);
  return new Handheld({ game: ID, continue: true, store, files });
}

/** The match on a handheld's screen. */
export function playOf(handheld: Handheld): Play {
  const screen = handheld.gameAs(DoctorLuckyGame).screen;
  if (!(screen instanceof Play)) throw new Error("the game is still being set up");
  return screen;
}

/** A quick start in the mansion. */
function quickStart(): Handheld {
  const handheld = new Handheld({ game: ID, mode: "quick", seed: 2 });
  return letPlay(handheld, new Guest(handheld), 1500);
}

/** The last turns of the longest game in a largest world, with a look around, two pauses and an autosave. */
function longestGame(shape: Shape): Handheld {
  const { bytes } = compileWorld(largestWorld(shape));
  const handheld = continueFrom(longSave(new World(bytes), 44), { [WORLD_FILE]: bytes }).run(1);
  const guest = new Guest(handheld);
  letPlay(handheld, guest, 400, () => playOf(handheld).phase === "human").set("SHOOT", false);
  handheld
    .calmDown()
    .pause()
    .calmDown()
    .tap("GO")
    .calmDown()
    .type(Action.look + 1)
    .run(3)
    .tap("RIGHT")
    .pause()
    .calmDown()
    .tap("GO")
    .calmDown()
    .tap("GO");
  return letPlay(handheld, guest, 1200);
}

/** Eight players set up in a largest world, and their first turns. */
function fullSetUp(): Handheld {
  const files = { [WORLD_FILE]: compileWorld(largestWorld("grid")).bytes };
  const handheld = new Handheld({ game: ID, mode: "custom", files }).run(4);
  handheld.tap("RIGHT", "RIGHT", "SHOOT", "LEFT", "LEFT", "LEFT", "SHOOT");
  handheld.tap("RIGHT", "SHOOT", "RIGHT", "RIGHT", "SHOOT", "RIGHT", "SHOOT", "GO").pause().tap("GO");
  return letPlay(handheld.tap("LEFT", "LEFT", "LEFT"), new Guest(handheld), 200);
}

const bots: GameBots = {
  bot: (handheld) => new Guest(handheld),
  demos: [
    { name: "quick start", play: quickStart },
    { name: "longest game, 64 rooms in a grid", play: () => longestGame("grid") },
    { name: "longest game, 63 rooms on one hall", play: () => longestGame("hall") },
    { name: "longest game, the most lines of names", play: () => longestGame("wordy") },
    { name: "longest game, the most furnished rooms", play: () => longestGame("furnished") },
    { name: "setting up eight", play: fullSetUp },
  ],
};
export default bots;
