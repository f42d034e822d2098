import { blast, bricks, rubble } from "./bricks";
import { faces, foreman, girder, mole } from "./crew";
import { cover, icon, teaBreak } from "./pictures";
import { ball, ballMarks, dust, hotBall, spark, speedMarks } from "./props";
import { craneJib, craneMast, ground, moon, planks, scaffold, skyline, star, topBeam } from "./scenery";

export default {
  mole,
  girder,
  ball,
  hotBall,
  bricks,
  rubble,
  blast,
  spark,
  dust,
  foreman,
  faces,
  ballMarks,
  speedMarks,
  skyline,
  craneJib,
  craneMast,
  moon,
  star,
  scaffold,
  topBeam,
  ground,
  planks,
  icon,
  cover,
  teaBreak,
};
