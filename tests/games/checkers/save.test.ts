import { UnusableSave } from "engine/game";
import fc from "fast-check";
import { checkersDefinition } from "games/checkers/definition";
import { CheckersGame } from "games/checkers/game";
import { Match } from "games/checkers/match";
import { SAVE_BYTES, SaveReader, writeSave } from "games/checkers/save";
import { continuing, longestMatch, resumed } from "sim/headless/bots/checkers-games";
import { describe, expect, it } from "vitest";
import { anyMatch, play } from "./notation";

/** The match in some bytes, or null if they are refused. */
function read(bytes) {
  const match = new Match();
  try {
    const reader = new SaveReader(bytes, match);
    while (!reader.isDone) if (!reader.playNext()) return null;
    return { match, hasUndone: reader.hasUndone };
  } catch (error) {
    if (error instanceof UnusableSave) return null;
    throw error;
  }
}

describe("a saved game", () => {
  it("is a format, a flag and a byte a hop", () => {
    expect([...writeSave(play(new Match(), "11-15 22-18 15-22"), true)]).toEqual([1, 1, 41, 86, 57]);
  });

  it("opens as the game that was saved", () => {
    const state = ({ position, plies, ending, pliesToDraw }) => [position, plies, ending, pliesToDraw];
    const property = fc.property(anyMatch, fc.boolean(), (match, hasUndone) => {
      const opened = read(writeSave(match, hasUndone));
      expect([state(opened.match), opened.hasUndone]).toEqual([state(match), hasUndone]);
    });
    fc.assert(property);
  });

  it("is refused when damaged, unless the bytes spell another legal game", () => {
    const damaged = fc.tuple(anyMatch, fc.nat(), fc.nat(255), fc.nat(3)).map(([match, at, byte, cut]) => {
      const bytes = writeSave(match, false);
      bytes[at % bytes.length] = byte;
      return bytes.slice(0, Math.max(0, bytes.length - cut));
    });
    const property = fc.property(fc.oneof(damaged, fc.uint8Array()), (bytes) => {
      const opened = read(bytes);
      if (opened) expect(writeSave(opened.match, opened.hasUndone)).toEqual(bytes);
    });
    fc.assert(property, { numRuns: 500 });
  });

  it("fits and opens at its longest, and can be undone to the start", () => {
    const match = longestMatch();
    const game = resumed(match, "two-players").gameAs(CheckersGame);
    expect(game.rules.match.position).toEqual(match.position);
    expect(game.save().length).toBeLessThanOrEqual(SAVE_BYTES);
    expect(SAVE_BYTES).toBeLessThanOrEqual(450);
    while (game.rules.match.plies > 0) game.rules.match.undo();
    expect(game.rules.match.position).toEqual(new Match().position);
  });

  it("survives a pause while it is being opened", () => {
    const bytes = writeSave(longestMatch(), false);
    const handheld = continuing(bytes, "easy").run(3);
    handheld.arcade.suspend();
    expect(handheld.arcade.shell.savedGames.load(checkersDefinition).bytes).toEqual(bytes);
  });

  it.each([
    ["a newer format", [2, 0]],
    ["an illegal move", [1, 0, 41, 41]],
  ])("is explained, and kept, when it holds %s", (_, bytes) => {
    const handheld = continuing(Uint8Array.from(bytes), "easy").run(3);
    expect(handheld.screen).toBe("notice");
    expect([...handheld.arcade.shell.savedGames.load(checkersDefinition).bytes]).toEqual(bytes);
  });
});
