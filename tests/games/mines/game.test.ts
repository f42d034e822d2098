import { Cue } from "engine/cues";
import { DOZE_TICKS } from "engine/input";
import { Colour } from "engine/palette";
import { COLUMN_MASK, cellAt, countCells, has, ROW_SHIFT } from "games/mines/cells";
import { FLAG_HOLD_TICKS } from "games/mines/controls";
import { minesDefinition } from "games/mines/definition";
import { MinesGame } from "games/mines/game";
import { LAYOUTS } from "games/mines/layout";
import { writeSave } from "games/mines/save";
import { SIZES } from "games/mines/sizes";
import { ALL_CLEAR, BLAST, DIG, LIFT_FLAG, PLANT_FLAG, RIPPLE, SWEEP } from "games/mines/sounds";
import { Tile } from "games/mines/tiles";
import { formatTenths, MAX_TICKS, tenthsOf } from "games/mines/time";
import { SPEECH_WIDTH } from "games/mines/view";
import { letPlay } from "sim/headless/bots/bot";
import { emptiestBoard, fullestBoard, Sapper } from "sim/headless/bots/mines";
import { provedMoves } from "sim/headless/bots/mines-logic";
import { emptiestField, storeWith } from "sim/headless/bots/mines-saves";
import { Handheld } from "sim/headless/handheld";
import { openFrontPage } from "sim/headless/tour";
import { describe, expect, it, vi } from "vitest";
import { missingFrom } from "../../support/marks";
import { dig, fieldOf, seen } from "./boards";
import movingThings from "./moving-things";

/** With 2,2 open: a 1, whose mine is at 1,1. The row of mines keeps one dig from winning. */
const LAYOUT = "*........ ......... ......... ......... ********* ......... ......... ......... .........";

function start(options = {}) {
  const handheld = new Handheld({ game: "mines", ...options });
  return { handheld, game: handheld.gameAs(MinesGame), play: vi.spyOn(handheld.arcade.shell.sound, "play") };
}

/** Continues `LAYOUT`, with the cursor on a cell. */
function startAt(column, row, ticks = 0) {
  const field = fieldOf(LAYOUT);
  dig(field, 2, 2);
  const store = storeWith(SIZES[0], writeSave({ field, cursor: cellAt(column, row), ticks }));
  const started = start({ store, continue: true });
  started.handheld.run(12);
  return started;
}

function middleOf(cell, mode = "small") {
  const { x, y, side } = LAYOUTS[mode].grid;
  return [x + ((cell & COLUMN_MASK) - 0.5) * side, y + ((cell >> ROW_SHIFT) - 0.5) * side];
}

const corner = (game) => `${seen(game.rules.field).slice(0, 2)} ${seen(game.rules.field).slice(10, 12)}`;
/** The mine counter, the clock and the mole's words, as the screen shows them. */
function headerOf({ display }) {
  const [counter, clock, speech] = display.marks.filter(({ text, y }) => text && y < 20).map(({ text }) => text);
  return { counter, clock, speech };
}

/** How much of the progress bar is filled, in pixels. */
const barOf = ({ display }) =>
  display.pixels.slice(10 * 320 + 180, 10 * 320 + 250).filter((colour) => colour === Colour.lime).length;
const keysOf = (handheld) => handheld.arcade.shell.keys.labels.join(" | ");
const bestOf = (handheld, mode) => handheld.arcade.shell.scores.load(minesDefinition).best(mode);
const continueAfterPowerCut = (handheld) => openFrontPage(handheld.cutPower(), "mines").tap("SHOOT").gameAs(MinesGame);

describe("the first dig", () => {
  it("has the mines laid in slices, behind a progress bar, with the cursor alive and the clock still", () => {
    const { handheld, game, play } = start({ mode: "large" });
    handheld.run(30);
    expect(countCells(game.rules.field.mines)).toBe(0);
    handheld.tap("SHOOT").run(4);
    const widthBefore = barOf(handheld);
    handheld.tap("RIGHT", "SHOOT");
    expect([game.cursor.cell, game.score]).toEqual([cellAt(16, 8), 0]);
    expect(barOf(handheld)).toBeGreaterThan(widthBefore);
    handheld.runUntil(() => !game.rules.isBusy);
    expect([has(game.rules.field.opened, cellAt(15, 8)), game.rules.field.numberAt(cellAt(15, 8))]).toEqual([true, 0]);
    expect(barOf(handheld)).toBe(0);
    expect(play).toHaveBeenLastCalledWith(RIPPLE);
  });

  it("cannot be made on a flag", () => {
    const { handheld, game } = start();
    handheld.hold("SHOOT", FLAG_HOLD_TICKS + 1).tap("SHOOT");
    expect([game.rules.field.minesLeft, game.rules.isBusy, game.rules.hasStarted, game.save(0)]).toEqual([
      9,
      false,
      false,
      undefined,
    ]);
  });
});

