import type { Input } from "engine/input";
import type { Screen } from "./screen";
import type { Session } from "./session";

/** The screens on which no first choice makes a move or changes anything, so that quick presses may run through them. */
const PLAIN_SCREENS: readonly string[] = Object.freeze(["intro", "launcher", "front-page", "help", "scores", "pause"]);

/**
 * Applies one of the two rules for presses to a screen that has just been built. `before` names the screen that it
 * replaces, and `hasSaveFailed` says that a notice may have come in place of what the player asked for.
 */
export function guardScreen(input: Input, { name }: Screen, before: string | undefined, hasSaveFailed: boolean): void {
  const { guard } = input;
  const isPlain = PLAIN_SCREENS.includes(name);
  const isPlay = name === "play";
  // These break in on the player, even one who happened to press something on that very tick.
  const isResult = name === "initials" || (name === "game-over" && before !== "scores");
  const isNews = name === "notice" && (before === "play" || hasSaveFailed);
  if (!isPlain && !isPlay && (isResult || isNews || !guard.isAnswering)) input.waitForCalm();
  else {
    if (!isPlain) guard.forgetTapping();
    guard.ignoreSecondPress(isPlain, !isPlay);
  }
}

/**
 * Plays one tick of a game. A press that opens or shuts a menu of its own, or ends its wait for the start, has changed
 * the screen, and what a keyboard's keys mean.
 */
export function stepGuarded(input: Input, session: Session): void {
  const { game } = session;
  const { isInMenu, startButton } = game;
  session.step();
  if (game.isInMenu !== isInMenu || game.startButton !== startButton) input.ignoreDoublePress();
}
