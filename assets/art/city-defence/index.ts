import { blocks, captions, lifeTokens, ruins, superbombTokens, wall } from "./city";
import { cover, fallenPicture, icon } from "./pictures";
import { glow, moon, stars, wave } from "./sky";
import { barrel, bombs, bonus, burst, dot, hatch, impact, marker, shell, turret, wreck } from "./weapons";

export default {
  bombs,
  wreck,
  hatch,
  dot,
  barrel,
  turret,
  shell,
  marker,
  burst,
  impact,
  bonus,
  wave,
  stars,
  glow,
  moon,
  blocks,
  ruins,
  wall,
  captions,
  lifeTokens,
  superbombTokens,
  icon,
  cover,
  fallenPicture,
};
