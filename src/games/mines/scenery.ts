import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { ART } from "./art";

/** The sky takes the rows above this one. */
const HORIZON_Y = 24;

/** The width of the timber round the board. */
const TIMBER_PIXELS = 3;

/** How one size of board is shown. */
export interface Layout {
  readonly tiles: readonly Picture[];
  /** An arrow for each way that the cursor moves. */
  readonly arrows: Readonly<Record<"left" | "right" | "up" | "down", Picture>>;
  readonly x: number;
  readonly y: number;
  /** What stands round the board, each with its left and top edges. */
  readonly props: readonly (readonly [Picture, number, number])[];
}

const { tree, sign, molehill, daisies, toadstools } = ART.props;

/** The layout of each mode. */
export const LAYOUTS: Readonly<Record<string, Layout>> = frozen({
  small: {
    tiles: ART.tiles.big,
    arrows: ART.arrows.big,
    x: 70,
    y: 33,
    props: [
      [tree, 2, 28],
      [tree, 30, 50],
      [daisies, 8, 100],
      [sign, 20, 128],
      [molehill, 34, 176],
      [toadstools, 8, 198],
      [daisies, 266, 40],
      [tree, 284, 62],
      [molehill, 262, 120],
      [toadstools, 298, 140],
      [tree, 262, 164],
      [daisies, 298, 202],
    ],
  },
  medium: {
    tiles: ART.tiles.middling,
    arrows: ART.arrows.little,
    x: 64,
    y: 27,
    props: [
      [sign, 16, 36],
      [molehill, 4, 84],
      [daisies, 36, 108],
      [tree, 4, 134],
      [tree, 24, 166],
      [toadstools, 4, 202],
      [tree, 264, 28],
      [tree, 286, 56],
      [toadstools, 268, 112],
      [daisies, 294, 140],
      [molehill, 270, 174],
      [daisies, 290, 202],
    ],
  },
  large: {
    tiles: ART.tiles.little,
    arrows: ART.arrows.little,
    x: 10,
    y: 31,
    props: [
      [daisies, 10, 204],
      [molehill, 48, 203],
      [toadstools, 102, 206],
      [sign, 146, 195],
      [daisies, 196, 200],
      [molehill, 240, 207],
      [toadstools, 292, 201],
    ],
  },
});

/** Sets the sky, the heath and its props, and the timber round a board of some width and height. */
export function setScene(stage: Stage, { x, y, props }: Layout, width: number, height: number): void {
  stage.setBackground(undefined);
  const scenery = stage.card(0, 0, SCREEN_WIDTH, SCENE_HEIGHT).begin();
  scenery.pattern(ART.sky, 0, 0, SCREEN_WIDTH, HORIZON_Y);
  scenery.pattern(ART.heath, 0, HORIZON_Y, SCREEN_WIDTH, SCENE_HEIGHT - HORIZON_Y);
  for (const prop of props) scenery.picture(prop[0], prop[1], prop[2]);
  scenery.end();
  const margin = TIMBER_PIXELS;
  stage.panel(Colour.wood, Colour.bark, x - margin, y - margin, width + 2 * margin, height + 2 * margin);
}
