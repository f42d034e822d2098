import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { SIDEBAR_X } from "./layout";
import type { Match } from "./match";
import { CARD_HEIGHT, CARD_WIDTH, type Mood, PlayerCard } from "./player-card";
import type { Players } from "./players";
import { opponentOf, type Position, RED, type Side, WHITE } from "./position";
import type { Message } from "./words";

const GAP = 3;
const LEFT = SIDEBAR_X + GAP;
const CENTRE = LEFT + (CARD_WIDTH >> 1);
const CHALKBOARD_Y = CARD_HEIGHT + 3 * GAP;
const CHALKBOARD_HEIGHT = SCENE_HEIGHT - 2 * CHALKBOARD_Y;
const MESSAGE_Y = CHALKBOARD_Y + 18;
const LINE_HEIGHT = 14;
const MESSAGE_LINES = 4;

/** The widest line that the chalkboard holds, in pixels. */
export const MESSAGE_WIDTH: number = CARD_WIDTH - 6;

/** A coming draw is counted down from this many moves. */
const DRAW_WARNING_MOVES = 15;

/** The wall beside the board: both players, and between them a chalkboard that says what is going on. */
export class Sidebar {
  private cards: readonly PlayerCard[] = [];
  private readonly heading: Label;
  private readonly lines: Label[] = [];
  private readonly footnote: Label;

  /** Puts up the wall and a blank chalkboard. */
  constructor(private readonly stage: Stage) {
    const tiny = { font: "tiny", align: "centre", colour: Colour.lime } as const;
    stage.pattern(ART.plank, SIDEBAR_X, 0, SCREEN_WIDTH - SIDEBAR_X, SCENE_HEIGHT);
    stage.panel(Colour.forest, Colour.sand, LEFT, CHALKBOARD_Y, CARD_WIDTH, CHALKBOARD_HEIGHT);
    this.heading = stage.label("", CENTRE, CHALKBOARD_Y + 5, tiny);
    for (let line = 0; line < MESSAGE_LINES; line++) {
      const colour = line === 0 ? Colour.yellow : Colour.white;
      this.lines.push(stage.label("", CENTRE, MESSAGE_Y + line * LINE_HEIGHT, { align: "centre", colour }));
    }
    this.footnote = stage.label("", CENTRE, CHALKBOARD_Y + CHALKBOARD_HEIGHT - 13, tiny);
  }

  /** Hangs each player's card at that player's end of the board. Call it before anything is shown. */
  hangCards(players: Players): void {
    const stage = this.stage;
    this.cards = [
      new PlayerCard(stage, players[RED], RED, LEFT, SCENE_HEIGHT - CARD_HEIGHT - GAP),
      new PlayerCard(stage, players[WHITE], WHITE, LEFT, GAP),
    ];
  }

  /** Shows whose turn it is, the pieces taken, the move's number, and any warning. */
  showMatch(match: Match, hasLostRanking: boolean): void {
    const movesToDraw = (match.pliesToDraw + 1) >> 1;
    for (const side of [RED, WHITE] as const) {
      this.cards[side].showTurn(side === (match.ending ? match.winner : match.position.turn));
      this.showTaken(match.position, side, 0);
    }
    this.heading.setNumber(match.ending ? match.moves : (match.plies >> 1) + 1, "MOVE ");
    if (!match.ending && movesToDraw <= DRAW_WARNING_MOVES) this.footnote.setText(`DRAW IN ${movesToDraw}`);
    else this.footnote.setText(hasLostRanking ? "NOT RANKED" : "");
  }

  /** Shows what a side has taken: all that a position lacks, and some more. */
  showTaken(position: Position, side: Side, more: number): void {
    this.cards[side].showTaken(position.takenBy(side) + more);
  }

  /** Sets the face of one side, and of the other. */
  showMoods(side: Side, own: Mood, other: Mood): void {
    this.cards[side].showMood(own);
    this.cards[opponentOf(side)].showMood(other);
  }

  /** Writes on the chalkboard. */
  say(message: Message): void {
    for (let line = 0; line < MESSAGE_LINES; line++) this.lines[line].setText(message[line] ?? "");
  }
}
