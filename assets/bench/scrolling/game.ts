// The benchmark's scrolling scenes. tools/bench/scrolling-files.ts makes the maps and the pictures that this imports.
import {
  Camera,
  Colour,
  frozen,
  type Game,
  type GameContext,
  type GameDefinition,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  Side,
  TileMap,
} from "rifle-range/engine";
import cover from "./cover.png";
import filled from "./filled.tmj";
import icon from "./icon.png";
import platforms from "./platforms.tmj";
import { frames } from "./runner-strip4.png";

const RUNNERS = 8;

/** Speeds are in pixels a tick. */
const SCROLL_SPEED = 2;
const JUMP_SPEED = 9;

const TICKS = frozen({ prefix: "Tick " });

/** Scrolls to and fro over a map, while eight sprites run and jump on it. */
function start({ mode }: GameContext): Game {
  const level = mode === "filled" ? filled : platforms;
  const map = new TileMap(level);
  const camera = new Camera(level);
  const { width, height } = frames[0];
  const runners = Array.from({ length: RUNNERS }, (_, index) => ({ x: 40 * index, y: 0, width, height, fall: index }));
  let direction = 1;
  const game = {
    score: 0,
    outcome: undefined,
    step(): void {
      game.score++;
      if (camera.x === 0) direction = 1;
      else if (camera.x === level.width - SCREEN_WIDTH) direction = -1;
      camera.follow(camera.x + (SCREEN_WIDTH >> 1) + direction * SCROLL_SPEED, level.height);
      for (let index = 0; index < RUNNERS; index++) {
        const runner = runners[index];
        const sides = map.move(runner, index & 1 ? -1 : 3, runner.fall);
        runner.fall = sides & Side.bottom ? -JUMP_SPEED : sides & Side.top ? 1 : runner.fall + 1;
        // All eight always show, since one that reaches an edge drops in again from the top.
        if (runner.x < camera.x || runner.x > camera.x + SCREEN_WIDTH - width || runner.y < 0) {
          runner.x = camera.x + 24 + 36 * index;
          runner.y = runner.fall = 0;
        }
      }
    },
    draw(surface): void {
      surface.box(Colour.navy, 0, 0, SCREEN_WIDTH, SCENE_HEIGHT);
      surface.camera(camera.x, camera.y);
      surface.map(map, 0, 0);
      for (let index = 0; index < RUNNERS; index++) {
        const runner = runners[index];
        surface.picture(frames[((game.score >> 3) + index) & 3], runner.x, runner.y, (index & 1) === 1);
      }
      surface.camera(0, 0);
      surface.number(game.score, 6, 4, TICKS);
    },
  } satisfies Game;
  return game;
}

export default {
  id: "scrolling",
  title: "Scrolling",
  blurb: "Two worlds that scroll, for the benchmark.",
  pace: "action",
  icon,
  cover,
  controls: ["Nothing", "Nothing", "Nothing", "Nothing"],
  help: ["It plays by itself."],
  modes: [
    { id: "platforms", name: "A third filled" },
    { id: "filled", name: "Every cell filled" },
  ],
  start,
} satisfies GameDefinition;
