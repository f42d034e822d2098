import { Random } from "engine/random";
import fc from "fast-check";
import { doctorLuckyDefinition } from "games/doctor-lucky/definition";
import { describeTarget } from "games/doctor-lucky/news";
import { Action, bagOf, Rules } from "games/doctor-lucky/rules";
import { saveMatch } from "games/doctor-lucky/save";
import { playOf } from "sim/headless/bots/doctor-lucky";
import { Handheld } from "sim/headless/handheld";
import { storeWithSave } from "sim/headless/saved-game";
import { playMatch } from "tools/games/doctor-lucky/play";
import { expect, it } from "vitest";
import { planOf, worldOf } from "./house";

// Each case is played twice, with one human starting elsewhere and choosing differently. Wherever the rules reveal the
// same in both games, the same must be shown: every tone and tick on the handheld, the marks of the frames that follow
// a press and of every 16th, and every line in a terminal.

/** Six rooms in a ring, so that players often meet and often do not. */
const RING = `15 15 Ring
60 Doc
Cat
6
0 0 4 9 Hall
0 10 4 14 Den
5 10 9 14 Loft
10 5 14 14 Shed
10 0 14 4 Cellar
5 0 9 4 Study
4
0 2 Spoon
1 2 Fork
3 3 Rope
4 1 Feather`;

const WORLD = worldOf(RING);
const ROOM_COUNT = WORLD.roomCount;
const TURNS = 14;
const HANDOVER_TICKS = 32;
const SCALE = process.env.THOROUGH ? 20 : 1;

const cases = fc.record({
  seed: fc.nat(),
  humanCount: fc.integer({ min: 2, max: 4 }),
  robotCount: fc.integer({ min: 0, max: 2 }),
});

/** One of the two games of a case, with an account of what the rules reveal that does not ask the game who sees what. */
class Twin {
  /** For the shared screen before each human's turn, and for that turn: what is revealed, and what is shown. */
  stretches = new Map();

  constructor({ seed, humanCount, robotCount }, side) {
    const random = new Random(seed);
    const seats = Array.from({ length: humanCount + robotCount }, (_, index) => ({
      room: random.below(ROOM_COUNT),
      isRobot: index >= humanCount,
      isAstray: index === 0 && side === 1,
    }));
    if (side === 1) seats[0].room = (seats[0].room + random.between(1, ROOM_COUNT - 1)) % ROOM_COUNT;
    new Random(seed + 1).shuffle(seats);
    // A human goes first, so that no turn is played before the match is watched.
    while (seats[0].isRobot) seats.push(seats.shift());
    this.seed = seed;
    this.plan = planOf(seats, TURNS);
    this.seen = seats.map(() => []);
  }

  /** Watches a match, and notes each deed for those who are placed to see it. */
  watch(rules) {
    const play = rules.play.bind(rules);
    rules.play = ({ action, target }, dice) => {
      const { player, world, petRoom } = rules;
      for (const { index, room } of rules.humans.filter((human) => human !== player)) {
        const isNextDoor = world.neighbours(player.room).includes(room) && petRoom !== player.room;
        const isMet = action === Action.move && target === room;
        if (room !== player.room && !isMet && !(action === Action.attack && isNextDoor)) continue;
        this.seen[index].push([player.index, action, action === Action.pet ? null : target]);
      }
      return play({ action, target }, dice);
    };
    this.rules = rules;
    this.beginShared();
  }

  /** Who and what is in a room. */
  contents(room) {
    const { players, petRoom } = this.rules;
    const people = players.filter((player) => player.room === room).map(({ index }) => index);
    return [room, people, petRoom === room, this.rules.itemsIn(room)];
  }

  begin(name, ...revealed) {
    this.now = { revealed, shown: [] };
    this.stretches.set(name, this.now);
  }

  /** Between private turns, all that is known is how the doctor's health has changed and whether the game goes on. */
  beginShared() {
    this.begin(`shared ${this.stretches.size}`, this.health);
  }

  endShared() {
    this.health = this.rules.health;
    this.now.revealed.push(this.health, this.rules.winner?.index);
  }

  /** Starts a human's private turn. Gives its choice, which favours attacks, and how many deeds it should be told. */
  beginPrivate() {
    const { rules } = this;
    const { player, turn } = rules;
    const seen = this.seen[player.index].splice(0);
    this.endShared();
    const dice = new Random(this.seed + turn + (this.plan.seats[player.index].isAstray ? TURNS : 0));
    const legal = [...Object.values(Action), Action.attack, Action.attack].filter((each) => !rules.refusal(each));
    const action = dice.pick(legal);
    const choice = { action, target: dice.pick(rules.targets(action)) };
    this.begin(`private ${turn}`, rules.health, this.contents(player.room), rules.itemsIn(bagOf(player)), seen, choice);
    return { ...choice, sightingCount: seen.length };
  }

