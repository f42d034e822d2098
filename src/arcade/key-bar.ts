import { SCENE_HEIGHT, SCREEN_HEIGHT } from "engine/display";
import { BUTTON_NAMES, type Input, KEY_WIDTH, PAUSE_HOLD_TICKS, TAP_TICKS } from "engine/input";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Ruler, Surface, TextStyle } from "engine/surface";
import { fit } from "engine/text";
import { ART } from "./art";

/** What LEFT, SHOOT, RIGHT and GO do. */
export type KeyLabels = readonly [string, string, string, string];

/** Each cap shows its button's symbol on the left, and the text is centred in the rest. */
const TEXT_CENTRE = 46;
const TEXT_Y = SCENE_HEIGHT + 2;
const TEXT_WIDTH = 63;

const CENTRED: TextStyle = Object.freeze({ align: "centre" });

/** GO's place in the bar. */
const GO_KEY = 3;

/** Once GO has been down for this long, a line grows across its key, to reach the end as the game pauses. */
const PAUSE_LINE_TICKS = 8;
const PAUSE_LINE_WIDTH = KEY_WIDTH - 4;

/** The four labels under every screen. They light with their buttons, and each is grey while it is being ignored. */
export class KeyBar {
  labels: KeyLabels = ["", "", "", ""];
  /** The labels, shortened to fit. */
  private readonly texts = ["", "", "", ""];

  /** Makes a blank bar. */
  constructor(private readonly ruler: Ruler) {}

  /** Changes the labels. */
  setLabels(labels: KeyLabels): void {
    this.labels = labels;
    for (let key = 0; key < labels.length; key++) this.texts[key] = fit(this.ruler, labels[key], TEXT_WIDTH);
  }

  /** Draws the keys as the buttons stand. In play, holding GO leads to a pause. */
  draw(surface: Surface, input: Input, isPlaying: boolean): void {
    const { lit, pauseTicks } = input;
    const ignored = input.guard.ignoredButtons;
    const heldTicks = isPlaying && pauseTicks >= PAUSE_LINE_TICKS ? pauseTicks : 0;
    const { keyCaps } = ART;
    for (let key = 0, x = 0, count = BUTTON_NAMES.length; key < count; key++, x += KEY_WIDTH) {
      const isLit = (lit >> key) & 1;
      const text = heldTicks >= TAP_TICKS && key === GO_KEY ? "Pause" : this.texts[key];
      surface.picture(keyCaps[key][isLit], x, SCENE_HEIGHT);
      surface.text(
        text,
        x + TEXT_CENTRE,
        TEXT_Y,
        CENTRED,
        isLit ? Colour.ink : (ignored >> key) & 1 ? Colour.slate : Colour.white,
      );
    }
    if (!heldTicks) return;
    const width = Math.min(PAUSE_LINE_WIDTH, divide(PAUSE_LINE_WIDTH * heldTicks, PAUSE_HOLD_TICKS));
    surface.box(Colour.red, GO_KEY * KEY_WIDTH + 2, SCREEN_HEIGHT - 3, width, 2);
  }
}
