import { SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import { ART } from "games/blocks/art";
import { BlocksGame } from "games/blocks/game";
import { CELL, RIGHT_SIDE, ROW_ZERO_Y, WELL_LEFT } from "games/blocks/layout";
import { Phase } from "games/blocks/rules";
import { COLUMNS, HIDDEN_ROWS, NO_CRATE, ROWS } from "games/blocks/well";
import { buildHighStack, Docker } from "sim/headless/bots/blocks";
import { letPlay } from "sim/headless/bots/bot";
import { diskAssets } from "sim/headless/disk-assets";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";
import { cellsOf, gameWith, rowsIn, stack } from "./support";

const sheet = diskAssets.sheet("blocks");

/** A rectangle of some pixels, as text. */
function crop(pixels, stride, x, y, width, height) {
  return Array.from({ length: height }, (_, row) =>
    pixels.subarray((y + row) * stride + x, (y + row) * stride + x + width),
  ).join();
}

const tileOf = ({ index, width }) => crop(sheet[index].colours, width, 0, 0, CELL, CELL);
const screenOf = (handheld, ...rectangle) => crop(handheld.display.pixels, SCREEN_WIDTH, ...rectangle);
const TILE_NAMES = new Map([
  [tileOf(ART.wellWall), "empty"],
  ...ART.crates.map((tile, kind) => [tileOf(tile), `crate ${kind}`]),
  ...ART.markers.map((tile, kind) => [tileOf(tile), `marker ${kind}`]),
]);

/** Checks, from the panel's pixels, that each cell of the well shows what the rules have in it. */
function expectWellShown(handheld, { phase, well, piece }) {
  const wanted = rowsIn(well).map((row) => [...row].map((kind) => (kind === NO_CRATE ? "empty" : `crate ${kind}`)));
  if (phase === Phase.falling) {
    for (const [column, row] of cellsOf({ ...piece, y: piece.landingY })) wanted[row][column] = `marker ${piece.kind}`;
    for (const [column, row] of cellsOf(piece)) wanted[row][column] = `crate ${piece.kind}`;
  }
  const shown = Array.from({ length: ROWS - HIDDEN_ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) =>
      TILE_NAMES.get(
        screenOf(handheld, WELL_LEFT + column * CELL, ROW_ZERO_Y + (row + HIDDEN_ROWS) * CELL, CELL, CELL),
      ),
    ),
  );
  expect(shown).toEqual(wanted.slice(HIDDEN_ROWS));
}

/** Clears one line with a long piece, and waits for the next piece. */
function clearLine({ handheld, rules }) {
  const count = rules.pieces;
  rules.piece.enter(0);
  stack(rules.well, ["###....###"]);
  handheld.tap("GO").runUntil(() => rules.pieces > count);
}

