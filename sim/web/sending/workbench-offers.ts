import { LINEUP_ELEMENT } from "sim/soft/added-game";
import { CARTRIDGES_PATH } from "sim/soft/packed-game";
import { addSendButtons } from "./send-buttons";

/** On the page of `play --add`, adds the buttons that send the added games, once the server has made their cartridges. */
export async function offerAddedGames(): Promise<void> {
  if (document.getElementById(LINEUP_ELEMENT) === null) return;
  // If the server has gone, the games play on without the buttons.
  const answer = await fetch(CARTRIDGES_PATH).catch(() => undefined);
  if (answer?.ok) addSendButtons(await answer.json());
}
