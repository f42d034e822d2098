import { banner, cover, icon, medalPicture, missedPicture } from "./pictures";
import { bullet, flash, hole, points, puff, rifle, tally, target } from "./props";
import { fence, header, range } from "./scenery";
import { bigVarmit, smallVarmit } from "./varmits";

export default {
  header,
  range,
  fence,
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
