import type { Lineup } from "tools/added/lineup";
import { FLASH_ROOM_BYTES } from "tools/bench/budgets";
import { UserError } from "tools/system/user-error";
import { sourcesWith } from "./sources";

/** Pictures go into the firmware exactly as these files hold them. */
const SHEETS = "assets/generated/sheets/";

/** A size as people say it. */
function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024).toLocaleString("en")} KB`;
}

/** Throws unless the arcade's half of the firmware fits the flash. `what` names what takes the bytes. */
export function requireRoomInFlash(bytes: number, lineup?: Lineup, what = "They take"): void {
  if (bytes <= FLASH_ROOM_BYTES) return;
  const art = (lineup?.added ?? []).map(
    ({ folder, sheet }) => ` The pictures of ${folder} take ${kilobytes(sheet.length)}.`,
  );
  throw new UserError(
    `These games do not fit the board's flash. ${what} ${kilobytes(bytes)}, and there is room for ` +
      `${kilobytes(FLASH_ROOM_BYTES)}.${art.join("")}\n` +
      "Leave out some built-in games, as in --games bricks,go or --games none, or use fewer or smaller pictures. " +
      "Each solid pixel takes two bytes, so build a large scene from tiles.",
  );
}

/** Throws if the pictures alone are too much for the flash. That is known at once, and with no SDK. */
export async function requireRoomForArt(lineup: Lineup): Promise<void> {
  const sheets = [...(await sourcesWith({ lineup }))].filter(([path]) => path.startsWith(SHEETS));
  const bytes = sheets.reduce((sum, [, sheet]) => sum + sheet.length, 0);
  requireRoomInFlash(bytes, lineup, "Their pictures alone take");
}
