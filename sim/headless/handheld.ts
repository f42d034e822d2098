import { type HandheldOptions, SoftHandheld } from "sim/soft/soft-handheld";
import { diskAssets } from "./disk-assets";

/** The handheld on Node, with the project's own art. */
export class Handheld extends SoftHandheld {
  /** Switches on. With no `game` it boots to the intro. */
  constructor(options: HandheldOptions = {}) {
    super(diskAssets, options);
  }
}
