import { barred, brackets, columnLetters, lastMove, rowArrow, rowNumbers, squares, star, turnMark } from "./board";
import { cover, face, icon, lostPicture, wonPicture } from "./pictures";
import { bowl, burst, dead, held, land, startled, stone } from "./stones";

export default {
  squares,
  rowNumbers,
  columnLetters,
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
