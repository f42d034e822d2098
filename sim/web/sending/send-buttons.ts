import type { CartridgeOffer } from "sim/soft/packed-game";
import { fromBase64 } from "sim/soft/replay";
import { element, refuse } from "../page";
import { Sender } from "./sender";

/** Gives the page a button for each game that it offers to send. They are all disabled while one is being sent. */
export function addSendButtons(offers: readonly CartridgeOffer[]): void {
  const sender = new Sender();
  const send = async (offer: CartridgeOffer): Promise<void> => {
    for (const button of buttons) button.disabled = true;
    try {
      if (offer.cartridge === undefined) refuse(offer.lack);
      else await sender.send(offer.title, fromBase64(offer.cartridge));
    } finally {
      for (const button of buttons) button.disabled = false;
    }
  };
  const buttons = offers.map((offer) => {
    const textContent = offers.length === 1 ? "Send to my handheld" : `Send ${offer.title} to my handheld`;
    return Object.assign(document.createElement("button"), { type: "button", textContent, onclick: () => send(offer) });
  });
  element("tools", HTMLElement).prepend(...buttons);
}
