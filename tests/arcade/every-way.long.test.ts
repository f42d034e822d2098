import { CATALOGUE } from "catalogue";
import { TICKS_PER_SECOND } from "engine/clock";
import { BUTTON_NAMES } from "engine/input";
import { Random } from "engine/random";
import { MANSION } from "games/doctor-lucky/mansion";
import { quickPlan } from "games/doctor-lucky/plan";
import { packPlan } from "games/doctor-lucky/save";
import { World } from "games/doctor-lucky/world";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { MemoryStore } from "sim/soft/memory-store";
import { hashScreen } from "sim/soft/rgb565";
import { button, key, label, place, press } from "tests/support/hands";
import { toyGame } from "tests/support/toy-game";
import { describe, expect, it } from "vitest";

/** Long enough for any rule about presses to have run out. */
const SETTLE_FRAMES = 40;

/** The menus that quick presses of a button may run through. */
const PLAIN_MENUS = ["launcher", "front-page", "help", "scores", "pause"];

const PRESSES = [...BUTTON_NAMES.map(button), key("Enter"), key("Space"), key("Escape"), label("SHOOT")];
/** A click on each row of every menu, on the left of the screen, and on the other labels. */
const CLICKS = [
  ...[45, 64, 83, 102, 121, 140, 159, 178, 197, 212].map((y) => place(250, y)),
  ...[45, 75, 105, 150, 212].map((y) => place(80, y)),
  ...["LEFT", "RIGHT", "GO"].map(label),
];

/** The menu that is showing, if any: the arcade's, or a game's own. */
const menuOf = ({ arcade: { screen } }) => screen.menu ?? screen.game?.menu;

/** What tells one screen from another, including those that a game has of its own. A setting's value does not. */
function screenOf(handheld) {
  const { screen, session } = handheld.arcade;
  const items = menuOf(handheld)?.items.map((item) => item.split(":")[0]);
  if (screen !== session) return `${screen.name} ${items ?? ""}`;
  const { isInMenu, startButton, screen: own } = session.game;
  return ["play", session.mode.id, isInMenu, startButton, own?.constructor.name, own?.phase, items].join(" ");
}

/** The highlighted entry, or the slot of the initials. */
const cursorOf = (handheld) => {
  const { screen } = handheld.arcade;
  return menuOf(handheld)?.index ?? (screen.name === "scores" ? 0 : (screen.index ?? screen.slot ?? 0));
};

/**
 * Finds every screen that can be reached from a start, and every press or click that leaves it for another. Each way
 * has a `name`, its `control`, and `before()`, which gives a new handheld that is ready for it.
 */
function waysFrom(start, seen) {
  const ways = [];
  const follow = (path) => path.reduce((handheld, control) => press(handheld, control, SETTLE_FRAMES), start());
  const paths = [[]];
  for (const path of paths) {
    let handheld = follow(path);
    const [from, cursor] = [screenOf(handheld), cursorOf(handheld)];
    const isSteady = screenOf(handheld.run(SETTLE_FRAMES)) === from;
    if (seen.has(`${from} ${cursor}`) || !isSteady) continue;
    seen.add(`${from} ${cursor}`);
    for (const control of cursor === 0 ? [...PRESSES, ...CLICKS] : PRESSES) {
      handheld = press(follow(path), control, 5);
      const to = screenOf(handheld);
      if (to !== from)
        ways.push({ name: `${control.name} from ${from} ${cursor} to ${to}`, control, before: () => follow(path) });
      if (to !== from || cursorOf(handheld) !== cursor) paths.push([...path, control]);
    }
  }
  return ways;
}

/** A game from power-on, and the same with a game left unfinished. */
async function startsOf(game) {
  const boot = (store) => new Handheld({ games: [game], seed: 3, blind: true, store });
  if (game.id === "toy") return [() => boot()];
  const played = new Handheld({ game: game.id, seed: 3, blind: true });
  letPlay(played, (await botsOf(game.id)).bot(played), 500).apply([0, "SUSPEND"]);
  const starts = [() => boot(), () => boot(new MemoryStore(new Map(played.store.keys)))];
  return game.id === "doctor-lucky" ? [...starts, twoHumans] : starts;
}