  /** Adds what the turn's action has revealed. */
  endPrivate() {
    const { player, world, petRoom, health, deed } = this.rules;
    const rooms = deed.action === Action.look ? [...world.neighbours(player.room)] : [];
    const lookedInto = rooms.map((room) => (room === petRoom ? "pet" : this.contents(room)));
    this.now.revealed.push(health, this.contents(player.room), lookedInto);
  }
}

/** Plays a twin on the handheld. */
function playOnHandheld(twin) {
  const tones = [];
  const overheard = [];
  const handheld = new Handheld({
    game: doctorLuckyDefinition.id,
    continue: true,
    blind: true,
    seed: twin.seed,
    store: storeWithSave(doctorLuckyDefinition, "custom", saveMatch(new Rules(WORLD, twin.plan))),
    files: { "world.bin": WORLD.bytes },
    platform: { speaker: { tone: (hertz) => tones.push(hertz), setVolume() {} } },
  });
  const play = playOf(handheld.run(1));
  twin.watch(play.rules);
  let isPrivate = false;
  let ticksSincePress = 0;
  const frame = () => {
    handheld.frame();
    if (isPrivate && play.viewer === null) {
      isPrivate = false;
      twin.beginShared();
    }
    if (isPrivate) overheard.push(...tones);
    const { shown } = twin.now;
    const isSampled = ++ticksSincePress <= 3 || ticksSincePress % 16 === 0;
    if (isSampled) handheld.arcade.draw();
    const marks = isSampled ? JSON.stringify(handheld.display.marks) : "";
    shown.push(`${play.phase} ${tones.splice(0)} ${marks}`);
  };
  const tap = (button) => {
    while (handheld.arcade.input.calmTicksLeft > 0) frame();
    ticksSincePress = 0;
    for (const isDown of [true, false]) {
      handheld.set(button, isDown);
      frame();
    }
  };
  for (;;) {
    while (play.phase !== "handover" && play.phase !== "over") frame();
    if (play.phase === "over") break;
    for (let left = HANDOVER_TICKS; left > 0; left--) frame();
    const { action, target, sightingCount } = twin.beginPrivate();
    isPrivate = true;
    tap("SHOOT");
    for (let left = sightingCount; left > 0; left--) {
      expect(play.phase).toBe("sighting");
      tap("SHOOT");
    }
    expect(play.phase).toBe("human");
    while (play.picker.action !== action) tap("RIGHT");
    tap("SHOOT");
    for (let left = play.rules.deed ? -1 : play.rules.targets(action).indexOf(target); left >= 0; left--) {
      tap(left > 0 ? "RIGHT" : "SHOOT");
    }
    twin.endPrivate();
    while (isPrivate) tap("SHOOT");
  }
  twin.endShared();
  expect(overheard).toEqual([]);
}

/** Plays a twin in a terminal. */
async function playInTerminal(twin) {
  const rules = new Rules(WORLD, twin.plan);
  twin.watch(rules);
  let turn = null;
  const print = (text) => twin.now.shown.push(text);
  const readLine = async (prompt) => {
    print(prompt);
    if (prompt.startsWith("Pass")) turn = twin.beginPrivate();
    else if (prompt.includes("end your turn")) {
      twin.endPrivate();
      expect(twin.now.shown.filter((text) => text.startsWith("You saw"))).toHaveLength(turn.sightingCount);
    } else if (prompt.includes("Quit")) return String(turn.action + 1);
    else return describeTarget(rules, turn.action, turn.target).replace(/ \(.*/, "");
    return "";
  };
  const terminal = { isInteractive: true, print, readLine, clear: () => twin.beginShared(), waitForCalm() {} };
  await playMatch(terminal, rules, new Random(twin.seed), "");
  twin.endShared();
}

it.each([
  ["on the handheld", playOnHandheld, 6],
  ["in a terminal", playInTerminal, 60],
])("shows two to four humans only what the rules reveal, %s", async (_, playOut, numRuns) => {
  const compared = { shared: 0, private: 0 };
  const property = fc.asyncProperty(cases, async (chosen) => {
    const twins = [new Twin(chosen, 0), new Twin(chosen, 1)];
    for (const twin of twins) await playOut(twin);
    for (const [name, { revealed, shown }] of twins[0].stretches) {
      const other = twins[1].stretches.get(name);
      if (JSON.stringify(other?.revealed) !== JSON.stringify(revealed)) continue;
      expect(other.shown, name).toEqual(shown);
      compared[name.split(" ")[0]]++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: numRuns * SCALE, endOnFailure: true });
  expect(Math.min(compared.shared, compared.private)).toBeGreaterThan(numRuns);
});
