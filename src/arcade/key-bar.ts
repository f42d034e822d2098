import type { Box } from "engine/box";
import type { Card } from "engine/card";
import { type Assets, type Display, SCENE_HEIGHT, SCREEN_HEIGHT } from "engine/display";
import { BUTTON_NAMES, type Input, KEY_WIDTH, PAUSE_HOLD_TICKS, TAP_TICKS } from "engine/input";
import type { TextStyle } from "engine/label";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import { Stage } from "engine/stage";
import { fit } from "engine/text";
import { ART } from "./art";

/** What LEFT, SHOOT, RIGHT and GO do. */
export type KeyLabels = readonly [string, string, string, string];

/** Each cap shows its button's symbol on the left, and the text is centred in the rest. */
const TEXT_CENTRE = 46;
const TEXT_WIDTH = 63;

const CENTRED: TextStyle = Object.freeze({ align: "centre" });

/** GO's place in the bar. */
const GO_KEY = 3;

/** Once GO has been down for this long, a line grows across its key, to reach the end as the game pauses. */
const PAUSE_LINE_TICKS = 8;
const PAUSE_LINE_WIDTH = KEY_WIDTH - 4;

/** The four labels under every screen. They light with their buttons, and each is grey while it is being ignored. */
export class KeyBar {
  /** All that the bar shows besides its labels, as one number. It is -1 when the labels have changed. */
  private shown = -1;
  readonly stage: Stage;
  labels: KeyLabels = ["", "", "", ""];
  private readonly keys: readonly Card[];
  private readonly pauseLine: Box;

  /** Builds the bar on a stage of its own, so that it outlives each screen. */
  constructor(display: Display, assets: Assets) {
    const stage = new Stage(display, assets, SCENE_HEIGHT, SCREEN_HEIGHT);
    this.stage = stage;
    stage.setBackground(undefined);
    this.keys = BUTTON_NAMES.map((_, key) =>
      stage.card(key * KEY_WIDTH, SCENE_HEIGHT, KEY_WIDTH, SCREEN_HEIGHT - SCENE_HEIGHT),
    );
    this.pauseLine = stage.box(Colour.red, GO_KEY * KEY_WIDTH + 2, SCREEN_HEIGHT - 3, 0, 2);
  }

  /** Changes the labels. */
  setLabels(labels: KeyLabels): void {
    this.labels = labels;
    this.shown = -1;
  }

  /** Shows the state of the buttons, and paints what changed. In play, holding GO leads to a pause. */
  paint(input: Input, isPlaying: boolean): void {
    const { lit, pauseTicks } = input;
    const ignored = input.guard.ignoredButtons & 15;
    const heldTicks = isPlaying && pauseTicks >= PAUSE_LINE_TICKS ? pauseTicks : 0;
    const state = (heldTicks << 8) | (ignored << 4) | lit;
    // A press changes only its own key's bit, and the other keys then need no look.
    const changed = state ^ this.shown;
    if (changed) {
      const isPressAlone = changed > 0 && changed < 16;
      this.shown = state;
      for (let key = 0; key < BUTTON_NAMES.length; key++) {
        if (isPressAlone && !((changed >> key) & 1)) continue;
        const label = key === GO_KEY && heldTicks >= TAP_TICKS ? "Pause" : this.labels[key];
        this.drawKey(key, label, (lit >> key) & 1, ((ignored >> key) & 1) !== 0);
      }
      if (!isPressAlone)
        this.pauseLine.resize(Math.min(PAUSE_LINE_WIDTH, divide(PAUSE_LINE_WIDTH * heldTicks, PAUSE_HOLD_TICKS)), 2);
    }
    this.stage.paint();
  }

  /** Shows one label on its cap. */
  private drawKey(key: number, label: string, isLit: number, isDeaf: boolean): void {
    const card = this.keys[key];
    if (!card.beginIfChanged(label, isLit, isDeaf)) return;
    const colour = isLit ? Colour.ink : isDeaf ? Colour.slate : Colour.white;
    card.picture(ART.keyCaps[key][isLit], 0, 0);
    card.text(fit(this.stage, label, TEXT_WIDTH), TEXT_CENTRE, 2, CENTRED, colour).end();
  }
}
