import { Progress } from "arcade/progress";
import { Random } from "engine/random";
import { Saves } from "engine/saves";
import { doctorLuckyDefinition } from "games/doctor-lucky/definition";
import { DoctorLuckyGame } from "games/doctor-lucky/game";
import { Journal } from "games/doctor-lucky/journal";
import { Action, type Choice } from "games/doctor-lucky/match";
import { MAX_CAPACITY, MAX_PLAYERS, MAX_TURNS } from "games/doctor-lucky/plan";
import { Play } from "games/doctor-lucky/play";
import { robotChoice } from "games/doctor-lucky/robot";
import { MAX_ITEMS, MAX_ROOMS, World } from "games/doctor-lucky/world";
import { Handheld } from "sim/headless/handheld";
import { MemoryStore } from "sim/headless/memory-store";
import { compileWorld, WORLD_FILE } from "sim/worlds/compile";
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
      if (screen.match.health < this.health) this.waitTicks = READING_TICKS;
      else handheld.set("SHOOT", true);
      this.health = screen.match.health;
    }
  }

  /** Whether the action or the answer that is showing is the one that it wants. */
  private isOnChoice({ match, picker }: Play): boolean {
    this.choice ??= robotChoice(match, this.dice);
    const { action, target } = this.choice;
    return picker.chooser.question ? match.targets(action)[picker.chooser.answer] === target : picker.action === action;
  }
}

/** A world file at every limit, with the longest names: a grid of rooms, or a hall with all the others along it. */
export function largestWorld(shape: "grid" | "hall"): Uint8Array {
  const name = (kind: string, index: number): string => `${kind} of the most interminable name number ${index}`;
  const corners = (room: number): number[] => {
    if (shape === "grid") return [(room >> 3) * 125, (room & 7) * 125, (room >> 3) * 125 + 124, (room & 7) * 125 + 124];
    return room === 0
      ? [400, 0, 599, 991]
      : [(room & 1) * 600, (room >> 1) * 31, (room & 1) * 600 + 399, (room >> 1) * 31 + 30];
  };
  const rooms = Array.from({ length: MAX_ROOMS }, (_, room) => `${corners(room).join(" ")} ${name("Hall", room)}`);
  const homeOf = (item: number): number => (shape === "grid" || item % 2 === 0 ? item >> 1 : 0);
  const items = Array.from({ length: MAX_ITEMS }, (_, item) => `${homeOf(item)} ${2 + item} ${name("Tool", item)}`);
  const head = [`1000 1000 ${name("World", 1)}`, `9999 ${name("Doctor", 1)}`, name("Pet", 1)];
  return new TextEncoder().encode([...head, MAX_ROOMS, ...rooms, MAX_ITEMS, ...items].join("\n"));
}

/** A save of eight players in a world, some turns before the limit of 500. Every other player is a human. */
export function longSave(world: World, turnsLeft: number): Uint8Array {
  const seats = Array.from({ length: MAX_PLAYERS }, (_, index) => ({
    name: `Player no${index}`,
    room: index,
    capacity: MAX_CAPACITY,
    isRobot: index % 2 === 1,
  }));
  const journal = new Journal(world, { turnLimit: MAX_TURNS, seats });
  const { match } = journal;
  const dice = new Random(5);
  while (match.turnsLeft > turnsLeft) {
    journal.play(robotChoice(match, dice), dice);
    match.endTurn();
  }
  return journal.save();
}

/** A handheld that continues from a save. */
export function continueFrom(save: Uint8Array, files?: Record<string, Uint8Array>): Handheld {
  const store = new MemoryStore();
  new Progress(new Saves(store)).save(doctorLuckyDefinition, doctorLuckyDefinition.modes[1], save);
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
  return letPlay(handheld, new Guest(handheld), 700);
}

/** The last turns of the longest game in a largest world, with a look around, a pause and an autosave. */
function longestGame(shape: "grid" | "hall"): Handheld {
  const { bytes } = compileWorld(largestWorld(shape));
  const handheld = continueFrom(longSave(new World(bytes), 44), { [WORLD_FILE]: bytes }).run(1);
  const guest = new Guest(handheld);
  letPlay(handheld, guest, 200, () => playOf(handheld).phase === "human").set("SHOOT", false);
  handheld
    .run(3)
    .type(Action.look + 1)
    .run(3)
    .tap("RIGHT")
    .pause()
    .tap("GO", "GO");
  return letPlay(handheld, guest, 700);
}

/** Eight players set up in a largest world, and their first turns. */
function fullSetUp(): Handheld {
  const files = { [WORLD_FILE]: compileWorld(largestWorld("grid")).bytes };
  const handheld = new Handheld({ game: ID, mode: "custom", files }).run(3);
  handheld.tap("RIGHT", "RIGHT", "SHOOT", "LEFT", "LEFT", "LEFT", "SHOOT");
  handheld.tap("RIGHT", "SHOOT", "RIGHT", "RIGHT", "SHOOT", "RIGHT", "SHOOT", "GO").pause().tap("GO");
  return letPlay(handheld.tap("LEFT", "LEFT", "LEFT"), new Guest(handheld), 100);
}

const bots: GameBots = {
  bot: (handheld) => new Guest(handheld),
  demos: [
    { name: "quick start", play: quickStart },
    { name: "longest game, 64 rooms in a grid", play: () => longestGame("grid") },
    { name: "longest game, 63 rooms on one hall", play: () => longestGame("hall") },
    { name: "setting up eight", play: fullSetUp },
  ],
};
export default bots;
