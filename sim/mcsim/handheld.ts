// The handheld as an mcsim device. mcsim loads this one file by itself, so it imports nothing of the arcade's.
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";
import type { SimulatorMessage } from "device/simulator/board";
import type { Container as PiuContainer, Content as PiuContent } from "piu/MC";

const BODY = { width: 400, height: 392 };
const SCREEN = { left: 40, top: 24, width: 320, height: 240 };
const BUTTON_SIZE = 58;
const BUTTON_TOP = 288;
const BEZEL = 10;

/** From left to right, each under its label on the screen. Keys reach a device only on macOS. */
const BUTTONS = [
  { name: "LEFT", fill: "#606478", keys: ["a", "\uf702"] },
  { name: "SHOOT", fill: "#d83038", keys: ["s", " "] },
  { name: "RIGHT", fill: "#606478", keys: ["d", "\uf703"] },
  { name: "GO", fill: "#348838", keys: ["w", "\r"] },
];

/** A rounded shape of one colour, which turns yellow in state 1. */
function rounded(fill: string, radius: number, left: number, top: number, width: number, height: number): PiuContent {
  const skin = new Skin({ fill: [fill, "#f8d838"], stroke: "#141020" });
  return new RoundContent(undefined, { left, top, width, height, radius, border: 2, skin });
}

/** Passes clicks and keys to the firmware. */
class HandheldBehavior extends DeviceBehavior {
  /** Closes mcsim's controls pane, which would hide half of the handheld in the first window. */
  onDisplaying(): void {
    if (application.behavior.controlsStatus) application.defer("doToggleControls");
  }

  /** Lights a button, and tells the firmware. */
  onButton(container: PiuContainer, index: number, isDown: boolean): boolean {
    const button = container.content(BUTTONS[index].name) as PiuContainer;
    (button.first as PiuContent).state = isDown ? 1 : 0;
    this.tell(container, 2 * index + Number(isDown));
    return true;
  }

  /** Presses the button of a key, or passes on a digit. */
  onKeyDown(container: PiuContainer, key: string): void {
    if (/^[1-9]$/.test(key)) this.tell(container, { kind: "key", character: key });
    else this.followKey(container, key, true);
  }

  /** Lets go of the button of a key. */
  onKeyUp(container: PiuContainer, key: string): void {
    this.followKey(container, key, false);
  }

  /** Works the button that a key stands for, if any. */
  private followKey(container: PiuContainer, key: string, isDown: boolean): void {
    const index = BUTTONS.findIndex(({ keys }) => keys.includes(key.toLowerCase()));
    if (index >= 0) this.onButton(container, index, isDown);
  }

  /** Sends the firmware a message. */
  private tell(container: PiuContainer, message: SimulatorMessage): void {
    this.postJSON(container, message);
  }
}

/** Reports clicks on one button to the handheld. */
class ButtonBehavior extends Behavior {
  private index = 0;

  /** Learns which button it is. */
  onCreate(_button: PiuContainer, index: number): void {
    this.index = index;
  }

  /** Presses it. */
  onTouchBegan(button: PiuContainer): void {
    button.bubble("onButton", this.index, true);
  }

  /** Lets it go. */
  onTouchEnded(button: PiuContainer): void {
    button.bubble("onButton", this.index, false);
  }
}

/** One clickable button, with its name below it. */
function makeButton({ name, fill }: (typeof BUTTONS)[number], index: number): PiuContainer {
  const width = SCREEN.width / BUTTONS.length;
  const style = new Style({ font: "bold 13px Open Sans", color: "#f8f0b8" });
  return new Container(index, {
    name,
    left: SCREEN.left + index * width,
    top: BUTTON_TOP,
    width,
    height: BUTTON_SIZE + 24,
    active: true,
    Behavior: ButtonBehavior,
    contents: [
      rounded(fill, BUTTON_SIZE / 2, (width - BUTTON_SIZE) / 2, 0, BUTTON_SIZE, BUTTON_SIZE),
      new Label(undefined, { left: 0, right: 0, bottom: 0, string: name, style }),
    ],
  });
}

export default {
  applicationName: ".*",
  title: "Rifle Range Arcade",
  Workers: {},
  ControlsTemplate: Container.template(() => ({ left: 0, right: 0, top: 0, height: 0 })),
  DeviceTemplate: DeviceContainer.template((device: unknown) => ({
    ...BODY,
    Behavior: HandheldBehavior,
    contents: [
      rounded("#70482c", 28, 0, 0, BODY.width, BODY.height),
      rounded(
        "#141020",
        8,
        SCREEN.left - BEZEL,
        SCREEN.top - BEZEL,
        SCREEN.width + 2 * BEZEL,
        SCREEN.height + 2 * BEZEL,
      ),
      new DeviceScreen(device, SCREEN),
      ...BUTTONS.map(makeButton),
    ],
  })),
};
