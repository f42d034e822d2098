import { ART } from "arcade/art";
import { BLANK, InitialsField } from "arcade/initials-field";
import { NOT_STORED } from "arcade/result";
import { formatScore, INITIALS_LENGTH, UNSIGNED } from "arcade/score-card";
import type { Scorekeeper } from "arcade/scorekeeper";
import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { HIGH_SCORE_TUNE } from "arcade/tunes";
import { BACK_CUE, CHOOSE_CUE, MOVE_CUE } from "engine/cues";
import type { Outcome } from "engine/game";
import type { Label } from "engine/label";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import { CENTRE_X, dressPage, hangPicture, MARGIN } from "./page";

const SLOT_PITCH = 52;
const SLOT_WIDTH = 44;
const SLOT_HEIGHT = 38;
const SLOTS_X = 152;
const SLOTS_Y = 104;
/** How far above and below a slot the pointer turns its letter. */
const ARROW_REACH = 30;

/** Asks for up to three initials. It starts from those that the entry has, or else from the last ones used. */
export class InitialsScreen implements Screen {
  readonly name = "initials";
  private readonly field: InitialsField;
  private readonly frames: Panel[] = [];
  private readonly letters: Label[] = [];

  /** Shows the score and the three slots. */
  constructor(
    private readonly shell: Shell,
    private readonly scorekeeper: Scorekeeper,
    { headline, picture }: Pick<Outcome, "headline" | "picture">,
    private readonly next: () => void,
  ) {
    const { stage } = shell;
    const { entry, mode, place = 0, isStored } = scorekeeper;
    const score = formatScore(mode, entry?.score ?? 0);
    const news = place === 0 ? `${score} is the best yet!` : `${score} takes place ${place + 1}!`;
    this.field = new InitialsField(
      entry?.initials && entry.initials !== UNSIGNED ? entry.initials : shell.settings.initials,
    );
    dressPage(stage, headline);
    stage.label(news, CENTRE_X, 44, { colour: Colour.yellow, align: "centre" });
    hangPicture(stage, picture, MARGIN + 4, 83);
    for (let slot = 0; slot < INITIALS_LENGTH; slot++) {
      const x = SLOTS_X + slot * SLOT_PITCH;
      const centre = x + (SLOT_WIDTH >> 1);
      stage.sprite(ART.arrows.up).centreOn(centre, SLOTS_Y - 12);
      stage.sprite(ART.arrows.down).centreOn(centre, SLOTS_Y + SLOT_HEIGHT + 12);
      this.frames.push(stage.panel(Colour.ink, Colour.slate, x, SLOTS_Y, SLOT_WIDTH, SLOT_HEIGHT));
      this.letters.push(stage.label("", centre, SLOTS_Y + 8, { font: "title", align: "centre" }));
    }
    stage.label("Sign the table with your initials", CENTRE_X, 190, { colour: Colour.silver, align: "centre" });
    if (!isStored) stage.label(NOT_STORED, CENTRE_X, 206, { colour: Colour.pink, align: "centre" });
    shell.sound.play(HIGH_SCORE_TUNE);
    this.show();
  }

  /** Changes a letter, or moves between the slots. */
  step(): void {
    const { field } = this;
    const { input, sound } = this.shell;
    if (!input.isActive) return;
    if (input.listStep) this.turn(input.listStep);
    if (input.typed && field.type(input.typed)) sound.play(MOVE_CUE);
    if (input.pointer.repeated) this.followPointer();
    if (input.shoot.pressed) {
      sound.play(CHOOSE_CUE);
      if (field.isReady) this.sign();
      else field.select(field.slot + 1);
    } else if (input.go.pressed) {
      sound.play(BACK_CUE);
      field.back();
    }
    this.show();
  }

  /** A press on a slot selects it, and one on its arrows turns it too. */
  private followPointer(): void {
    const pointer = this.shell.input.pointer;
    const height = SLOT_HEIGHT + 2 * ARROW_REACH;
    if (!pointer.isIn(SLOTS_X, SLOTS_Y - ARROW_REACH, INITIALS_LENGTH * SLOT_PITCH, height)) return;
    this.field.select(divide(pointer.x - SLOTS_X, SLOT_PITCH));
    if (pointer.y < SLOTS_Y) this.turn(-1);
    else if (pointer.y >= SLOTS_Y + SLOT_HEIGHT) this.turn(1);
  }

  /** Steps the selected letter through the alphabet. */
  private turn(direction: number): void {
    this.field.turn(direction);
    this.shell.sound.play(MOVE_CUE);
  }

  /** Shows the letters, and what the buttons do to them. */
  private show(): void {
    const { field } = this;
    field.letters.forEach((letter, slot) => {
      const isSelected = slot === field.slot;
      this.frames[slot].setColours(isSelected ? Colour.yellow : Colour.ink, isSelected ? Colour.orange : Colour.slate);
      this.letters[slot].setColour(isSelected ? Colour.ink : Colour.white);
      this.letters[slot].setText(letter === BLANK ? "" : letter);
    });
    const isEmpty = field.text === "";
    const choose = field.isReady ? (isEmpty ? "Skip" : "Done") : "Next";
    const back = field.slot > 0 ? (field.isTyping ? "Delete" : "Back") : isEmpty ? "" : "Clear";
    this.shell.keys.setLabels(["Letter -", choose, "Letter +", back]);
  }

  /** Puts the initials on the score, which is already in the table, and remembers them. */
  private sign(): void {
    const initials = this.field.text;
    this.scorekeeper.sign(initials);
    if (initials !== "") this.shell.changeSettings({ initials });
    this.next();
  }
}
