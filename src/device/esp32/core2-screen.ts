/// <reference path="./ili9341.d.ts" />
import ILI9341 from "ili9341";
import { powerCore2Panel } from "./core2-power";
import { isIli9342E, setUpIli9342 } from "./ili9342";

/** The Core2's `config.screen`. The SDK sets the panel up before the firmware starts, so this must feed it first. */
export default class Core2Screen extends ILI9341 {
  /** Powers the panel, asks which chip it has, and adds that chip's settings to those of the SDK's driver. */
  constructor(options: object) {
    powerCore2Panel();
    const isE = isIli9342E();
    super(options);
    setUpIli9342(this, isE);
  }
}
