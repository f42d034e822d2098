import { ART } from "arcade/art";
import { NOT_STORED, type Result } from "arcade/result";
import { formatScore } from "arcade/score-card";
import type { Routes, Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { HIGH_SCORE_TUNE } from "arcade/tunes";
import { BACK_CUE, CHOOSE_CUE, MOVE_CUE } from "engine/cues";
import type { Label } from "engine/label";
import { divide, wrap } from "engine/maths";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import { CENTRE_X, dressPage, hangPicture, MARGIN } from "./page";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
const SLOT_COUNT = 3;
const SLOT_PITCH = 52;
const SLOT_WIDTH = 44;
const SLOT_HEIGHT = 38;
const SLOTS_X = 152;
const SLOTS_Y = 104;
/** How far above and below a slot the pointer turns its letter. */
const ARROW_REACH = 30;

/** Asks for three initials, starting from the last ones used. */
export class InitialsScreen implements Screen {
  readonly name = "initials";
  private slot = 0;
  /** Whether the last change came from a keyboard, whose Enter then signs from any slot. */
  private hasTyped = false;
  private readonly frames: Panel[] = [];
  private readonly letters: Label[] = [];

  /** Shows the score and the three slots. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
    private readonly result: Result,
  ) {
    const { stage } = shell;
    const { outcome, mode } = result;
    const { place = 0, isStored } = result.scorekeeper;
    const score = formatScore(mode, outcome.rankedScore ?? 0);
    const news = place === 0 ? `${score} is the best yet!` : `${score} takes place ${place + 1}!`;
    dressPage(stage, outcome.headline);
    stage.label(news, CENTRE_X, 44, { colour: Colour.yellow, align: "centre" });
    hangPicture(stage, outcome.picture, MARGIN + 4, 83);
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      const x = SLOTS_X + slot * SLOT_PITCH;
      const centre = x + (SLOT_WIDTH >> 1);
      stage.sprite(ART.arrows.up).centreOn(centre, SLOTS_Y - 12);
      stage.sprite(ART.arrows.down).centreOn(centre, SLOTS_Y + SLOT_HEIGHT + 12);
      this.frames.push(stage.panel(Colour.ink, Colour.slate, x, SLOTS_Y, SLOT_WIDTH, SLOT_HEIGHT));
      const letter = shell.settings.initials[slot];
      const shown = ALPHABET.includes(letter) ? letter : ALPHABET[0];
      this.letters.push(stage.label(shown, centre, SLOTS_Y + 8, { font: "title", align: "centre" }));
    }
    stage.label("Sign the table with your initials", CENTRE_X, 190, { colour: Colour.silver, align: "centre" });
    if (!isStored) stage.label(NOT_STORED, CENTRE_X, 206, { colour: Colour.pink, align: "centre" });
    shell.input.waitForCalm();
    shell.sound.play(HIGH_SCORE_TUNE);
    this.select(0);
  }

  /** Turns a letter, or moves between the slots. */
  step(): void {
    const { input, sound } = this.shell;
    if (input.listStep) this.turn(input.listStep);
    if (input.typed && ALPHABET.includes(input.typed)) this.type(input.typed);
    if (input.pointer.repeated) this.followPointer();
    if (input.shoot.pressed) {
      sound.play(CHOOSE_CUE);
      if (this.slot === SLOT_COUNT - 1 || this.hasTyped) this.sign();
      else this.select(this.slot + 1);
    } else if (input.go.pressed && this.slot > 0) {
      sound.play(BACK_CUE);
      this.select(this.slot - 1);
    }
  }

  /** A press on a slot selects it, and one on its arrows turns it too. */
  private followPointer(): void {
    const pointer = this.shell.input.pointer;
    if (!pointer.isIn(SLOTS_X, SLOTS_Y - ARROW_REACH, SLOT_COUNT * SLOT_PITCH, SLOT_HEIGHT + 2 * ARROW_REACH)) return;
    this.select(divide(pointer.x - SLOTS_X, SLOT_PITCH));
    if (pointer.y < SLOTS_Y) this.turn(-1);
    else if (pointer.y >= SLOTS_Y + SLOT_HEIGHT) this.turn(1);
  }

  /** Puts a typed letter in the selected slot, and moves on. */
  private type(letter: string): void {
    this.letters[this.slot].setText(letter);
    this.hasTyped = true;
    this.shell.sound.play(MOVE_CUE);
    this.select(Math.min(this.slot + 1, SLOT_COUNT - 1));
  }

  /** Steps the selected letter through the alphabet. */
  private turn(direction: number): void {
    this.hasTyped = false;
    this.select(this.slot);
    const letter = this.letters[this.slot];
    letter.setText(ALPHABET[wrap(ALPHABET.indexOf(letter.text) + direction, ALPHABET.length)]);
    this.shell.sound.play(MOVE_CUE);
  }

  /** Highlights a slot. */
  private select(slot: number): void {
    this.frames[this.slot].setColours(Colour.ink, Colour.slate);
    this.letters[this.slot].setColour(Colour.white);
    this.frames[slot].setColours(Colour.yellow, Colour.orange);
    this.letters[slot].setColour(Colour.ink);
    this.slot = slot;
    this.shell.keys.setLabels([
      "Letter -",
      slot === SLOT_COUNT - 1 || this.hasTyped ? "Done" : "Next",
      "Letter +",
      slot > 0 ? "Back" : "",
    ]);
  }

  /** Puts the initials on the score, which is already in the table, and remembers them. */
  private sign(): void {
    const { scorekeeper, outcome } = this.result;
    const initials = this.letters.map((letter) => letter.text).join("");
    scorekeeper.rank({ initials, score: outcome.rankedScore ?? 0 });
    this.shell.changeSettings({ initials });
    this.routes.gameOver(this.result);
  }
}