describe("the buttons", () => {
  it("dig on a short press", () => {
    const { handheld, game, play } = startAt(2, 1);
    handheld.hold("SHOOT", FLAG_HOLD_TICKS);
    expect(corner(game)).toBe("#1 #1");
    expect(play).toHaveBeenLastCalledWith(DIG);
  });

  it("plant a flag on a long press, and lift it on another", () => {
    const { handheld, game, play } = startAt(1, 1);
    handheld.hold("SHOOT", FLAG_HOLD_TICKS + 1);
    expect([corner(game), headerOf(handheld).counter]).toEqual(["F# #1", "9"]);
    handheld.tap("SHOOT").hold("SHOOT", 100);
    expect([corner(game), headerOf(handheld).counter]).toEqual(["## #1", "10"]);
    expect(play.mock.calls.map(([cue]) => cue)).toEqual([PLANT_FLAG, Cue.refuse, LIFT_FLAG]);
  });

  it("sweep round a satisfied number, and say what they do all the way", () => {
    const { handheld, game, play } = startAt(1, 1);
    expect(keysOf(handheld)).toBe("Left | Dig/Flag | Right | Up/Down");
    expect(keysOf(handheld.hold("SHOOT", 30))).toBe("Left | Unflag | Right | Up/Down");
    expect(keysOf(handheld.tap("RIGHT", "GO", "RIGHT"))).toBe("Up | Sweep | Down | Across");
    expect(keysOf(handheld.tap("SHOOT"))).toBe("Up |  | Down | Across");
    expect(corner(game)).toBe("F1 11");
    expect(play).toHaveBeenLastCalledWith(SWEEP);
  });

  it("go up and down with UP and DOWN, and then left and right with LEFT and RIGHT", () => {
    const { handheld, game } = startAt(5, 5);
    const cells = ["UP", "RIGHT", "GO", "DOWN", "LEFT"].map((button) => handheld.tap(button) && game.cursor.cell);
    expect(cells).toEqual([cellAt(5, 4), cellAt(6, 4), cellAt(6, 4), cellAt(6, 5), cellAt(5, 5)]);
    expect(keysOf(handheld)).toBe("Left | Dig/Flag | Right | Up/Down");
  });

  it("neither dig nor turn the cursor when a pause cuts them short", () => {
    const { handheld, game } = startAt(1, 1);
    handheld.set("GO", true).run(30).set("SHOOT", true).run(10).set("GO", false).set("SHOOT", false).run(2);
    expect(handheld.screen).toBe("pause");
    handheld.tap("GO").run(30);
    expect([handheld.screen, corner(game), game.cursor.isVertical]).toEqual(["play", "## #1", false]);
  });

  it("show a press in the next frame", () => {
    const { handheld } = startAt(5, 3);
    for (const button of ["LEFT", "RIGHT", "SHOOT"]) {
      const scene = () => handheld.display.pixels.slice(30 * 320, 220 * 320).join();
      const before = scene();
      handheld.set(button, true).run(1);
      expect(scene() === before, button).toBe(false);
      handheld.set(button, false).run(1);
    }
  });
});

describe("the pointer", () => {
  const mine = middleOf(cellAt(1, 1));

  it("flags by a right click or a long press", () => {
    const { handheld, game } = startAt(5, 5);
    handheld.point("right", ...mine).run(1);
    expect(corner(game)).toBe("F# #1");
    handheld.point("down", ...mine).run(40);
    handheld.point("up", ...mine).run(1);
    expect(corner(game)).toBe("## #1");
  });

  it("calls a press off by sliding away, but not by a small slip", () => {
    const { handheld, game } = startAt(5, 5);
    const slide = ([x, y], pixels) => {
      handheld.point("down", x, y).run(2);
      handheld.point("up", x + pixels, y).run(2);
    };
    slide(mine, 20);
    expect(corner(game)).toBe("## #1");
    slide(middleOf(cellAt(1, 2)), 12);
    expect(corner(game)).toBe("## 11");
  });

  it("does nothing off the board", () => {
    const { handheld, game } = startAt(1, 1);
    handheld.click(20, 100).click(160, 10).point("right", 300, 100).run(1);
    expect([corner(game), game.revision]).toEqual(["## #1", 0]);
  });
});

