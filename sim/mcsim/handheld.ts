// The handheld as an mcsim device. mcsim loads this one file by itself, so it imports nothing of the arcade's.
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";
import type { SimulatorMessage } from "device/simulator/board";
import type { HandheldNews } from "device/simulator/desktop";
import type { Container as PiuContainer, Content as PiuContent, Text as PiuText } from "piu/MC";

const BODY = { width: 400, height: 392 };
const SCREEN = { left: 40, top: 24, width: 320, height: 240 };
const BUTTON_SIZE = 58;
const BUTTON_TOP = 280;
const LEGEND_TOP = 346;
const CAPTION_MARGIN = 14;
const BEZEL = 8;

/** From left to right, each under its label on the screen. */
const BUTTONS = [
  { name: "LEFT", fill: "#606478" },
  { name: "SHOOT", fill: "#d83038" },
  { name: "RIGHT", fill: "#606478" },
  { name: "GO", fill: "#348838" },
];

/** The places of the keys that macOS gives as characters other than letters and digits. */
const MAC_PLACES: Readonly<Record<string, string | undefined>> = {
  "\uf700": "ArrowUp",
  "\uf701": "ArrowDown",
  "\uf702": "ArrowLeft",
  "\uf703": "ArrowRight",
  " ": "Space",
  "\r": "Enter",
  "\u0003": "NumpadEnter",
  "\u001b": "Escape",
  "\u007f": "Backspace",
};

/** A browser's name for the place of the key that types a character. */
function placeOf(character: string): string {
  return MAC_PLACES[character] ?? (/\d/.test(character) ? "Digit" : "Key") + character.toUpperCase();
}

/** mcsim's font has no arrows. */
const ARROW_NAMES: Readonly<Record<string, string | undefined>> = { "←": "Left", "→": "Right", "↑": "Up", "↓": "Down" };

/** Some keys and what they do, joined by spaces at which a line cannot break. */
function describeUse([keys, does]: readonly [keys: string[], does: string]): string {
  const caps = keys.map((key) => `[${ARROW_NAMES[key] ?? key}]`);
  return `${caps.join("")} ${does}`.replaceAll(" ", "\u00a0");
}

/** A rounded shape of one colour, which turns orange in state 1. */
function rounded(fill: string, radius: number, left: number, top: number, width: number, height: number): PiuContent {
  const skin = new Skin({ fill: [fill, "#f09020"], stroke: "#141020" });
  return new RoundContent(undefined, { left, top, width, height, radius, border: 2, skin });
}

/** Passes clicks and keys to the firmware, and shows its news. */
class HandheldBehavior extends DeviceBehavior {
  /** Closes mcsim's controls pane, which would hide half of the handheld in the first window. */
  onDisplaying(): void {
    if (application.behavior.controlsStatus) application.defer("doToggleControls");
  }

  /** Tells the firmware of a click on a button. */
  onButton(container: PiuContainer, index: number, isDown: boolean): boolean {
    this.tell(container, 2 * index + Number(isDown));
    return true;
  }

  /** Passes on a key. mcsim calls this only on macOS, and elsewhere the firmware listens for itself. */
  onKeyDown(container: PiuContainer, character: string): void {
    this.tell(container, { kind: "keyDown", place: placeOf(character), character });
  }

  /** Passes on a key's release. */
  onKeyUp(container: PiuContainer, character: string): void {
    this.tell(container, { kind: "keyUp", place: placeOf(character) });
  }

  /** Shows what the firmware reports. */
  onJSON(container: PiuContainer, news: HandheldNews): void {
    if (news.kind === "button") {
      const cap = (container.content(news.name) as PiuContainer | undefined)?.first;
      if (cap) cap.state = Number(news.isDown);
    } else if (news.kind === "legend") {
      (container.content("legend") as PiuText).string = news.uses.map(describeUse).join("    ");
    } else if (news.kind === "silence") (container.content("silence") as PiuText).string = news.text;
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

/** One clickable button, with its name on it. */
function makeButton({ name, fill }: (typeof BUTTONS)[number], index: number): PiuContainer {
  const width = SCREEN.width / BUTTONS.length;
  const style = new Style({ font: "bold 12px Open Sans", color: "white" });
  return new Container(index, {
    name,
    left: SCREEN.left + index * width,
    top: BUTTON_TOP,
    width,
    height: BUTTON_SIZE,
    active: true,
    Behavior: ButtonBehavior,
    contents: [
      rounded(fill, BUTTON_SIZE / 2, (width - BUTTON_SIZE) / 2, 0, BUTTON_SIZE, BUTTON_SIZE),
      new Label(undefined, { left: 0, right: 0, top: 0, bottom: 0, string: name, style }),
    ],
  });
}

/** A place on the case for words from the firmware. */
function makeCaption(name: string, top: number, size: number): PiuContent {
  const style = new Style({ font: `${size}px Open Sans`, color: "#f8f0b8", horizontal: "center" });
  return new Text(undefined, { name, left: CAPTION_MARGIN, right: CAPTION_MARGIN, top, style });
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
      makeCaption("legend", LEGEND_TOP, 12),
      makeCaption("silence", 1, 10),
    ],
  })),
};
