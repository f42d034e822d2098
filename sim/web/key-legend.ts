import type { Arcade } from "arcade/arcade";
import { keyMapOf, playKeyMap } from "arcade/key-map";
import { describeKeys, keysFor } from "arcade/key-names";
import { HelpScreen } from "arcade/screens/help";
import type { GameDefinition } from "engine/game";
import { BUTTON_NAMES } from "engine/input";
import { element } from "./page";

/** Some keys, and what they do. */
type Use = [keys: string[], does: string];

/** The keys that will work each button once a game is in play. Its instructions speak only of the buttons. */
function describePlayKeys(game: GameDefinition): Use[] {
  const map = playKeyMap(game);
  const [up, down] = game.upAndDown ?? ["", ""];
  const uses: Use[] = [
    ...BUTTON_NAMES.map((name): Use => [keysFor(map, name), name]),
    [keysFor(map, "UP"), up],
    [keysFor(map, "DOWN"), down],
    [keysFor(map, "pause"), "Pause"],
  ];
  return uses.filter(([, does]) => does !== "");
}

/** An element that holds some text. */
function tag(name: "b" | "br" | "kbd", text = ""): HTMLElement {
  return Object.assign(document.createElement(name), { textContent: text });
}

/** The caps of some keys, followed by what they do. */
function showUse([keys, does]: Use): HTMLElement {
  const use = document.createElement("span");
  use.append(...keys.map((key) => tag("kbd", key)), ` ${does} `);
  return use;
}

/** Says which key does what: in a line under the handheld, and on each drawn button. */
export class KeyLegend {
  private readonly line = element("keys", HTMLElement);
  private shown = "";

  /** Follows the screen that is showing. Beside a game's instructions, the keys that play uses come first. */
  update(arcade: Arcade): void {
    const explained = arcade.screen instanceof HelpScreen ? arcade.screen.game : undefined;
    const now = describeKeys(arcade);
    const inPlay = explained && describePlayKeys(explained);
    const map = explained ? playKeyMap(explained) : keyMapOf(arcade);
    const captions = BUTTON_NAMES.map((name) => keysFor(map, name)[0] ?? "");
    const state = JSON.stringify([now, inPlay, captions]);
    if (state === this.shown) return;
    this.shown = state;
    const preface = inPlay ? [tag("b", "In play: "), ...inPlay.map(showUse), tag("br"), tag("b", "Now: ")] : [];
    this.line.replaceChildren(...preface, ...now.map(showUse));
    for (const [key, name] of BUTTON_NAMES.entries()) {
      element(name, HTMLButtonElement).replaceChildren(name, tag("kbd", captions[key]));
    }
  }
}
