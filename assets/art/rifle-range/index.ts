import { banner, cover, icon, medalPicture, missedPicture } from "./pictures";
import { bullet, flash, hole, points, puff, rifle, tally, target } from "./props";
import { backdrop } from "./scenery";
import { bigVarmit, smallVarmit } from "./varmits";

export default {
  backdrop,
  rifle,
  flash,
  bullet,
  target,
  hole,
  puff,
  points,
  tally,
  bigVarmit,
  smallVarmit,
  banner,
  icon,
  cover,
  medalPicture,
  missedPicture,
};
