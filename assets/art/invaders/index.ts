import { aliens, bombs, saucer } from "./aliens";
import { burst, cannon, cannonFiring, dust, life, prizes, shieldTiles, shot, spark, wreck } from "./defences";
import { conquestPicture, cover, icon } from "./pictures";
import { bar, glow, ground, horizon, planet, stars } from "./scenery";

export default {
  stars,
  glow,
  planet,
  horizon,
  ground,
  bar,
  aliens,
  saucer,
  bombs,
  cannon,
  cannonFiring,
  shot,
  shieldTiles,
  life,
  burst,
  spark,
  dust,
  wreck,
  prizes,
  icon,
  cover,
  conquestPicture,
};
