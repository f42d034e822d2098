import type { WorldSource } from "games/doctor-lucky/compiler/source";
import { stretch } from "games/doctor-lucky/compiler/stretch";
import type { World } from "games/doctor-lucky/world";

/** The map's size in characters, if its walls allow. It fits a terminal of 80 columns. */
const WIDTH = 78;
const ROWS_PER_ROOM = 4;
const WANTED = { width: 12, height: 3 };

/** Draws a world's rooms in ASCII. Each has its number, and as much as fits of its handheld name, whose letters are one column wide. */
export function textMap({ rooms }: WorldSource, world: World): string {
  const area = { width: WIDTH, height: ROWS_PER_ROOM * Math.ceil(Math.sqrt(rooms.length) + 1) };
  const placed = stretch(
    rooms,
    rooms.map(() => WANTED),
    area,
  );
  const width = Math.max(...placed.map((room) => room.right)) + 1;
  const height = Math.max(...placed.map((room) => room.bottom)) + 1;
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(" "));
  for (const { top, left, bottom, right } of placed) {
    for (const y of [top, bottom]) grid[y].fill("-", left, right);
    for (let y = top; y < bottom; y++) grid[y][left] = grid[y][right] = "|";
  }
  for (const { top, left, bottom, right } of placed) {
    for (const y of [top, bottom]) grid[y][left] = grid[y][right] = "+";
  }
  placed.forEach(({ top, left, bottom, right }, room) => {
    const space = right - left - 1;
    const words = [String(room), ...world.roomName(room).split(" ")];
    // A room one row high has no inside, so its name goes on its top wall.
    for (let y = Math.min(top + 1, bottom - 1); y < bottom && words.length > 0; y++) {
      let line = words.shift() ?? "";
      while (words.length > 0 && (y === bottom - 1 || line.length + words[0].length < space))
        line += ` ${words.shift()}`;
      const shown = line.slice(0, space);
      grid[y].splice(left + 1, shown.length, ...shown);
    }
  });
  return grid.map((row) => row.join("").trimEnd()).join("\n");
}
