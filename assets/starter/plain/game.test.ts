import { Colour } from "rifle-range/engine";
import { startGame } from "rifle-range/testing";
import { expect, it } from "vitest";

it("scores when the robot walks into the first coin", async () => {
  const game = await startGame(import.meta, { seed: 1 });
  game.press("RIGHT");
  game.step(25);
  expect(game.score).toBe(1);
  expect(game.pixel(0, 100)).toBe(Colour.navy);
});

it("ends after thirty seconds", async () => {
  const game = await startGame(import.meta);
  game.step(30 * 60 - 1);
  expect(game.isOver).toBe(false);
  game.step();
  expect(game.isOver).toBe(true);
});
