import { ART } from "arcade/art";
import { InitialsField } from "arcade/initials-field";
import { NOT_STORED } from "arcade/result";
import { formatScore, INITIALS_LENGTH, UNSIGNED } from "arcade/score-card";
import type { Scorekeeper } from "arcade/scorekeeper";
import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { HIGH_SCORE_TUNE } from "arcade/tunes";
import { Cue } from "engine/cues";
import type { Outcome } from "engine/game";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { Picture } from "engine/picture";
import type { Surface, TextStyle } from "engine/surface";
import { CENTRE_X, CENTRED, drawFramed, drawPage, fitTitle, MARGIN } from "./page";

const SLOT_PITCH = 52;
const SLOT_WIDTH = 44;
const SLOT_HEIGHT = 38;
const SLOTS_X = 152;
const SLOTS_Y = 104;
const ARROW_GAP = 7;
/** How far above and below a slot the pointer turns its letter. */
const ARROW_REACH = 30;

const LETTER: TextStyle = Object.freeze({ font: "title", align: "centre" });

/** Asks for up to three initials. It starts from those that the entry has, or else from the last ones used. */
export class InitialsScreen implements Screen {
  readonly name = "initials";
  private readonly field: InitialsField;
  private readonly title: string;
  private readonly news: string;
  private readonly picture: Picture;

  /** Shows the score and the three slots. */
  constructor(
    private readonly shell: Shell,
    private readonly scorekeeper: Scorekeeper,
    { headline, picture }: Pick<Outcome, "headline" | "picture">,
    private readonly next: () => void,
  ) {
    const { entry, mode, place = 0 } = scorekeeper;
    const score = formatScore(mode, entry?.score ?? 0);
    this.news = place === 0 ? `${score} is the best yet!` : `${score} takes place ${place + 1}!`;
    this.field = new InitialsField(
      entry?.initials && entry.initials !== UNSIGNED ? entry.initials : shell.settings.initials,
    );
    this.title = fitTitle(shell.stage, headline);
    this.picture = picture;
    shell.sound.play(HIGH_SCORE_TUNE);
    this.labelKeys();
  }

  /** Changes a letter, or moves between the slots. */
  step(): void {
    const { field } = this;
    const { input, sound } = this.shell;
    if (!input.isActive) return;
    if (input.listStep) this.turn(input.listStep);
    if (input.typed && field.type(input.typed)) sound.play(Cue.move);
    if (input.pointer.repeated) this.followPointer();
    if (input.shoot.pressed) {
      sound.play(Cue.choose);
      if (field.isReady) this.sign();
      else field.select(field.slot + 1);
    } else if (input.go.pressed) {
      sound.play(Cue.back);
      field.back();
    }
    this.labelKeys();
  }

  draw(surface: Surface): void {
    drawPage(surface, this.title);
    surface.text(this.news, CENTRE_X, 44, CENTRED, Colour.yellow);
    drawFramed(surface, this.picture, MARGIN + 4, 83);
    for (let slot = 0; slot < INITIALS_LENGTH; slot++) this.drawSlot(surface, slot);
    surface.text("Sign the table with your initials", CENTRE_X, 190, CENTRED, Colour.silver);
    if (!this.scorekeeper.isStored) surface.text(NOT_STORED, CENTRE_X, 206, CENTRED, Colour.pink);
  }

  /** Draws one letter, between its arrows. */
  private drawSlot(surface: Surface, slot: number): void {
    const { up, down } = ART.arrows;
    const x = SLOTS_X + slot * SLOT_PITCH;
    const centre = x + (SLOT_WIDTH >> 1);
    const isSelected = slot === this.field.slot;
    surface.picture(up, centre - (up.width >> 1), SLOTS_Y - ARROW_GAP - up.height);
    surface.picture(down, centre - (down.width >> 1), SLOTS_Y + SLOT_HEIGHT + ARROW_GAP);
    if (isSelected) drawPanel(surface, Colour.yellow, Colour.orange, x, SLOTS_Y, SLOT_WIDTH, SLOT_HEIGHT);
    else drawPanel(surface, Colour.ink, Colour.slate, x, SLOTS_Y, SLOT_WIDTH, SLOT_HEIGHT);
    surface.text(this.field.letters[slot], centre, SLOTS_Y + 8, LETTER, isSelected ? Colour.ink : Colour.white);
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
    this.shell.sound.play(Cue.move);
  }

  /** Says what the buttons do to the letters. */
  private labelKeys(): void {
    const { field } = this;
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
