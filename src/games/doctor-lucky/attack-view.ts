import type { Card } from "engine/card";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH } from "./layout";
import { FOILED } from "./news";
import { Pen } from "./pen";

const WIDTH = 132;
const HEIGHT = 68;
const X = (MAP_WIDTH - WIDTH) >> 1;
const Y = MAP_TOP + ((MAP_HEIGHT - HEIGHT) >> 1);
const DOCTOR_X = 84;
const DOCTOR_Y = 12;

const TICKS_PER_PICTURE = 5;

/** How far the fist has come in each picture of the wind-up. */
const FIST_X: readonly number[] = Object.freeze([20, 10, 4, 54]);

/** How far the doctor is knocked in each picture after it. */
const RECOIL_X: readonly number[] = Object.freeze([9, 3, 7, 5]);

/** A close-up over the map: a fist creeps up on the doctor, and either lands or is seen. */
export class AttackView {
  private readonly card: Card;
  private readonly pen: Pen;

  /** Makes it, hidden. */
  constructor(stage: Stage) {
    this.card = stage.card(X, Y, WIDTH, HEIGHT).show(false);
    this.pen = new Pen(stage, this.card);
  }

  /** Shows an attack as it is some ticks on. With no damage there is none to show. */
  draw(damage: number | undefined, age: number): void {
    const card = this.card.show(damage !== undefined);
    const picture = Math.min(divide(age, TICKS_PER_PICTURE), FIST_X.length + RECOIL_X.length - 1);
    if (!card.beginIfChanged(damage, card.visible && picture)) return;
    if (damage !== undefined) this.addPicture(damage, picture);
    card.end();
  }

  /** Adds one picture of the action, in a gilt frame. */
  private addPicture(damage: number, picture: number): void {
    const { card } = this;
    card.pattern(ART.parlour, 0, 0, WIDTH, HEIGHT);
    card.box(Colour.yellow, 0, 0, WIDTH, 2).box(Colour.orange, 0, HEIGHT - 2, WIDTH, 2);
    card.box(Colour.yellow, 0, 0, 2, HEIGHT).box(Colour.orange, WIDTH - 2, 0, 2, HEIGHT);
    if (picture < FIST_X.length) {
      card.picture(ART.strolling, DOCTOR_X + 5, DOCTOR_Y).picture(ART.fist, FIST_X[picture], 24);
    } else if (damage === FOILED) {
      card.picture(ART.strolling, DOCTOR_X + 5, DOCTOR_Y).picture(ART.seen, 20, 14);
    } else {
      card.picture(ART.struck, DOCTOR_X + RECOIL_X[picture - FIST_X.length], DOCTOR_Y).picture(ART.fist, 24, 24);
      card.picture(ART.burst, 50, 14);
      this.pen.write(`-${damage}`, Colour.maroon, 50, 25, ART.burst.width, "centre");
    }
  }
}
