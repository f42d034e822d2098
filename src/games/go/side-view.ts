import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import type { MenuLayout } from "engine/menu";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import type { Contest } from "./contest";
import { BOARD_HEIGHT, BOARD_WIDTH, FACE_X, FACE_Y } from "./layout";
import { formatHalves, KOMI_HALVES } from "./match";
import { BLACK, opponentOf, type Side, WHITE } from "./point";
import { playerName } from "./words";

const LEFT = BOARD_WIDTH + 1;
const WIDTH = SCREEN_WIDTH - LEFT;
const CARDS_Y = 81;
const CARD_HEIGHT = 32;
const NOTES_Y = CARDS_Y + 2 * (CARD_HEIGHT + 1);

/** The menu opens in place of the notes. */
export const MENU_LAYOUT: MenuLayout = Object.freeze({
  x: LEFT + 3,
  y: NOTES_Y + 3,
  width: WIDTH - 6,
  rows: 3,
  rowHeight: 17,
});

/** The master reacts to a capture for this long, and glances each way for this long as he thinks. */
const REACTION_TICKS = 70;
const GLANCE_TICKS = 32;

/** One player's bowl, name and score. */
class Card {
  private readonly panel: Panel;
  private readonly turnMark: Sprite;
  private readonly score: Label;
  private readonly captures: Label;

  /** Stands in its side's place. */
  constructor(stage: Stage, side: Side, name: string) {
    const y = CARDS_Y + side * (CARD_HEIGHT + 1);
    this.panel = stage.panel(Colour.night, Colour.navy, LEFT, y, WIDTH, CARD_HEIGHT);
    stage.sprite(ART.bowl[side], LEFT + 10, y + 6);
    stage.label(name, LEFT + 38, y + 3);
    this.turnMark = stage.sprite(ART.turnMark, LEFT + 2, y + 12);
    this.score = stage.label("", SCREEN_WIDTH - 4, y + 3, { align: "right", colour: Colour.yellow });
    this.captures = stage.label("", LEFT + 38, y + 20, { font: "tiny", colour: Colour.silver });
  }

  /** Shows the figures, and whether it is this player's turn. */
  draw(halves: number, captures: number, isToMove: boolean): void {
    this.panel.setColours(isToMove ? Colour.navy : Colour.night, isToMove ? Colour.yellow : Colour.navy);
    this.turnMark.show(isToMove);
    this.score.setText(formatHalves(halves));
    this.captures.setNumber(captures, "CAPTURED ");
  }
}

/** Shows all that is round the board: Master Moss at his pond, the players, some notes and the message. */
export class SideView {
  private readonly face: Sprite;
  private reaction: Picture = ART.face.pleased;
  private reactionTicks = 0;
  private thinkTicks = 0;
  private readonly cards: readonly Card[];
  private readonly notes: readonly Label[];
  private readonly message: Label;

  /** Builds it. Make the board afterwards, since that hides the scene's left edge. */
  constructor(
    stage: Stage,
    private readonly contest: Contest,
  ) {
    const sceneX = SCREEN_WIDTH - ART.cover.width;
    stage.sprite(ART.cover, sceneX, 0);
    this.face = stage.sprite(ART.face.pleased, sceneX + FACE_X, FACE_Y).show(false);
    this.cards = [
      new Card(stage, BLACK, playerName(contest, BLACK)),
      new Card(stage, WHITE, playerName(contest, WHITE)),
    ];
    stage.panel(Colour.ink, Colour.navy, LEFT, NOTES_Y, WIDTH, BOARD_HEIGHT - NOTES_Y);
    const style = { align: "centre", colour: Colour.silver } as const;
    this.notes = [0, 1, 2].map((row) => stage.label("", LEFT + (WIDTH >> 1), NOTES_Y + 5 + 16 * row, style));
    this.message = stage.label("", 4, (BOARD_HEIGHT + SCENE_HEIGHT - 14) >> 1);
  }

  /** Lets the master react to a capture. Watching two players, he enjoys them all. */
  showCapture(captor: Side): void {
    this.reaction = opponentOf(captor) === this.contest.computerSide ? ART.face.shocked : ART.face.pleased;
    this.reactionTicks = REACTION_TICKS;
  }

  /** Shows a message: in yellow if it is a warning. */
  say(text: string, isWarning: boolean): void {
    this.message.setText(text);
    this.message.setColour(isWarning ? Colour.yellow : Colour.white);
  }

  /** Moves the master's face on one tick. */
  step(): void {
    const face = this.face;
    const isThinking = this.contest.phase === "thinking";
    if (this.reactionTicks > 0) {
      this.reactionTicks--;
      face.show(true).setPicture(this.reaction);
    } else if (isThinking) face.show(true).setPicture(ART.face.thinking[this.thinkTicks++ & GLANCE_TICKS ? 1 : 0]);
    else if (face.visible) face.show(false);
  }

  /** Shows the scores, which must be measured, and the notes unless the menu is open. */
  draw(isMenuOpen: boolean): void {
    const { match, phase, computerSide } = this.contest;
    const { history, isCounting, turn } = match;
    const isPlaying = !isCounting && phase !== "replaying";
    this.cards[BLACK].draw(match.halvesOf(BLACK), history.captures[BLACK], isPlaying && turn === BLACK);
    this.cards[WHITE].draw(match.halvesOf(WHITE), history.captures[WHITE], isPlaying && turn === WHITE);
    const lead = match.halvesOf(BLACK) - match.halvesOf(WHITE);
    const [progress, komi, standing] = this.notes;
    if (phase === "marking") progress.setText(`${lead > 0 ? "Black" : "White"} by ${formatHalves(Math.abs(lead))}`);
    else progress.setNumber(history.length + (isCounting ? 0 : 1), "Move ");
    komi.setText(`Komi ${formatHalves(KOMI_HALVES)}`);
    standing.setText(computerSide === null ? "Two players" : match.hasUndone ? "Not ranked" : "Ranked game");
    for (const note of this.notes) note.show(!isMenuOpen);
  }
}
