import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import type { MenuLayout } from "engine/widgets/menu";
import { ART } from "./art";
import { NoteCard, PLAYER_CARD_HEIGHT, PlayerCard } from "./cards";
import type { Contest } from "./contest";
import { BOARD_HEIGHT, FACE_X, FACE_Y, SIDE_WIDTH, SIDE_X } from "./layout";
import { BLACK, opponentOf, type Side, WHITE } from "./point";
import { describeStanding, playerName } from "./words";

const CARDS_Y = 81;
const CARD_PITCH = PLAYER_CARD_HEIGHT + 1;
const NOTES_Y = CARDS_Y + 2 * CARD_PITCH;

/** The menu opens in place of the notes. */
export const MENU_LAYOUT: MenuLayout = Object.freeze({
  x: SIDE_X + 3,
  y: NOTES_Y + 3,
  width: SIDE_WIDTH - 6,
  rows: 3,
  rowHeight: 17,
});

/** The master reacts to a capture for this long, and glances each way for this long as he thinks. */
const REACTION_TICKS = 70;
const GLANCE_TICKS = 32;

/** Shows all that is round the board: Master Moss at his pond, the players, some notes and the message. */
export class SideView {
  private readonly face: Sprite;
  private reaction: Picture = ART.face.pleased;
  private reactionTicks = 0;
  private thinkTicks = 0;
  private readonly black: PlayerCard;
  private readonly white: PlayerCard;
  private readonly notes: NoteCard;
  private readonly message: Label;

  /** Builds it. Make the board afterwards, since that hides the scene's left edge. */
  constructor(
    stage: Stage,
    private readonly contest: Contest,
  ) {
    const sceneX = SCREEN_WIDTH - ART.cover.width;
    stage.sprite(ART.cover, sceneX, 0);
    this.face = stage.sprite(ART.face.pleased, sceneX + FACE_X, FACE_Y).show(false);
    this.black = new PlayerCard(stage, CARDS_Y, BLACK, playerName(contest, BLACK));
    this.white = new PlayerCard(stage, CARDS_Y + CARD_PITCH, WHITE, playerName(contest, WHITE));
    this.notes = new NoteCard(stage, NOTES_Y, BOARD_HEIGHT);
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
    const match = this.contest.match;
    const { history, isCounting, turn } = match;
    this.black.update(match.halvesOf(BLACK), history.captures[BLACK], !isCounting && turn === BLACK);
    this.white.update(match.halvesOf(WHITE), history.captures[WHITE], !isCounting && turn === WHITE);
    this.notes.update(isMenuOpen ? [] : describeStanding(this.contest));
  }
}