describe("the screen", () => {
  it("has a tile and a marker for each kind", () => {
    expect(TILE_NAMES.size).toBe(15);
  });

  it("shows a shift and a turn in the very next frame, with the landing marker", () => {
    const { handheld, rules, piece } = gameWith("L", { blind: false });
    handheld.run(1).set("LEFT", true).run(1);
    expect(piece.x).toBe(2);
    expectWellShown(handheld, rules);
    handheld.set("LEFT", false).tap("SHOOT");
    expect(piece.turns).toBe(1);
    expectWellShown(handheld, rules);
  });

  it("shows the next piece on its sign", () => {
    const { handheld, rules } = gameWith("I", { blind: false });
    for (let count = 0; count < 7; count++) {
      handheld.run(3);
      const found = [];
      for (let y = 30; y <= 50; y += 5) {
        for (let x = RIGHT_SIDE + 26; x < RIGHT_SIDE + 70; x += 5)
          found.push(TILE_NAMES.get(screenOf(handheld, x, y, CELL, CELL)));
      }
      expect(found.filter(Boolean)).toEqual(new Array(4).fill(`crate ${rules.nextKind}`));
      handheld.tap("GO").runUntil(() => rules.phase === Phase.falling);
    }
  });

  it("brings a high stack down in the frame that takes four lines out", () => {
    const { handheld } = buildHighStack();
    const { rules } = handheld.gameAs(BlocksGame);
    expect([rules.fullCount, rules.fullRows[3], ROWS - rules.well.top]).toEqual([4, ROWS - 1, 19]);
    handheld.set("GO", false);
    while (rules.phase === Phase.clearing) {
      handheld.frame();
    }
    expectWellShown(handheld, rules);
  });

  it("keeps up with the rules when frames are late", () => {
    const handheld = new Handheld({ game: "blocks", mode: "breeze", seed: 4 });
    const { rules } = handheld.gameAs(BlocksGame);
    const bot = new Docker(handheld);
    for (let count = 2; count < 32; count++) {
      letPlay(handheld, bot, 500, () => rules.phase !== Phase.falling);
      while (rules.pieces < count) {
        handheld.apply([handheld.tick, "STALL", 50]);
        letPlay(handheld, bot, 1);
      }
      // The last drop's dust must settle first.
      letPlay(handheld, bot, 6);
      expectWellShown(handheld, rules);
    }
    expect(rules.lines).toBeGreaterThan(7);
  });

  it("loads a ship with ten lines, sails it, and berths an empty one", () => {
    const playing = gameWith("I", { blind: false });
    const { handheld } = playing;
    const berth = () => screenOf(handheld, RIGHT_SIDE, 160, SCREEN_WIDTH - RIGHT_SIDE, 50);
    const seen = [berth()];
    for (let line = 0; line < 9; line++) {
      clearLine(playing);
      seen.push(berth());
    }
    expect(new Set(seen).size).toBe(10);
    clearLine(playing);
    handheld.run(210);
    expect(berth()).toBe(seen[0]);
  });

  it("turns a lost stack grey, from the floor up", () => {
    const { handheld, rules } = gameWith("O", { blind: false });
    while (rules.phase !== Phase.over) handheld.tap("GO");
    const isGrey = (row) => {
      const x = WELL_LEFT + rowsIn(rules.well)[row].findIndex((kind) => kind !== NO_CRATE) * CELL;
      return screenOf(handheld, x, ROW_ZERO_Y + row * CELL, CELL, CELL) === tileOf(ART.abandoned);
    };
    const rows = [ROWS - 1, HIDDEN_ROWS + 1];
    handheld.run(20);
    expect(rows.map(isGrey)).toEqual([true, false]);
    handheld.run(30);
    expect(rows.map(isGrey)).toEqual([true, true]);
  });

  it("keeps numbers of any size on their signs", () => {
    const { handheld, rules } = gameWith("I", { blind: false });
    for (const size of [7, 1111, 88, 999_999, 1_000_000, 2_000_000_000]) {
      Object.assign(rules, { score: size, lines: size % 9973, level: size % 997 });
      handheld.run(1);
      expect(handheld.display.texts).toEqual(expect.arrayContaining([size, size % 9973, size % 997].map(String)));
      for (const x of [2, 99]) expect(screenOf(handheld, x, 20, 1, 36)).toBe(new Array(36).fill(Colour.tan).join());
    }
  });
});

describe("a game", () => {
  it.each([
    ["calm", 1],
    ["breeze", 6],
    ["gale", 11],
  ])("in %s starts on level %i, and goes up after ten lines", (mode, level) => {
    const playing = gameWith("I", { mode });
    for (let line = 0; line < 10; line++) {
      expect(playing.rules.level).toBe(level);
      clearLine(playing);
    }
    expect([playing.rules.level, playing.game.score]).toEqual([level + 1, 1000 * level]);
  });

  it.each([
    [49, false],
    [50, true],
  ])("of %i lines ends with its score ranked, and won: %s", (lines, won) => {
    const playing = gameWith("I");
    const { handheld, game, rules } = playing;
    for (let line = 0; line < lines; line++) clearLine(playing);
    while (rules.phase !== Phase.over) handheld.tap("GO");
    handheld.runUntil(() => handheld.screen === "initials");
    expect(game.outcome).toMatchObject({ won, rankedScore: rules.score });
    expect(handheld.arcade.status().best.blocks).toBe(rules.score);
  });

  it("is stored on the tick that tops it out, so a cut during its ending loses nothing", () => {
    const playing = gameWith("I");
    const { handheld, rules } = playing;
    clearLine(playing);
    while (rules.phase !== Phase.over) handheld.tap("GO");
    expect(handheld.screen).toBe("play");
    expect(handheld.cutPower().arcade.status().best.blocks).toBe(100);
  });

  it("answers each kind of move with a sound of its own", () => {
    let tones = [];
    const playing = gameWith("T", { platform: { speaker: { tone: (hertz) => tones.push(hertz), setVolume() {} } } });
    const { handheld } = playing;
    handheld.arcade.shell.sound.musicOn = false;
    const moves = [() => handheld.tap("LEFT"), () => handheld.tap("SHOOT"), () => handheld.tap("GO")];
    const heard = moves.map((move) => {
      tones = [];
      move().run(20);
      return tones.filter(Boolean).join();
    });
    expect(new Set(["", ...heard]).size).toBe(4);
  });
});
