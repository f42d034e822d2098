import type { Card } from "engine/card";
import type { TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { SIDE_WIDTH, SIDE_X } from "./layout";
import { formatHalves, type Match } from "./match";
import type { Side } from "./point";

export const PLAYER_CARD_HEIGHT = 32;
const NAME_X = 38;
const SCORE: TextStyle = Object.freeze({ colour: Colour.yellow, align: "right" });
const CAPTURES: TextStyle = Object.freeze({ colour: Colour.silver, font: "tiny" });

/** One player's bowl, name, score and captures. */
export class PlayerCard {
  private readonly panel: Panel;
  private readonly card: Card;

  /** Stands beside the board, at some height. */
  constructor(
    stage: Stage,
    y: number,
    private readonly side: Side,
    private readonly name: string,
  ) {
    this.panel = stage.panel(Colour.night, Colour.navy, SIDE_X, y, SIDE_WIDTH, PLAYER_CARD_HEIGHT);
    this.card = stage.card(SIDE_X, y, SIDE_WIDTH, PLAYER_CARD_HEIGHT);
  }

  /** Shows the figures of a measured match, and whether it is this player's turn. */
  draw(match: Match): void {
    const { card, side } = this;
    const isToMove = !match.isCounting && match.turn === side;
    this.panel.setColours(isToMove ? Colour.navy : Colour.night, isToMove ? Colour.yellow : Colour.navy);
    card.begin().picture(ART.bowl[side], 10, 6).text(this.name, NAME_X, 3);
    card.text(formatHalves(match.halvesOf(side)), SIDE_WIDTH - 3, 3, SCORE);
    card.text(`CAPTURED ${match.history.captures[side]}`, NAME_X, 20, CAPTURES);
    if (isToMove) card.picture(ART.turnMark, 3, 12);
    card.end();
  }
}
