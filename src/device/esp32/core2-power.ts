import Timer from "timer";
import { Axp192 } from "./axp192";
import { Axp2101 } from "./axp2101";
import type { PowerChip } from "./power-chip";
import { Registers } from "./registers";

const ADDRESS = 0x34;
const CHIP_ID = 0x03;
const AXP192_ID = 0x03;
const AXP2101_ID = 0x4a;

/** How long the reset lasts, and how long the panel then needs before it may be woken. */
const RESET_MS = 20;
const AFTER_RESET_MS = 120;

/** Either of the chips that the Core2 is sold with. */
export interface Core2Power extends PowerChip {
  /** Feeds the panel, the touch controller and the amplifier, and stills the motor. */
  switchOn(): void;
  /** Works the reset line of the panel and the touch controller. */
  holdInReset(isHeld: boolean): void;
}

/** The chip that is fitted. The same register sets another voltage on each, so one that is not known is left alone. */
export function findCore2Power(): Core2Power | undefined {
  const registers = new Registers(ADDRESS);
  const id = registers.read(CHIP_ID);
  return id === AXP192_ID ? new Axp192(registers) : id === AXP2101_ID ? new Axp2101(registers) : undefined;
}

/** Switches the panel on and resets it. */
export function powerCore2Panel(): void {
  const chip = findCore2Power();
  chip?.switchOn();
  chip?.holdInReset(true);
  Timer.delay(RESET_MS);
  chip?.holdInReset(false);
  Timer.delay(AFTER_RESET_MS);
}
