import { laugh } from "./bosses";
import { bulb, bursts, hearts, rounds, sightLine, stars, trophy } from "./effects";
import { figures, ladenThief, turnerEdge } from "./figures";
import { banner, championPicture, cover, icon, medalPicture, missedPicture } from "./pictures";
import { bullet, flash, hole, kick, points, puff, rifle, tally, target } from "./props";
import { range } from "./scenery";
import { ammunitionBox, scenes, wheel } from "./scenes";
import { bigVarmit, dazed, smallVarmit } from "./varmits";

export default {
  range,
  rifle,
  kick,
  flash,
  bullet,
  target,
  hole,
  puff,
  bursts,
  points,
  tally,
  bigVarmit,
  smallVarmit,
  dazed,
  banner,
  icon,
  cover,
  medalPicture,
  missedPicture,
  gallery: {
    scenes,
    wheel,
    ammunitionBox,
    figures,
    ladenThief,
    turnerEdge,
    rounds,
    sightLine,
    stars,
    hearts,
    bulb,
    laugh,
    trophy,
    championPicture,
  },
};
