import type { Box } from "engine/box";
import type { Label } from "engine/label";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { formatSeconds } from "engine/text";
import { Watch } from "engine/watch";
import { ART } from "./art";
import { FULL_PROGRESS, type MineLayer } from "./mine-layer";

/** How the mole looks. */
export type Mood = keyof typeof ART.mole;

const PLATE_Y = 2;
const PLATE_HEIGHT = 19;
const TEXT_Y = PLATE_Y + 2;
const BUBBLE_X = 88;
const BUBBLE_WIDTH = 166;
const BAR_X = BUBBLE_X + 94;
const BAR_WIDTH = 66;
const BAR_Y = PLATE_Y + 6;
const BAR_HEIGHT = 7;

/** The widest that the mole's words may be, in pixels. */
export const SPEECH_WIDTH = BUBBLE_WIDTH - 10;

/** Shows what stands in the sky: the mine counter, the mole and what he says, and the clock. */
export class HeaderView {
  readonly counter: Label;
  readonly speech: Label;
  readonly clock: Label;
  readonly bar: Box;
  private readonly trough: Box;
  private readonly mole: Sprite;
  private readonly clockWatch = new Watch();

  /** Puts up the plates. */
  constructor(stage: Stage) {
    const figures = { colour: Colour.yellow, align: "right" } as const;
    stage.panel(Colour.bark, Colour.ink, 3, PLATE_Y, 50, PLATE_HEIGHT);
    stage.sprite(ART.badges.mine, 6, PLATE_Y + 3);
    this.counter = stage.label("", 50, TEXT_Y, figures);
    stage.panel(Colour.bark, Colour.ink, 259, PLATE_Y, 58, PLATE_HEIGHT);
    stage.sprite(ART.badges.clock, 262, PLATE_Y + 3);
    this.clock = stage.label("", 314, TEXT_Y, figures);
    this.mole = stage.sprite(ART.mole.calm, 58, 1);
    stage.panel(Colour.white, Colour.ink, BUBBLE_X, PLATE_Y, BUBBLE_WIDTH, PLATE_HEIGHT);
    stage.sprite(ART.badges.bubbleTail, BUBBLE_X - ART.badges.bubbleTail.width + 1, PLATE_Y + 9);
    this.speech = stage.label("", BUBBLE_X + 6, TEXT_Y, { colour: Colour.ink });
    this.trough = stage.box(Colour.night, BAR_X - 1, BAR_Y - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2);
    this.bar = stage.box(Colour.lime, BAR_X, BAR_Y, 0, BAR_HEIGHT);
  }

  /** Shows the figures, the mole's face and words, and how far any laying of mines has got. */
  draw(minesLeft: number, seconds: number, mood: Mood, speech: string, layer: MineLayer | null): void {
    this.counter.setNumber(minesLeft);
    if (this.clockWatch.hasChanged(seconds)) this.clock.setText(formatSeconds(seconds));
    this.mole.setPicture(ART.mole[mood]);
    this.speech.setText(speech);
    this.trough.show(layer !== null);
    this.bar.show(layer !== null);
    if (layer) this.bar.resize(divide(layer.progress * BAR_WIDTH, FULL_PROGRESS), BAR_HEIGHT);
  }
}
