/// <reference path="./ili9341.d.ts" />
import ILI9341 from "ili9341";
import { powerCore2Panel } from "./core2-power";

/** The Core2's `config.screen`. The SDK sets the panel up before the firmware starts, so this must feed it first. */
export default class Core2Screen extends ILI9341 {
  /** Powers the panel, and then lets the SDK's driver set it up. */
  constructor(options: object) {
    powerCore2Panel();
    super(options);
  }
}
