import { startGame } from "rifle-range/testing";
import { expect, it } from "vitest";

/** The parts of the game that these tests look at. */
interface State {
  lives: number;
  fox: { x: number; y: number };
}

it("scores the coins that the fox runs through", async () => {
  const game = await startGame(import.meta);
  game.press("RIGHT");
  game.step(70);
  expect(game.score).toBe(30);
});

it("carries a run on into a jump, with one button at a time", async () => {
  const game = await startGame<State>(import.meta);
  game.press("RIGHT");
  game.step(10);
  game.release("RIGHT");
  game.step(15);
  const { x, y } = game.state.fox;
  game.tap("SHOOT");
  game.step(20);
  expect(game.state.fox.x).toBeGreaterThan(x + 40);
  expect(game.state.fox.y).toBeLessThan(y - 48);
});

it("takes a life for a fall, and goes back to the last flag that the fox passed", async () => {
  const game = await startGame<State>(import.meta);
  Object.assign(game.state.fox, { x: 970, y: 0 });
  game.step(10);
  game.state.fox.y = 1000;
  game.step(60);
  expect(game.state).toMatchObject({ lives: 2, fox: { x: 960, y: 192 } });
});
