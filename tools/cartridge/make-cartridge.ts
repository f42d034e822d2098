import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CARTRIDGE_NAME, type CartridgeLabel, ENGINE_VERSION } from "arcade/cartridge-format";
import type { GameDefinition } from "engine/game";
import { AddedGame } from "tools/added/added-game";
import { mostSavesBytesOf } from "tools/sdk/saves-size";
import type { Sdk } from "tools/sdk/sdk";
import { inTemporaryFolder } from "tools/system/folders";
import { runProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import { assembleCartridge } from "./assemble";
import { describeUnlistedUse, findUnlistedUses } from "./unlisted";

/** An XS archive gives the major and the minor version of its bytecode here. */
const ARCHIVE_VERSION_AT = 16;

/** Compiles a module into an XS archive. The compiler is not told to accept calls to C. */
export function compileArchive(sdk: Sdk, script: string): Promise<Uint8Array> {
  return inTemporaryFolder(async (cwd) => {
    writeFileSync(join(cwd, `${CARTRIDGE_NAME}.js`), script);
    await runProgram(sdk.tool("xsc"), [`${CARTRIDGE_NAME}.js`, "-e", "-o", "."], { cwd });
    await runProgram(sdk.tool("xsl"), ["-a", "-o", ".", "-r", CARTRIDGE_NAME, `${CARTRIDGE_NAME}.xsb`], { cwd });
    return readFileSync(join(cwd, `${CARTRIDGE_NAME}.xsa`));
  });
}

/** The label of a game whose code is in an archive. */
export function labelOf(game: GameDefinition, archive: Uint8Array): CartridgeLabel {
  const { id, title, saveBytes, icon } = game;
  const xs = archive.subarray(ARCHIVE_VERSION_AT, ARCHIVE_VERSION_AT + 2).join(".");
  const modes = game.modes.map(({ id, name, ranking }) => ({
    id,
    name,
    best: ranking?.best,
    hasFormat: ranking?.format && true,
  }));
  return { id, title, engine: ENGINE_VERSION, xs, storageBytes: mostSavesBytesOf(game), saveBytes, icon, modes };
}

/** Makes the cartridge of a game. A game that cannot be one throws a `UserError` that says why. */
export async function makeCartridge(sdk: Sdk, { folder }: Pick<AddedGame, "folder">): Promise<Uint8Array> {
  // Its pictures name their sheet, which must differ from that of any game that was added to the firmware.
  const game = await AddedGame.open(folder, 0, CARTRIDGE_NAME);
  const unlisted = new Set((await findUnlistedUses(game)).map(describeUnlistedUse));
  if (unlisted.size > 0) throw new UserError([...unlisted].join("\n"));
  const archive = await compileArchive(sdk, (await game.asModule()).script);
  return assembleCartridge(labelOf(game.definition, archive), game.sheet, archive);
}
