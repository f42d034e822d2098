import { angler } from "./angler";
import { earlyBird } from "./early-bird";
import { pop, smash, tags } from "./effects";
import { bonuses, items } from "./items";
import { basket, mouse } from "./mouse";
import { cover, icon, lostPicture } from "./pictures";
import { rapunzel } from "./rapunzel";
import { cloud, curtain, grass, life, moon, plank, stars, village } from "./scenery";

export default {
  items,
  bonuses,
  basket,
  mouse,
  tags,
  smash,
  pop,
  cloud,
  moon,
  stars,
  village,
  grass,
  life,
  plank,
  curtain,
  earlyBird,
  rapunzel,
  angler,
  icon,
  cover,
  lostPicture,
};
