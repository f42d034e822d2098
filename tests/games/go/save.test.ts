import { UnusableSave } from "engine/game";
import { Random } from "engine/random";
import fc from "fast-check";
import { goDefinition } from "games/go/definition";
import { GoGame } from "games/go/game";
import { readSave, writeSave } from "games/go/save";
import { continueFrom } from "sim/headless/bots/go";
import { randomMatch } from "sim/headless/bots/go-random-play";
import { Handheld } from "sim/headless/handheld";
import { parseMove } from "tools/games/go/syntax";
import { describe, expect, it } from "vitest";
import { KO, matchAfter, namesOf, WALLS } from "./positions";

/** Continues a save of two players, until it waits for one of them. */
function reopen(bytes) {
  const handheld = continueFrom(bytes, "two").run(1);
  const { rules } = handheld.gameAs(GoGame);
  handheld.runUntil(() => rules.phase === "choosing" || rules.phase === "marking");
  return rules;
}

describe("a saved game", () => {
  it("fits at its longest, and comes back the same", () => {
    const match = randomMatch(new Random(3), 400);
    const bytes = writeSave(match, true);
    expect(bytes.length).toBe(goDefinition.saveBytes);
    const rules = reopen(bytes);
    expect(rules.match.board.equals(match.board)).toBe(true);
    expect(rules.match.history.captures).toEqual(match.history.captures);
    expect(rules.save()).toEqual(bytes);
  });

  it("remembers a ko, and an undo", () => {
    const match = matchAfter(`${KO} G3`);
    match.undo();
    const reopened = reopen(writeSave(match, false)).match;
    expect([reopened.refusalOf(parseMove("B9")), reopened.hasUndone]).toEqual(["ko", true]);
  });

  it("keeps the players' marks, and asks the referee if there were none yet", () => {
    const match = matchAfter(`${WALLS} pass pass`);
    expect(namesOf(reopen(writeSave(match, false)).match.dead)).toBe("B5");
    match.toggleDead(parseMove("H5"));
    expect(namesOf(reopen(writeSave(match, true)).match.dead)).toBe("H5");
  });

  it("remembers that play went on after a count", () => {
    const match = matchAfter("E5 pass pass");
    match.playOn();
    const rules = reopen(writeSave(match, false));
    expect([rules.phase, rules.match.isDisputed]).toEqual(["choosing", true]);
  });

  it("outlives a power cut, even one in the middle of the computer's thought", () => {
    const handheld = new Handheld({ game: "go", mode: "black" }).run(2).tap("SHOOT", "SHOOT").run(5).pause();
    const next = new Handheld({ game: "go", continue: true, store: handheld.store }).run(1);
    const { rules } = next.gameAs(GoGame);
    next.runUntil(() => rules.phase === "choosing");
    expect([namesOf(rules.match.board.stones[0]), rules.match.history.length]).toEqual(["E5", 2]);
  });

  it("is not written before the player has moved", () => {
    expect(new Handheld({ game: "go", mode: "white" }).run(300).gameAs(GoGame).save()).toBe(undefined);
  });

  it("is refused when it is cut short, too long or of another format", () => {
    const good = [...writeSave(matchAfter("E5"), false)];
    for (const bad of [[], good.slice(0, 15), [...good, ...Array(400).fill(99)], good.with(0, 2)]) {
      expect(() => readSave(Uint8Array.from(bad))).toThrow(UnusableSave);
    }
  });

  it.each([parseMove("E5"), 9, 255])(
    "is explained and kept when it holds a move on a stone or off the board (%i)",
    (move) => {
      const handheld = continueFrom(Uint8Array.of(...writeSave(matchAfter("E5"), false), move), "two").run(5);
      expect(handheld.screen).toBe("notice");
      expect(handheld.arcade.shell.savedGames.load(goDefinition)).toBeDefined();
    },
  );

  it("either opens or is refused, whatever happens to its bytes", () => {
    const good = writeSave(matchAfter(`${WALLS} pass pass`), true);
    const changes = fc.array(fc.tuple(fc.nat(good.length - 1), fc.oneof(fc.nat(7), fc.nat(255))), { maxLength: 4 });
    const screens = new Set();
    fc.assert(
      fc.property(changes, fc.nat(4), fc.constantFrom("black", "white", "two"), (edits, cut, mode) => {
        const bytes = good.slice();
        for (const [at, value] of edits) bytes[at] = value;
        const damaged = bytes.subarray(0, bytes.length - cut);
        try {
          readSave(damaged);
        } catch (error) {
          expect(error).toBeInstanceOf(UnusableSave);
          return;
        }
        screens.add(continueFrom(damaged, mode).run(60).screen);
      }),
    );
    expect([...screens].sort()).toEqual(["notice", "play"]);
  });
});
