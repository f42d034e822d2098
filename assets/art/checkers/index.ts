import { arrows, cross, frame, onSquare, plank, spot, squares } from "./board";
import { cover, icon, victory } from "./pictures";
import { kings, men, puff, sparkle, tallies } from "./pieces";
import { eyes, portraits } from "./players";

export default {
  squares,
  frame,
  plank,
  men: men.map(onSquare),
  kings: kings.map(onSquare),
  tallies,
  arrows,
  cross,
  spot,
  puff,
  sparkle,
  portraits,
  eyes,
  icon,
  cover,
  victory,
};
