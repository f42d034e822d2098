import type { CartridgeOffer } from "sim/soft/packed-game";
import type { AddedGame } from "tools/added/added-game";
import { makeCartridge } from "tools/cartridge/make-cartridge";
import { findSdk, SDK_GUIDE } from "tools/sdk/sdk";
import { UserError } from "tools/system/user-error";

const NO_SDK = `Making a cartridge needs the Moddable SDK, and none was found. To install it: ${SDK_GUIDE}`;

/** Makes a game's cartridge for a page, or says why there can be none. The game plays in a browser either way. */
export async function offerOf(game: AddedGame): Promise<CartridgeOffer> {
  const { title } = game.definition;
  const sdk = findSdk();
  if (sdk === undefined) return { title, lack: NO_SDK };
  try {
    return { title, cartridge: Buffer.from(await makeCartridge(sdk, game)).toString("base64") };
  } catch (error) {
    if (error instanceof UserError) return { title, lack: error.message };
    throw error;
  }
}