/** Doctor Lucky for two humans, who have secrets from each other. */
function twoHumans() {
  const plan = quickPlan(new World(MANSION));
  const setUp = packPlan({ ...plan, seats: plan.seats.slice(0, 2).map((seat) => ({ ...seat, isRobot: false })) });
  const handheld = new Handheld({ game: "doctor-lucky", mode: "custom", setUp, blind: true }).run(5);
  return press(handheld, button("SHOOT"), SETTLE_FRAMES);
}

/** All that a player could see or lose. */
function wholeOf(handheld) {
  const { arcade, display, store } = handheld;
  arcade.runFrame(1);
  arcade.suspend();
  return [screenOf(handheld), hashScreen(display.pixels), arcade.status(), store.keys];
}

/** What a double press must leave alone, even where it runs through a menu. */
function keptBy(handheld) {
  const { settings, scores, games, savedGames } = handheld.arcade.shell;
  const { sound, music, volume, brightness, frameMeter, initials } = settings;
  return [sound, music, volume, brightness, frameMeter, initials, scores.best, savedGames.load(games[0])?.mode.id];
}

const TOY = toyGame({ start: (context) => toyGame().start({ ...context, input: { ...context.input, right: {} } }) });

describe.each([...CATALOGUE, TOY].map((game) => [game.id, game]))(
  "every way between the screens of %s",
  (_id, game) => {
    let found: object[];
    async function allWays() {
      const seen = new Set();
      found ??= (await startsOf(game)).flatMap((start) => waysFrom(start, seen));
      expect(found.length).toBeGreaterThan(100);
      return found;
    }

    it("does for a double click what it does for one, and nothing more in play or in the saves for a double press", async () => {
      const random = new Random(25);
      for (const { name, control, before } of await allWays()) {
        // From 50 to 300 ms.
        const gap = random.between(3, 18);
        const slip = random.between(-3, 3);
        const single = press(before(), control, gap);
        const isPlain = PLAIN_MENUS.includes(single.screen);
        const double = press(press(before(), control, gap), control, SETTLE_FRAMES, slip);
        single.run(SETTLE_FRAMES);
        const doing = `${name}, twice in ${gap} frames`;
        // Escape in play only pauses.
        if (control.isClick || (!isPlain && control.name !== "Escape"))
          expect.soft(wholeOf(double), doing).toEqual(wholeOf(single));
        else expect.soft(keptBy(double), doing).toEqual(keptBy(single));
      }
    });

    it("answers within a second to a player who keeps pressing a labelled button, unless they were tapping it", async () => {
      const random = new Random(26);
      for (const { name, control, before } of await allWays()) {
        const handheld = press(before(), control);
        const { guard } = handheld.arcade.input;
        const labelled = BUTTON_NAMES.filter((_, index) => handheld.arcade.shell.keys.labels[index]);
        const isResult =
          ["initials", "game-over"].includes(handheld.screen) ||
          handheld.arcade.session?.game.screen?.phase === "handover";
        const asked = labelled.filter((each) => !isResult || each !== control.name);
        if (asked.length === 0) continue;
        const [wanted, period] = [random.pick(asked), random.between(6, 30)];
        const admits = guard.admits.bind(guard);
        let isHeard = false;
        guard.admits = (...parts) => {
          const counts = admits(...parts);
          isHeard ||= counts;
          return counts;
        };
        for (let frames = 0; frames < TICKS_PER_SECOND && !isHeard; frames += period)
          press(handheld, button(wanted), period);
        expect.soft(isHeard, `${wanted} every ${period} frames, after ${name}`).toBe(true);
      }
    });
  },
);
