import { ART } from "games/checkers/art";
import { centreX, centreY } from "games/checkers/layout";
import { RED, WHITE } from "games/checkers/position";
import { NUMBERS } from "games/checkers/squares";

/** What the rules say is on the board. See ../drawing.long.test.ts. */
export default function movingThings({ rules: { match, phase } }) {
  if (phase.name === "loading") return [];
  const { flight } = phase;
  const position = flight?.before ?? match.position;
  const standing = flight ? ~flight.taken : -1;
  return [RED, WHITE].flatMap((side) =>
    NUMBERS.flatMap((number, square) => {
      if (!(((position.piecesOf(side) & standing) >> square) & 1)) return [];
      const picture = ((position.kings >> square) & 1 ? ART.kings : ART.men)[side];
      const { x, y } = square === flight?.move[0] ? flight : { x: centreX(square), y: centreY(square) };
      const name = `the piece from ${number}`;
      return [{ name, pictures: [picture], x: x - (picture.width >> 1), y: y - (picture.height >> 1) }];
    }),
  );
}
