import { arrows, badges, blast, earth, glint } from "./effects";
import { mole } from "./mole";
import { cover, icon, lostPicture } from "./pictures";
import { heath, props, sky } from "./scenery";
import { tiles } from "./tiles";

export default { tiles, sky, heath, props, mole, badges, arrows, earth, glint, blast, icon, cover, lostPicture };
