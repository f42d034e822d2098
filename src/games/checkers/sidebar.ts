import { countBits } from "engine/bits";
import type { Card } from "engine/card";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { ART } from "./art";
import { SIDEBAR_X } from "./layout";
import type { Match } from "./match";
import type { Phase } from "./phase";
import { CARD_HEIGHT, CARD_WIDTH, type Mood, PlayerCard } from "./player-card";
import type { Players } from "./players";
import { RED, type Side, WHITE } from "./position";
import { type Message, messageOf } from "./words";

const GAP = 3;
const LEFT = SIDEBAR_X + GAP;
const CHALKBOARD_Y = CARD_HEIGHT + 3 * GAP;
const CHALKBOARD_HEIGHT = SCENE_HEIGHT - 2 * CHALKBOARD_Y;

/** Places on the chalkboard. */
const CENTRE = CARD_WIDTH >> 1;
const HEADING_Y = 5;
const MESSAGE_Y = 18;
const LINE_HEIGHT = 14;
const FOOTNOTE_Y = CHALKBOARD_HEIGHT - 13;

const NOTE: TextStyle = frozen({ font: "tiny", align: "centre", colour: Colour.lime });
const LINE: TextStyle = frozen({ align: "centre" });

/** The widest line that the chalkboard holds, in pixels. */
export const MESSAGE_WIDTH: number = CARD_WIDTH - 6;

/** A coming draw is counted down from this many moves. */
const DRAW_WARNING_MOVES = 15;

/** A thinking face looks up and down by turns, for this many ticks each. A power of two. */
const GLANCE_TICKS = 32;

/** The wall beside the board: both players, and between them a chalkboard that says what is going on. */
export class Sidebar {
  private readonly cards: readonly PlayerCard[];
  private readonly cardsWatch = new Watch();
  private readonly chalkboard: Card;

  /** Puts up the wall, the chalkboard, and each player's card at that player's end of the board. */
  constructor(
    stage: Stage,
    private readonly match: Match,
    private readonly players: Players,
  ) {
    stage.pattern(ART.plank, SIDEBAR_X, 0, SCREEN_WIDTH - SIDEBAR_X, SCENE_HEIGHT);
    stage.panel(Colour.forest, Colour.sand, LEFT, CHALKBOARD_Y, CARD_WIDTH, CHALKBOARD_HEIGHT);
    this.chalkboard = stage.card(LEFT, CHALKBOARD_Y, CARD_WIDTH, CHALKBOARD_HEIGHT);
    this.cards = [
      new PlayerCard(stage, players[RED], RED, LEFT, SCENE_HEIGHT - CARD_HEIGHT - GAP),
      new PlayerCard(stage, players[WHITE], WHITE, LEFT, GAP),
    ];
  }

  /** Shows the players and the chalkboard in a phase. A refusal takes the place of the phase's own message. */
  draw(phase: Phase, refusal: Message | null, hasLostRanking: boolean): void {
    const glances = phase.name === "thinking" ? phase.computer.ticks & -GLANCE_TICKS : 0;
    if (this.cardsWatch.hasChanged(phase, glances, phase.name === "moving" && phase.flight.taken)) {
      this.drawPlayer(RED, phase, glances);
      this.drawPlayer(WHITE, phase, glances);
    }
    const card = this.chalkboard;
    if (!card.beginIfChanged(phase, refusal, phase.name === "choosing" && phase.chooser.index)) return;
    if (phase.name !== "loading") this.addNotes(phase, hasLostRanking);
    (refusal ?? messageOf(phase, this.match, this.players)).forEach((line, row) => {
      card.text(line, CENTRE, MESSAGE_Y + row * LINE_HEIGHT, LINE, row === 0 ? Colour.yellow : Colour.white);
    });
    card.end();
  }

  /** Shows whether it is a side's turn, its face, and what it has taken. A move counts only as its piece lands. */
  private drawPlayer(side: Side, phase: Phase, glances: number): void {
    const { match } = this;
    const card = this.cards[side];
    const flight = phase.name === "moving" ? phase.flight : null;
    const position = flight?.before ?? match.position;
    const isToMove = side === position.turn;
    let mood: Mood = isToMove ? "watching" : "calm";
    if (flight?.taken) mood = isToMove ? "glad" : "hurt";
    else if (glances & GLANCE_TICKS && isToMove) mood = "pondering";
    else if (!flight && !glances && (match.wasCapture || match.winner !== null)) mood = isToMove ? "hurt" : "glad";
    const taken = position.takenBy(side) + (flight && isToMove ? countBits(flight.taken) : 0);
    card.draw(phase.name === "over" ? side === match.winner : isToMove, mood, taken);
  }

  /** Writes the move's number, and any warning. */
  private addNotes(phase: Phase, hasLostRanking: boolean): void {
    const { match, chalkboard } = this;
    const movesToDraw = (match.pliesToDraw + 1) >> 1;
    const isMade = phase.name === "moving" || phase.name === "over";
    let footnote = hasLostRanking ? "NOT RANKED" : "";
    if (!match.ending && movesToDraw <= DRAW_WARNING_MOVES) footnote = `DRAW IN ${movesToDraw}`;
    chalkboard.text(`MOVE ${isMade ? match.moves : (match.plies >> 1) + 1}`, CENTRE, HEADING_Y, NOTE);
    chalkboard.text(footnote, CENTRE, FOOTNOTE_Y, NOTE);
  }
}
