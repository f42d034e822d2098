import { highestBit } from "engine/bits";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { Board, Coat } from "./board";
import type { Flight } from "./flight";
import { BOARD_PIXELS, centreX, centreY, FRAME_PIXELS } from "./layout";
import { capturesOf, endOf, type Move, type Position, RED, WHITE } from "./position";
import { directionOf, STRIDES } from "./squares";

const PUFF_TICKS = 5;
const SPARKLE_TICKS = 9;

/** Draws the wooden frame and the light squares. */
function addWoodwork(stage: Stage): void {
  const edges = [0, FRAME_PIXELS + BOARD_PIXELS];
  stage.pattern(ART.squares.light, FRAME_PIXELS, FRAME_PIXELS, BOARD_PIXELS, BOARD_PIXELS);
  for (const edge of edges) {
    stage.pattern(ART.frame.rail, FRAME_PIXELS, edge, BOARD_PIXELS, FRAME_PIXELS);
    stage.pattern(ART.frame.post, edge, FRAME_PIXELS, FRAME_PIXELS, BOARD_PIXELS);
    for (const y of edges) stage.sprite(ART.frame.corner, edge, y);
  }
}

/** Shows the board: the pieces, the move on offer, and a move as it is made. */
export class BoardView {
  private readonly board: Board;
  private readonly puff: Flipbook;
  private readonly flier: Sprite;
  private readonly sparkle: Flipbook;

  /** Shows an empty board. */
  constructor(stage: Stage) {
    addWoodwork(stage);
    this.board = new Board(stage);
    this.puff = new Flipbook(stage, ART.puff, PUFF_TICKS);
    this.flier = stage.sprite(ART.men[RED]).show(false);
    this.sparkle = new Flipbook(stage, ART.sparkle, SPARKLE_TICKS);
  }

  /** Shows a position at rest, with the mask of the squares that the last move left and reached. */
  showPosition(position: Position, trail: number): void {
    this.flier.show(false);
    this.placePieces(position, 0);
    this.board.set(Coat.trail, trail);
    this.showMove(null, 0, 0);
  }

  /** Marks a move or none, the pieces that can move, and the other squares that the marked piece could reach. */
  showMove(move: Move | null, movers: number, destinations: number): void {
    const board = this.board;
    const ends = move ? (1 << move[0]) | (1 << endOf(move)) : 0;
    const landings = STRIDES.map(() => 0);
    for (let hop = 1; move && hop < move.length; hop++) {
      landings[directionOf(move[hop - 1], move[hop])] |= 1 << move[hop];
    }
    for (let direction = 0; direction < landings.length; direction++) {
      board.set(Coat.arrows + direction, landings[direction]);
    }
    board.set(Coat.lit, ends);
    board.set(Coat.cross, move ? capturesOf(move) : 0);
    board.set(Coat.ready, movers);
    board.set(Coat.spot, destinations & ~ends);
  }

  /** Lifts a piece off the board. */
  takeOff(flight: Flight): void {
    const { before, move } = flight;
    this.showPosition(before, 0);
    this.placePieces(before, 1 << move[0]);
    this.flier.setPicture(((before.kings >> move[0]) & 1 ? ART.kings : ART.men)[before.turn]);
    this.follow(flight);
    this.flier.show(true);
  }

  /** Moves the lifted piece. */
  follow(flight: Flight): void {
    this.flier.centreOn(flight.x, flight.y);
  }

  /** Makes the piece that was just jumped vanish in dust. */
  showCapture({ before, move, taken, victim }: Flight): void {
    this.placePieces(before, taken | (1 << move[0]));
    this.puff.play(centreX(highestBit(victim)), centreY(highestBit(victim)));
  }

  /** Makes a new king glint. */
  showCrowning(square: number): void {
    this.sparkle.play(centreX(square), centreY(square));
  }

  /** Moves the dust and the glints on one tick. */
  step(): void {
    if (this.puff.visible) this.puff.step();
    if (this.sparkle.visible) this.sparkle.step();
  }

  /** Has the changed squares painted. */
  draw(): void {
    this.board.flush();
  }

  /** Stands the pieces on their squares, but for those in a mask. */
  private placePieces(position: Position, absent: number): void {
    for (const side of [RED, WHITE] as const) {
      const pieces = position.piecesOf(side) & ~absent;
      this.board.set(Coat.men + side, pieces & ~position.kings);
      this.board.set(Coat.kings + side, pieces & position.kings);
    }
  }
}
