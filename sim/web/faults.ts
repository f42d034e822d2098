import { LINEUP_ELEMENT, PLACE_PATH } from "sim/soft/added-game";
import { element, refuse } from "./page";

/** The frames at the top of a stack are enough to find the game's own. */
const MOST_STACK_CHARACTERS = 3000;

/** Says that something threw. Under `play --add`, the game's own file and line then follow. */
export function showFault(preface: string, error: unknown): void {
  const text = `${preface}: ${error instanceof Error ? error.message : error}`;
  refuse(text);
  if (document.getElementById(LINEUP_ELEMENT) === null || !(error instanceof Error)) return;
  const stack = error.stack?.replace(error.message, "").slice(0, MOST_STACK_CHARACTERS) ?? "";
  fetch(`${PLACE_PATH}?${new URLSearchParams({ stack })}`)
    .then(async (answer) => (answer.ok ? answer.text() : ""))
    .then((place) => place && refuse(`${text}\nat ${place}`))
    // If the server has gone, the message stands as it is.
    .catch(() => undefined);
}

/** Lists the type checker's complaints under the handheld, where they stay until the page reloads. */
export function showTypeErrors(lines: readonly string[]): void {
  const list = Object.assign(document.createElement("p"), { id: "type-errors", className: "refusal", role: "alert" });
  list.textContent = lines.join("\n");
  Object.assign(list.style, { whiteSpace: "pre-wrap", overflowWrap: "anywhere" });
  element("messages", HTMLElement).append(list);
}
