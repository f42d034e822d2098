import { Colour } from "engine/palette";
import type { Pattern } from "engine/pattern";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { Align, Card } from "./card";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH } from "./layout";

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

/** The damage of an attack that was seen. */
export const FOILED = -1;

/** A close-up over the map: a fist creeps up on the doctor, and either lands or is seen. */
export class AttackView {
  private readonly wall: Pattern;
  private readonly card: Card;
  private age = 0;
  private damage = FOILED;

  /** Makes it, hidden. */
  constructor(stage: Stage) {
    this.wall = stage.pattern(ART.parlour, X, Y, WIDTH, HEIGHT).show(false);
    this.card = new Card(stage, X, Y, WIDTH, HEIGHT).show(false);
  }

  /** Starts the close-up. */
  open(damage: number): void {
    this.damage = damage;
    this.age = 0;
    this.wall.show(true);
    this.card.show(true);
    this.showPicture(0);
  }

  /** Moves on one tick. */
  step(): void {
    if (!this.card.visible || ++this.age % TICKS_PER_PICTURE !== 0) return;
    const picture = (this.age / TICKS_PER_PICTURE) | 0;
    if (picture < FIST_X.length + (this.damage === FOILED ? 1 : RECOIL_X.length)) this.showPicture(picture);
  }

  /** Ends it. */
  shut(): void {
    if (!this.card.visible) return;
    this.card.wipe().show(false);
    this.wall.show(false);
  }

  /** Shows one picture of the action, in a gilt frame. */
  private showPicture(picture: number): void {
    const card = this.card.wipe();
    card.box(Colour.yellow, 0, 0, WIDTH, 2).box(Colour.orange, 0, HEIGHT - 2, WIDTH, 2);
    card.box(Colour.yellow, 0, 0, 2, HEIGHT).box(Colour.orange, WIDTH - 2, 0, 2, HEIGHT);
    if (picture < FIST_X.length) {
      card.picture(ART.strolling, DOCTOR_X + 5, DOCTOR_Y).picture(ART.fist, FIST_X[picture], 24);
    } else if (this.damage === FOILED) {
      card.picture(ART.strolling, DOCTOR_X + 5, DOCTOR_Y).picture(ART.seen, 20, 14);
    } else {
      card.picture(ART.struck, DOCTOR_X + RECOIL_X[picture - FIST_X.length], DOCTOR_Y).picture(ART.fist, 24, 24);
      card.picture(ART.burst, 50, 14).write(`-${this.damage}`, Colour.maroon, 50, 25, ART.burst.width, Align.centre);
    }
  }
}