it("says why a move is refused, in words that fit the bubble", () => {
  const { handheld } = startAt(5, 5);
  const answerTo = (column, row) => {
    handheld.click(...middleOf(cellAt(column, row))).run(10);
    const { speech } = headerOf(handheld);
    expect(handheld.arcade.shell.stage.measure(speech)).toBeLessThanOrEqual(SPEECH_WIDTH);
    return speech;
  };
  expect(answerTo(2, 2)).toBe("Too few flags to sweep");
  for (const column of [1, 2]) handheld.point("right", ...middleOf(cellAt(column, 1))).run(1);
  expect(answerTo(2, 2)).toBe("Too many flags here");
  expect(answerTo(1, 1)).toBe("Hold to lift the flag");
  expect(answerTo(7, 2)).toBe("Tap to dig, hold to flag");
  expect(answerTo(7, 2)).toBe("Nothing to dig here");
});

describe("the clock", () => {
  it("counts play, and not a pause", () => {
    const { handheld, game } = startAt(1, 1, 588);
    expect([handheld.run(90) && game.score, headerOf(handheld).clock]).toEqual([115, "0:11"]);
    const paused = handheld.pause() && game.score;
    handheld.run(300);
    expect(game.score).toBe(paused);
  });

  it("runs for an idle player until the pause hides the board", () => {
    const { handheld, game } = startAt(1, 1);
    handheld.run(DOZE_TICKS + 200);
    expect([handheld.screen, game.score]).toEqual(["pause", 599]);
  });

  it("stops at the most that it can show", () => {
    const { handheld, game } = startAt(1, 1, MAX_TICKS - 30);
    handheld.run(100);
    expect([headerOf(handheld).clock, formatTenths(game.score)]).toEqual(["99:59", "99:59.9"]);
  });

  it("is saved as it stands by a pause", () => {
    const { handheld, game } = startAt(1, 1);
    handheld.run(600).pause();
    expect(continueAfterPowerCut(handheld).score).toBe(game.score);
  });

  it.each([200, 300, 587, 588, 589, 1000])("is not wound back by a cut after %i ticks", (ticks) => {
    const { handheld, game } = startAt(1, 1);
    expect(continueAfterPowerCut(handheld.run(ticks)).score).toBeGreaterThanOrEqual(game.score);
  });

  it("is never saved beyond the most that it can show", () => {
    expect(formatTenths(continueAfterPowerCut(startAt(1, 1, MAX_TICKS - 300).handheld.run(200)).score)).toBe("99:59.9");
  });
});

