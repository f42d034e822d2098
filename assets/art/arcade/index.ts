import { bigTarget, dusk, logo, mesas, sights, spark, subtitle } from "./intro";
import { arrows, keyCaps, medals, scoresIcon, settingsIcon, sign, wallpaper } from "./pages";

export default {
  keyCaps,
  sign,
  wallpaper,
  arrows,
  medals,
  scoresIcon,
  settingsIcon,
  dusk,
  mesas,
  bigTarget,
  sights,
  spark,
  logo,
  subtitle,
};
