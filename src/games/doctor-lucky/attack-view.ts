import { Colour, divide, frozen, type NumberStyle, type Surface } from "rifle-range/engine";
import { ART } from "./art";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH } from "./layout";
import { FOILED } from "./news";

const WIDTH = 132;
const HEIGHT = 68;
const X = (MAP_WIDTH - WIDTH) >> 1;
const Y = MAP_TOP + ((MAP_HEIGHT - HEIGHT) >> 1);
const DOCTOR_X = X + 84;
const DOCTOR_Y = Y + 12;
const FIST_Y = Y + 24;
const BURST_X = X + 50;

const TICKS_PER_PICTURE = 5;

/** How far the fist has come in each picture of the wind-up. */
const FIST_X: readonly number[] = frozen([20, 10, 4, 54]);

/** How far the doctor is knocked in each picture after it. */
const RECOIL_X: readonly number[] = frozen([9, 3, 7, 5]);

const DAMAGE: NumberStyle = frozen({ colour: Colour.maroon, align: "centre", prefix: "-" });

/** Draws a close-up in a gilt frame, some ticks into an attack: a fist creeps up on the doctor, and lands or is seen. */
export function drawAttack(surface: Surface, damage: number, age: number): void {
  const picture = Math.min(divide(age, TICKS_PER_PICTURE), FIST_X.length + RECOIL_X.length - 1);
  surface.pattern(ART.parlour, X, Y, WIDTH, HEIGHT);
  surface.box(Colour.yellow, X, Y, WIDTH, 2);
  surface.box(Colour.orange, X, Y + HEIGHT - 2, WIDTH, 2);
  surface.box(Colour.yellow, X, Y, 2, HEIGHT);
  surface.box(Colour.orange, X + WIDTH - 2, Y, 2, HEIGHT);
  if (picture < FIST_X.length) {
    surface.picture(ART.strolling, DOCTOR_X + 5, DOCTOR_Y);
    surface.picture(ART.fist, X + FIST_X[picture], FIST_Y);
  } else if (damage === FOILED) {
    surface.picture(ART.strolling, DOCTOR_X + 5, DOCTOR_Y);
    surface.picture(ART.seen, X + 20, Y + 14);
  } else {
    surface.picture(ART.struck, DOCTOR_X + RECOIL_X[picture - FIST_X.length], DOCTOR_Y);
    surface.picture(ART.fist, X + 24, FIST_Y);
    surface.picture(ART.burst, BURST_X, Y + 14);
    surface.number(damage, BURST_X + (ART.burst.width >> 1), Y + 25, DAMAGE);
  }
}
