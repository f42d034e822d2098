import { type Assets, type Display, SCENE_HEIGHT, SCREEN_HEIGHT } from "engine/display";
import { BUTTON_NAMES, KEY_WIDTH } from "engine/input";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import { Stage } from "engine/stage";
import { fit } from "engine/text";
import { ART } from "./art";

/** What LEFT, SHOOT, RIGHT and GO do. */
export type KeyLabels = readonly [string, string, string, string];

/** Each cap shows its button's symbol on the left, and the text is centred in the rest. */
const TEXT_CENTRE = 46;
const TEXT_WIDTH = 63;

/** The four labels under every screen. They light with their buttons. */
export class KeyBar {
  readonly stage: Stage;
  labels: KeyLabels = ["", "", "", ""];
  private lit = 0;
  private readonly caps: Sprite[] = [];
  private readonly texts: Label[] = [];

  /** Builds the bar on a stage of its own, so that it outlives each screen. */
  constructor(display: Display, assets: Assets) {
    const stage = new Stage(display, assets, SCENE_HEIGHT, SCREEN_HEIGHT);
    stage.setBackground(undefined);
    for (let index = 0; index < BUTTON_NAMES.length; index++) {
      const x = index * KEY_WIDTH;
      this.caps.push(stage.sprite(ART.keyCaps[index][0], x, SCENE_HEIGHT));
      this.texts.push(stage.label("", x + TEXT_CENTRE, SCENE_HEIGHT + 2, { align: "centre" }));
    }
    this.stage = stage;
  }

  /** Changes the labels. */
  setLabels(labels: KeyLabels): void {
    for (let index = 0; index < labels.length; index++) {
      if (labels[index] !== this.labels[index]) this.texts[index].setText(fit(this.stage, labels[index], TEXT_WIDTH));
    }
    this.labels = labels;
  }

  /** Lights the caps whose bits are set, and paints what changed. */
  paint(lit: number): void {
    for (let index = 0, changed = lit ^ this.lit; changed !== 0; index++, changed >>= 1) {
      if ((changed & 1) === 0) continue;
      const isLit = (lit >> index) & 1;
      this.caps[index].setPicture(ART.keyCaps[index][isLit]);
      this.texts[index].setColour(isLit ? Colour.ink : Colour.white);
    }
    this.lit = lit;
    this.stage.paint();
  }
}
