import { floors, grounds, parlour, props } from "./house";
import * as people from "./people";
import { cover, escapePicture, icon, killPicture } from "./pictures";
import { actions, arrows, burst, fist, heart, seen } from "./signs";

const { humanPawns, robotPawns, humanPortraits, robotPortraits, doctor, doctorPortrait, pet, strolling, struck } =
  people;

export default {
  floors,
  props,
  grounds,
  parlour,
  humanPawns,
  robotPawns,
  humanPortraits,
  robotPortraits,
  doctor,
  doctorPortrait,
  pet,
  strolling,
  struck,
  actions,
  arrows,
  heart,
  fist,
  burst,
  seen,
  icon,
  cover,
  escapePicture,
  killPicture,
};
