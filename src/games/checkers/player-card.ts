import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import type { Pattern } from "engine/pattern";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import type { Player } from "./players";
import { opponentOf, type Side } from "./position";

export const CARD_WIDTH = 92;
export const CARD_HEIGHT = 56;

/** Places within the card. */
const INSET = 4;
const EYES_X = INSET + 10;
const EYES_Y = INSET + 15;
const TEXT_CENTRE = 66;
const COUNT_Y = 19;
const RACK_Y = 45;

/** What a player's eyes show. */
export type Mood = keyof typeof ART.eyes;

/** One player beside the board: a face that follows the game, a name, and the pieces taken. */
export class PlayerCard {
  private readonly panel: Panel;
  private readonly eyes: Sprite;
  private readonly count: Label;
  private readonly rack: Pattern;

  /** Hangs the card with its top left corner at a point. */
  constructor(stage: Stage, player: Player, side: Side, x: number, y: number) {
    this.panel = stage.panel(Colour.ink, Colour.bark, x, y, CARD_WIDTH, CARD_HEIGHT);
    stage.sprite(player.portrait, x + INSET, y + INSET);
    this.eyes = stage.sprite(ART.eyes.calm, x + EYES_X, y + EYES_Y);
    stage.label(player.name, x + TEXT_CENTRE, y + INSET, { align: "centre" });
    this.count = stage.label("", x + TEXT_CENTRE, y + COUNT_Y, {
      font: "title",
      align: "centre",
      colour: Colour.yellow,
    });
    this.rack = stage.pattern(ART.tallies[opponentOf(side)], x + INSET, y + RACK_Y, 0, 0);
  }

  /** Lights the card's edge while it is this player's turn. */
  showTurn(isToMove: boolean): void {
    this.panel.setColours(Colour.ink, isToMove ? Colour.yellow : Colour.bark);
  }

  /** Changes the face. */
  showMood(mood: Mood): void {
    this.eyes.setPicture(ART.eyes[mood]);
  }

  /** Shows how many pieces this player has taken. */
  showTaken(count: number): void {
    const { width, height } = ART.tallies[0];
    this.count.setNumber(count);
    this.rack.resize(count * width, height);
  }
}
