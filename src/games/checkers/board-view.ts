import { highestBit } from "engine/bits";
import type { Card } from "engine/card";
import { frozen } from "engine/frozen";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import type { TileGrid } from "engine/tile-grid";
import { Watch } from "engine/watch";
import { Flipbook } from "engine/widgets/flipbook";
import { Outline } from "engine/widgets/outline";
import { ART } from "./art";
import { BOARD_PIXELS, centreX, centreY, FRAME_PIXELS, SIDEBAR_X, SQUARE_PIXELS } from "./layout";
import type { Match } from "./match";
import type { Phase } from "./phase";
import { capturesOf, endOf, type Move, type Position, RED, WHITE } from "./position";
import { BOARD_SIZE, COLUMNS, directionOf, ROWS, SQUARE_COUNT } from "./squares";

const PUFF_TICKS = 5;
const SPARKLE_TICKS = 9;
const OUTLINE_PIXELS = 2;

/** The looks of a dark square, and their places in that list. */
const TILES: readonly Picture[] = frozen([ART.squares.dark, ART.squares.trail, ART.squares.ready, ART.squares.lit]);
const Tile = frozen({ dark: 0, trail: 1, ready: 2, lit: 3 });

/** Draws the wooden frame and the light squares. */
function addWoodwork(stage: Stage): void {
  const edges = [0, FRAME_PIXELS + BOARD_PIXELS];
  const card = stage.card(0, 0, SIDEBAR_X, SIDEBAR_X).begin();
  card.pattern(ART.squares.light, FRAME_PIXELS, FRAME_PIXELS, BOARD_PIXELS, BOARD_PIXELS);
  for (const edge of edges) {
    card.pattern(ART.frame.rail, FRAME_PIXELS, edge, BOARD_PIXELS, FRAME_PIXELS);
    card.pattern(ART.frame.post, edge, FRAME_PIXELS, FRAME_PIXELS, BOARD_PIXELS);
    for (const y of edges) card.picture(ART.frame.corner, edge, y);
  }
  card.end();
}

/** The picture of the piece on a square. */
function pieceOn({ red, kings }: Position, square: number): Picture {
  return ((kings >> square) & 1 ? ART.kings : ART.men)[(red >> square) & 1 ? RED : WHITE];
}

/** Adds a picture to a card, in the middle of a square. */
function place(card: Card, picture: Picture, square: number): void {
  card.picture(picture, centreX(square) - (picture.width >> 1), centreY(square) - card.y - (picture.height >> 1));
}

/** Shows the board: the pieces, the move on offer, and a move as it is made. */
export class BoardView {
  private readonly squares: TileGrid;
  /** Round the two ends of the move on offer. */
  private readonly outlines: readonly Outline[];
  /** The pieces, on a card for each row from the bottom. */
  private readonly rows: readonly Card[];
  private readonly piecesWatch = new Watch();
  private readonly hints: Card;
  private readonly puff: Flipbook;
  private readonly flier: Sprite;
  private readonly sparkle: Flipbook;

  /** Sets up the board of a match. */
  constructor(
    stage: Stage,
    private readonly match: Match,
  ) {
    addWoodwork(stage);
    this.squares = stage.grid(TILES, FRAME_PIXELS, FRAME_PIXELS, BOARD_SIZE, BOARD_SIZE);
    this.outlines = [new Outline(stage, OUTLINE_PIXELS, Colour.ink), new Outline(stage, OUTLINE_PIXELS, Colour.ink)];
    this.rows = Array.from({ length: BOARD_SIZE }, (_, row) =>
      stage.card(0, FRAME_PIXELS + BOARD_PIXELS - (row + 1) * SQUARE_PIXELS, SIDEBAR_X, SQUARE_PIXELS),
    );
    this.hints = stage.card(0, 0, SIDEBAR_X, SIDEBAR_X);
    this.puff = new Flipbook(stage, ART.puff, PUFF_TICKS);
    this.flier = stage.sprite(ART.men[RED]);
    this.sparkle = new Flipbook(stage, ART.sparkle, SPARKLE_TICKS);
  }

  /** Raises dust where a piece was taken. */
  playCapture(square: number): void {
    this.puff.play(centreX(square), centreY(square));
  }

  /** Makes a new king glint. */
  playCrowning(square: number): void {
    this.sparkle.play(centreX(square), centreY(square));
  }

  /** Shows the board as it is in a phase. It is bare until a saved game has loaded. */
  draw(phase: Phase): void {
    const flight = phase.name === "moving" ? phase.flight : null;
    this.flier.show(flight !== null);
    if (flight) {
      this.flier.setPicture(pieceOn(flight.before, flight.move[0]));
      this.flier.centreOn(flight.x, flight.y);
      this.drawPieces(flight.before, flight.taken | (1 << flight.move[0]));
    } else if (phase.name !== "loading") this.drawPieces(this.match.position, 0);
    const chooser = phase.name === "choosing" ? phase.chooser : null;
    if (!this.hints.beginIfChanged(phase, chooser?.index)) return;
    const move = phase.name === "showing" ? phase.move : chooser?.move;
    const ends = move ? (1 << move[0]) | (1 << endOf(move)) : 0;
    const trail = flight || phase.name === "loading" ? 0 : this.match.trail;
    this.drawSquares(ends, chooser ? this.match.position.movers() : 0, trail);
    if (move) this.drawMove(move, (chooser?.destinations ?? 0) & ~ends);
    else for (const outline of this.outlines) outline.hide();
    this.hints.end();
  }

  /** Stands the pieces on their squares, but for those in a mask. */
  private drawPieces(position: Position, absent: number): void {
    if (!this.piecesWatch.hasChanged(position, absent)) return;
    const standing = (position.red | position.white) & ~absent;
    for (const card of this.rows) card.begin();
    for (let square = 0; square < SQUARE_COUNT; square++) {
      const card = this.rows[ROWS[square]];
      if ((standing >> square) & 1) place(card, pieceOn(position, square), square);
      else card.gap();
    }
    for (const card of this.rows) card.end();
  }

  /** Colours the dark squares, from the masks of a move's ends, the pieces that can move, and the last move's ends. */
  private drawSquares(lit: number, ready: number, trail: number): void {
    for (let square = 0; square < SQUARE_COUNT; square++) {
      const bit = 1 << square;
      const tile = lit & bit ? Tile.lit : ready & bit ? Tile.ready : trail & bit ? Tile.trail : Tile.dark;
      this.squares.set(COLUMNS[square], BOARD_SIZE - 1 - ROWS[square], tile);
    }
  }

  /** Marks a move's ends, its victims and its hops, and a mask of other squares that its piece could reach. */
  private drawMove(move: Move, alternatives: number): void {
    const side = SQUARE_PIXELS - 2;
    this.outlines.forEach((outline, index) => {
      const square = index === 0 ? move[0] : endOf(move);
      outline.surround(Colour.yellow, centreX(square) - (side >> 1), centreY(square) - (side >> 1), side, side);
    });
    this.addHints(ART.spot, alternatives);
    this.addHints(ART.cross, capturesOf(move));
    for (let hop = 1; hop < move.length; hop++)
      place(this.hints, ART.arrows[directionOf(move[hop - 1], move[hop])], move[hop]);
  }

  /** Puts one picture on every square of a mask. */
  private addHints(picture: Picture, mask: number): void {
    for (let rest = mask; rest; rest ^= 1 << highestBit(rest)) place(this.hints, picture, highestBit(rest));
  }
}
