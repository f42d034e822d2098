import { barred, brackets, lastMove, rowArrow, squares, star, turnMark } from "./board";
import { cover, face, icon, lostPicture, wonPicture } from "./pictures";
import { bowl, burst, dead, held, land, startled, stone } from "./stones";

export default {
  squares,
  star,
  barred,
  lastMove,
  brackets,
  rowArrow,
  turnMark,
  stone,
  startled,
  dead,
  land,
  burst,
  held,
  bowl,
  face,
  icon,
  cover,
  wonPicture,
  lostPicture,
};
