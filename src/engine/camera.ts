import { SCENE_HEIGHT, SCREEN_WIDTH } from "./display";
import { clamp } from "./maths";

/** Where a view of some length starts, to have a point in its middle and yet stay inside a world. */
function viewStart(point: number, viewLength: number, worldLength: number): number {
  // A world that is smaller than the view stands in its middle.
  if (worldLength < viewLength) return (worldLength - viewLength) >> 1;
  return clamp(Math.floor(point) - (viewLength >> 1), 0, worldLength - viewLength);
}

/** The part of a large world that the scene shows. Pass its `x` and `y` to `surface.camera`. */
export class Camera {
  x = 0;
  y = 0;

  /** Looks at the top left corner of a world, such as an imported map. */
  constructor(private readonly world: { readonly width: number; readonly height: number }) {
    this.follow(0, 0);
  }

  /** Puts a point as near the middle of the scene as it can without showing what lies outside the world. */
  follow(x: number, y: number): void {
    this.x = viewStart(x, SCREEN_WIDTH, this.world.width);
    this.y = viewStart(y, SCENE_HEIGHT, this.world.height);
  }
}
