import type { Card } from "engine/card";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label, TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import type { MenuLayout } from "engine/widgets/menu";
import { ART } from "./art";
import type { Contest } from "./contest";
import { BOARD_HEIGHT, FACE_X, FACE_Y, SIDE_WIDTH, SIDE_X } from "./layout";
import { PLAYER_CARD_HEIGHT, PlayerCard } from "./player-card";
import { BLACK, opponentOf, type Side, WHITE } from "./point";
import { describePhase, describeStanding, playerName } from "./words";

const CARDS_Y = 81;
const CARD_PITCH = PLAYER_CARD_HEIGHT + 1;
const NOTES_Y = CARDS_Y + 2 * CARD_PITCH;
const NOTE_PITCH = 16;
const NOTE: TextStyle = Object.freeze({ colour: Colour.silver, align: "centre" });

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
  private readonly notes: Card;
  private readonly scores = new Watch();
  private readonly news = new Watch();
  private readonly message: Label;

  /** Builds it. Make the board afterwards, since that hides the scene's left edge. */
  constructor(
    stage: Stage,
    private readonly contest: Contest,
  ) {
    const sceneX = SCREEN_WIDTH - ART.cover.width;
    stage.sprite(ART.cover, sceneX, 0);
    this.face = stage.sprite(ART.face.pleased, sceneX + FACE_X, FACE_Y);
    this.black = new PlayerCard(stage, CARDS_Y, BLACK, playerName(contest, BLACK));
    this.white = new PlayerCard(stage, CARDS_Y + CARD_PITCH, WHITE, playerName(contest, WHITE));
    stage.panel(Colour.ink, Colour.navy, SIDE_X, NOTES_Y, SIDE_WIDTH, BOARD_HEIGHT - NOTES_Y);
    this.notes = stage.card(SIDE_X, NOTES_Y, SIDE_WIDTH, BOARD_HEIGHT - NOTES_Y);
    this.message = stage.label("", 4, (BOARD_HEIGHT + SCENE_HEIGHT - 14) >> 1);
  }

  /** Lets the master react to a capture. Watching two players, he enjoys them all. */
  reactToCapture(captor: Side): void {
    this.reaction = opponentOf(captor) === this.contest.computerSide ? ART.face.shocked : ART.face.pleased;
    this.reactionTicks = REACTION_TICKS;
  }

  /** Moves the master's face on one tick. */
  step(): void {
    if (this.reactionTicks > 0) this.reactionTicks--;
    else if (this.contest.phase === "thinking") this.thinkTicks++;
  }

  /** Shows a measured match. An open menu hides the notes, and a warning takes the place of the usual message. */
  draw(isMenuOpen: boolean, warning: string): void {
    const { contest, face, notes, message } = this;
    const { match, phase, positionId } = contest;
    const isReacting = this.reactionTicks > 0;
    face.show(isReacting || phase === "thinking");
    face.setPicture(isReacting ? this.reaction : ART.face.thinking[this.thinkTicks & GLANCE_TICKS ? 1 : 0]);
    if (this.scores.hasChanged(positionId)) {
      this.black.draw(match);
      this.white.draw(match);
    }
    if (notes.show(!isMenuOpen).beginIfChanged(positionId, phase === "marking")) {
      for (const [row, note] of describeStanding(contest).entries()) {
        notes.text(note, SIDE_WIDTH >> 1, 5 + row * NOTE_PITCH, NOTE);
      }
      notes.end();
    }
    if (this.news.hasChanged(positionId, phase, warning)) {
      message.setText(warning || describePhase(contest));
      message.setColour(warning ? Colour.yellow : Colour.white);
    }
  }
}