describe("the end", () => {
  it.each(SIZES)("ranks a $id board won by buttons, by its time, in that size's table alone", (size) => {
    const { handheld, game, play } = start({ mode: size.id, blind: true });
    letPlay(handheld, new Sapper(handheld), 20_000);
    expect([handheld.screen, game.outcome.won, game.rules.field.safeCellsLeft]).toEqual(["initials", true, 0]);
    expect(play).toHaveBeenCalledWith(ALL_CLEAR);
    const { modes } = minesDefinition;
    expect(modes.map((mode) => bestOf(handheld, mode))).toEqual(
      modes.map(({ id }) => (id === size.id ? game.score : undefined)),
    );
    expect(modes.every((mode) => mode.ranking.best === "lowest")).toBe(true);
  });

  it.each(SIZES)("is reached on a $id board by pointer alone", ({ id }) => {
    const { handheld, game } = start({ mode: id, blind: true });
    handheld.click(...middleOf(cellAt(1, 1), id));
    while (handheld.runUntil(() => !game.rules.isBusy) && game.rules.field.safeCellsLeft > 0) {
      const [{ cell, kind }] = provedMoves(game.rules.field);
      if (kind === "flag") handheld.point("right", ...middleOf(cell, id)).run(1);
      else handheld.click(...middleOf(cell, id));
    }
    expect(handheld.run(100).click(160, 100).screen).toBe("initials");
  });

  it("is reached in the benchmark's two hardest boards, so that they measure what they say", () => {
    expect([emptiestBoard().screen, fullestBoard().screen]).toEqual(["initials", "game-over"]);
  });

  it("needs no flags for a win, and stops the clock", () => {
    const { handheld, game } = startAt(7, 2);
    handheld.tap("SHOOT").run(10);
    handheld
      .click(...middleOf(cellAt(1, 2)))
      .click(...middleOf(cellAt(5, 8)))
      .run(10);
    const score = game.score;
    handheld.runUntil(() => handheld.screen !== "play");
    expect([game.outcome.rankedScore, game.rules.field.minesLeft]).toEqual([score, 10]);
  });

  it("shows a lost board before any press can dismiss it, and does not rank it", () => {
    const { handheld, game, play } = startAt(1, 1);
    handheld.point("right", ...middleOf(cellAt(1, 5))).run(1);
    handheld.point("right", ...middleOf(cellAt(1, 6))).run(1);
    handheld.click(...middleOf(cellAt(1, 1))).tap("SHOOT", "SHOOT");
    expect(play).toHaveBeenLastCalledWith(BLAST);
    expect(handheld.run(60).screen).toBe("play");
    const { tiles } = LAYOUTS.small;
    const countOf = (tile) => handheld.display.marks.filter(({ picture }) => picture === tiles[tile]).length;
    expect([Tile.blown, Tile.flag, Tile.wrongFlag, Tile.mine].map(countOf)).toEqual([1, 1, 1, 8]);
    expect(handheld.tap("SHOOT").screen).toBe("game-over");
    expect(game.outcome.details.slice(1)).toEqual(["Safe cells opened: 1 of 71", "Mines flagged: 1 of 10"]);
    expect(bestOf(handheld, minesDefinition.modes[0])).toBeUndefined();
    expect(handheld.arcade.shell.savedGames.load(minesDefinition)).toBeUndefined();
  });

  it("is final from the tick of a fatal dig", () => {
    const { handheld } = startAt(1, 1);
    handheld.set("SHOOT", true).run(1).set("SHOOT", false).run(1).cutPower();
    expect(handheld.arcade.shell.savedGames.load(minesDefinition)).toBeUndefined();
  });

  it("is ranked on the tick of a winning dig, by the time at which its clearing opens the last cell", () => {
    const field = emptiestField();
    const store = storeWith(field.size, writeSave({ field, cursor: cellAt(15, 6), ticks: 0 }));
    const { handheld, game } = start({ store, continue: true });
    handheld.set("SHOOT", true).run(1).set("SHOOT", false).run(1);
    const best = bestOf(handheld, minesDefinition.modes[2]);
    expect(game.rules.field.safeCellsLeft).toBeGreaterThan(300);
    handheld.runUntil(() => game.rules.field.safeCellsLeft === 0);
    expect(best).toBe(tenthsOf(handheld.tick));
    expect(bestOf(handheld.cutPower(), minesDefinition.modes[2])).toBe(best);
  });

  it.each([
    ["lost", [[1, 1]], "game-over", undefined],
    [
      "won",
      [
        [7, 2],
        [1, 2],
        [5, 8],
      ],
      "initials",
      100,
    ],
  ])("comes to a board that was saved when already %s", (_, digs, screen, best) => {
    const field = fieldOf(LAYOUT);
    for (const [column, row] of [[2, 2], ...digs]) dig(field, column, row);
    const store = storeWith(SIZES[0], writeSave({ field, cursor: cellAt(1, 1), ticks: 600 }));
    const { handheld } = start({ store, continue: true });
    expect(handheld.runUntil(() => handheld.screen !== "play").screen).toBe(screen);
    expect(bestOf(handheld, minesDefinition.modes[0])).toBe(best);
  });
});

it("continues after a power cut, with the same board on screen", () => {
  const { handheld, game } = start({ mode: "large" });
  letPlay(handheld, new Sapper(handheld), 300, () => game.rules.field.minesLeft < 96);
  handheld.set("SHOOT", false).run(320);
  const board = () => handheld.display.pixels.slice(24 * 320, 220 * 320).join();
  const before = board();
  const continued = continueAfterPowerCut(handheld);
  if (game.cursor.isVertical) handheld.tap("GO");
  handheld.run(40);
  expect([seen(continued.rules.field), continued.rules.field.mines]).toEqual([
    seen(game.rules.field),
    game.rules.field.mines,
  ]);
  expect(board() === before).toBe(true);
  expect(missingFrom(handheld, movingThings(continued))).toEqual([]);
});
