import type { Position } from "games/checkers/position";

/** How many ways there are to play exactly `depth` plies from a position. As in published counts, nothing is a draw. */
export function countMoves(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const moves = position.moves();
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + countMoves(position.after(move), depth - 1), 0);
}
