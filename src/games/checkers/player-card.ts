import type { Card } from "engine/card";
import { frozen } from "engine/frozen";
import type { TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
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

const NAME: TextStyle = frozen({ align: "centre" });
const COUNT: TextStyle = frozen({ font: "title", align: "centre", colour: Colour.yellow });

/** What a player's eyes show. */
export type Mood = keyof typeof ART.eyes;

/** One player beside the board: a face that follows the game, a name, and the pieces taken. */
export class PlayerCard {
  private readonly panel: Panel;
  private readonly card: Card;

  /** Hangs the card with its top left corner at a point. */
  constructor(
    stage: Stage,
    private readonly player: Player,
    private readonly side: Side,
    x: number,
    y: number,
  ) {
    this.panel = stage.panel(Colour.ink, Colour.bark, x, y, CARD_WIDTH, CARD_HEIGHT);
    this.card = stage.card(x, y, CARD_WIDTH, CARD_HEIGHT);
  }

  /** Shows the player. The card's edge is lit on this player's turn, and for the winner. */
  draw(isLit: boolean, mood: Mood, taken: number): void {
    const { card, player } = this;
    const piece = ART.tallies[opponentOf(this.side)];
    this.panel.setColours(Colour.ink, isLit ? Colour.yellow : Colour.bark);
    card.begin().picture(player.portrait, INSET, INSET).picture(ART.eyes[mood], EYES_X, EYES_Y);
    card.text(player.name, TEXT_CENTRE, INSET, NAME).text(`${taken}`, TEXT_CENTRE, COUNT_Y, COUNT);
    card.pattern(piece, INSET, RACK_Y, taken * piece.width, piece.height).end();
  }
}
