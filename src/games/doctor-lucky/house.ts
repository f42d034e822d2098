import { fit, type NumberStyle, type Ruler } from "rifle-range/engine";
import { DOCTOR_NAME_WIDTH } from "./layout";
import type { World } from "./world";

/** A world with the texts of its map and its header, which are read once. The compiler has laid the map out. */
export class House {
  /** The lines of all the rooms' names, in the order of the rooms. */
  readonly labels: string[] = [];
  readonly doctorName: string;
  /** Writes the doctor's health out of the most that he can have. */
  readonly healthStyle: NumberStyle;

  /** Reads the texts of a world. */
  constructor(
    readonly world: World,
    ruler: Ruler,
  ) {
    for (let room = 0; room < world.roomCount; room++) world.addLabelsOf(room, this.labels);
    this.doctorName = fit(ruler, world.doctorName, DOCTOR_NAME_WIDTH, "tiny");
    this.healthStyle = { align: "centre", suffix: `/${world.health}` };
  }
}
