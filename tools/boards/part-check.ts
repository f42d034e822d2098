import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { BUTTON_NAMES } from "engine/input";
import type { BoardManifest } from "./manifest";

/** The module that powers the Core2's panel. */
const CORE2_SCREEN = "device/core2-screen";

/** Why the picture would not fit the panel, if it would not. */
function screenFaults({ config: { driverRotation = 0 }, defines: { ili9341 } }: BoardManifest): string[] {
  const fits = (width: number, height: number): boolean => width >= SCREEN_WIDTH && height >= SCREEN_HEIGHT;
  const [width, height] = driverRotation % 180 ? [ili9341.height, ili9341.width] : [ili9341.width, ili9341.height];
  if (fits(width, height)) return [];
  const size = `the screen ${width}x${height}, and the games need ${SCREEN_WIDTH}x${SCREEN_HEIGHT}.`;
  if (!fits(height, width)) return [`defines.ili9341.width and defines.ili9341.height make ${size}`];
  return [
    `config.driverRotation of ${driverRotation} makes ${size} Use ${driverRotation % 180 ? "0 or 180" : "90 or 270"}.`,
  ];
}

/** Parts that a board lacks, or that need others which it lacks. */
export function partFaults(manifest: BoardManifest): string[] {
  const { config, defines } = manifest;
  const { buttons = {}, touch, powerChip, speaker } = config.board;
  const faults = screenFaults(manifest);
  for (const name of touch || config.touch ? [] : BUTTON_NAMES) {
    if (!buttons[name])
      faults.push(`config.board.buttons.${name} is missing. Only a board with touch may leave it out.`);
  }
  if (touch && config.touch)
    faults.push('config.touch and config.board.touch both drive the touch. Set the first to "".');
  if (!defines.i2c && (powerChip || touch?.chip === "ft6336")) {
    faults.push(`defines.i2c is missing, and config.board.${powerChip ? "powerChip" : "touch"} is on that bus.`);
  }
  if ((powerChip === "core2") !== (config.screen === CORE2_SCREEN)) {
    faults.push(`config.board.powerChip must be "core2" when config.screen is "${CORE2_SCREEN}", and only then.`);
  }
  for (const pin of speaker === "i2s" ? (["bck_pin", "lr_pin", "dataout_pin"] as const) : []) {
    if (defines.audioOut?.[`i2s_${pin}`] === undefined) faults.push(`defines.audioOut.i2s.${pin} is missing.`);
  }
  return faults;
}
