import { frozen } from "engine/frozen";
import type { GameDefinition } from "engine/game";
import type { ButtonName } from "engine/input";
import type { Arcade } from "./arcade";

/** What a key does: hold a button, tap GO however long it is held, pause, or give the game a Z. */
export type KeyAction = ButtonName | "tap GO" | "pause" | "Z";

/** Keys by their place on the keyboard, whatever its language, as a browser's `KeyboardEvent.code` names them. */
export type KeyMap = Readonly<Record<string, KeyAction | undefined>>;

const ARROWS: KeyMap = frozen({ ArrowLeft: "LEFT", ArrowRight: "RIGHT", ArrowUp: "UP", ArrowDown: "DOWN" });
const LETTERS: KeyMap = frozen({ KeyA: "LEFT", KeyD: "RIGHT", KeyW: "UP", KeyS: "DOWN" });
const CHOOSING: KeyMap = frozen({ Enter: "SHOOT", NumpadEnter: "SHOOT", Space: "SHOOT" });
const GOING_BACK: KeyMap = frozen({ Escape: "tap GO", Backspace: "tap GO" });

const PLAY: KeyMap = frozen({ ...ARROWS, ...LETTERS, Space: "SHOOT", Enter: "GO", NumpadEnter: "GO", Escape: "pause" });
const PLAY_WITH_DROP: KeyMap = frozen({ ...PLAY, Space: "tap GO", KeyX: "SHOOT" });
const PLAY_WITH_Z: KeyMap = frozen({ ...PLAY, KeyZ: "Z" });
const PLAY_WITH_DROP_AND_Z: KeyMap = frozen({ ...PLAY_WITH_DROP, KeyZ: "Z" });
/** While a game waits to be started, Space and Enter both start it, and X works the button that they leave free. */
const STARTING: Readonly<Record<"SHOOT" | "GO", KeyMap>> = frozen({
  SHOOT: { ...PLAY, ...CHOOSING, KeyX: "GO" },
  GO: { ...PLAY, Space: "tap GO", KeyX: "SHOOT" },
});
const MENU: KeyMap = frozen({ ...ARROWS, ...LETTERS, ...CHOOSING, ...GOING_BACK });
/** A game's own menu may be the only screen that it has for a while, so there must be a way to pause from it. */
const MENU_IN_PLAY: KeyMap = frozen({ ...MENU, KeyP: "pause" });
/** There is nowhere to go back to from the launcher. */
const LAUNCHER: KeyMap = frozen({ ...ARROWS, ...LETTERS, ...CHOOSING });
const INITIALS: KeyMap = frozen({ ...ARROWS, ...CHOOSING, ...GOING_BACK });

/** What the keys do on the screen that is showing. */
export function keyMapOf({ screen, session }: Arcade): KeyMap {
  if (screen !== session || session === undefined) {
    return screen?.name === "initials" ? INITIALS : screen?.name === "launcher" ? LAUNCHER : MENU;
  }
  const { isInMenu, startButton } = session.game;
  if (isInMenu) return MENU_IN_PLAY;
  return startButton ? STARTING[startButton] : playKeyMap(session.definition);
}

/** What the keys do while a game is being played. */
export function playKeyMap({ spaceTapsGo, zKey }: GameDefinition): KeyMap {
  if (zKey) return spaceTapsGo ? PLAY_WITH_DROP_AND_Z : PLAY_WITH_Z;
  return spaceTapsGo ? PLAY_WITH_DROP : PLAY;
}

/** Whether letters are typed, and not taken as buttons. */
export function isTyping(map: KeyMap): boolean {
  return map === INITIALS;
}
