import { arrows, cross, frame, plank, spot, squares } from "./board";
import { cover, icon, victory } from "./pictures";
import { kings, men, puff, sparkle, tallies } from "./pieces";
import { eyes, portraits } from "./players";

export default {
  squares,
  frame,
  plank,
  men,
  kings,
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
