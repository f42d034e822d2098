import { Actor } from "engine/actor";
import {
  type Assets,
  BITMAP_BYTES,
  type Display,
  type Font,
  GLYPH_BYTES,
  SCENE_HEIGHT,
  SCREEN_HEIGHT,
  type Sheet,
} from "engine/display";
import { BUTTON_NAMES, KEY_WIDTH } from "engine/input";
import { Colour } from "engine/palette";
import { Stage } from "engine/stage";
import { fit } from "engine/text";
import { ART } from "./art";

/** What LEFT, SHOOT, RIGHT and GO do. */
export type KeyLabels = readonly [string, string, string, string];

/** Each cap shows its button's symbol on the left, and the text is centred in the rest. */
const TEXT_CENTRE = 46;
const TEXT_WIDTH = 63;

/** A cap, and as many of the narrowest letters as fit on it. */
const KEY_BYTES = BITMAP_BYTES + 21 * GLYPH_BYTES;

/** One label on its cap. They are one actor, so that lighting it is one rectangle. */
class Key extends Actor {
  private isLit = 0;
  /** What it was asked to say, and as much of that as fits. */
  label = "";
  private text = "";
  private textX = 0;
  private readonly art: Sheet;
  private readonly font: Font;

  /** Stands at its button's place in the bar. */
  constructor(
    private readonly stage: Stage,
    private readonly index: number,
  ) {
    super(stage, index * KEY_WIDTH, SCENE_HEIGHT, KEY_WIDTH, SCREEN_HEIGHT - SCENE_HEIGHT);
    this.art = stage.sheet(ART.keyCaps[index][0].sheet);
    this.font = stage.font("text");
  }

  /** Changes what it says. */
  setText(text: string): void {
    this.label = text;
    this.text = fit(this.stage, text, TEXT_WIDTH);
    this.textX = this.x + TEXT_CENTRE - (this.stage.measure(this.text) >> 1);
    this.repaint();
  }

  /** Lights it (1) or puts it out (0). */
  light(isLit: number): void {
    this.isLit = isLit;
    this.repaint();
  }

  /** Draws the cap and the text. */
  draw(display: Display): number {
    display.drawText(ART.keyCaps[this.index][this.isLit].pieces, this.art, 0, this.x, SCENE_HEIGHT);
    display.drawText(this.text, this.font, this.isLit ? Colour.ink : Colour.white, this.textX, SCENE_HEIGHT + 2);
    return KEY_BYTES;
  }
}

/** The four labels under every screen. They light with their buttons. */
export class KeyBar {
  private lit = 0;
  readonly stage: Stage;
  labels: KeyLabels = ["", "", "", ""];
  private readonly keys: readonly Key[];

  /** Builds the bar on a stage of its own, so that it outlives each screen. */
  constructor(display: Display, assets: Assets) {
    this.stage = new Stage(display, assets, SCENE_HEIGHT, SCREEN_HEIGHT);
    this.stage.setBackground(undefined);
    this.keys = BUTTON_NAMES.map((_, index) => new Key(this.stage, index));
  }

  /** Changes the labels. */
  setLabels(labels: KeyLabels): void {
    for (let index = 0; index < labels.length; index++) {
      if (labels[index] !== this.keys[index].label) this.keys[index].setText(labels[index]);
    }
    this.labels = labels;
  }

  /** Lights the keys whose bits are set, and paints what changed. */
  paint(lit: number): void {
    if (lit !== this.lit) {
      for (let index = 0, changed = lit ^ this.lit; changed !== 0; index++, changed >>= 1) {
        if (changed & 1) this.keys[index].light((lit >> index) & 1);
      }
      this.lit = lit;
    }
    this.stage.paint();
  }
}
