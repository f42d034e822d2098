import { FLOORS, PROPS } from "games/doctor-lucky/compiler/decor";
import { Canvas, type Paint, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { speckle } from "tools/art/paints";

/** A tile of floor. */
function tile(paint: Paint): Canvas {
  return new Canvas(24, 8, paint);
}

/** A carpet with a woven diamond. */
function carpet(ground: Ink, thread: Ink): Canvas {
  return tile((x, y) => (Math.abs((x % 8) - 4) + Math.abs(y - 4) === 2 || (x % 8 === 0 && y === 0) ? thread : ground));
}

/** Courses of planks or stones, each set off from the last. */
function courses(face: Ink, joint: Ink, length: number): Canvas {
  return tile((x, y) => (y % 4 === 3 || (x + (y >> 2) * (length >> 1)) % length === 0 ? joint : face));
}

const FLOOR_TILES: Record<(typeof FLOORS)[number], Canvas> = {
  boards: courses("U", "u", 24),
  crimson: carpet("O", "R"),
  parquet: tile((x, y) => ((((x >> 2) + (y >> 2)) % 2 === 0 ? x : y) % 2 === 0 ? "s" : "U")),
  violet: carpet("v", "V"),
  blue: carpet("b", "N"),
  tiles: tile((x, y) => (((x >> 2) + (y >> 2)) % 2 === 0 ? "A" : "a")),
  stone: courses("E", "e", 8),
  lawn: tile("g").rect(0, 0, 24, 8, speckle("G", 0.12)),
};

const FURNITURE: Record<(typeof PROPS)[number], string> = {
  chair: `
    ............ ...kkkkkk... ..krrrrrrk.. ..krprrprk.. ..krrrrrrk.. .kkRrrrrRkk.
    kprkRRRRkprk krrkppprkrrk kRRkrrrrkRRk kRRRRRRRRRRk .kdkkkkkkdk. ..k......k..`,
  table: `
    .....y...... .....o...... ....kYk..... ....kYk..... .kkkkykkkkk. kwwwyyywwcwk
    kwwwwwwwwwwk kAwAwAwAwAAk .kukkkkkkuk. .kuk....kuk. .kuk....kuk. ..k......k..`,
  clock: `
    ......kkkk.. .....kUUUUk. ....kUYkYYuk ....kUYkkYuk ....kUYYYYuk .....kUUUuk.
    .....kUddduk .....kUdyduk .....kUdyduk .....kUyyduk ....kUUUUUuk ....kkkkkkkk`,
  books: `
    kkkkkkkkkkkk kssssssssssk kurdbydGrYuk kurYbydGrYuk kurYbybGrYuk kssssssssssk
    kuTpdrYbdyuk kuTpGrYbdyuk kuTpGrYbryuk kssssssssssk kuuuuuuuuuuk kkkkkkkkkkkk`,
  bed: `
    .kkkkkkkkkk. kUssssssssUk kUwwwAAwwwUk kkwwwAAwwwkk .kAAAAAAAAk. .kwwwwwwwwk.
    .kpPpPpPpPk. .kPpPpPpPpk. .kpPpPpPpPk. kkPPPPPPPPkk kUUUUUUUUUUk kkkkkkkkkkkk`,
  stove: `
    ...w....kek. ..w.....kek. .kkkkk..kek. .kosOk..kek. kkoOOkkkkekk kEEEEEEEEEEk
    keeeeeeeeyek kekkkkkkeeek kekoyrokeyek kekroorkeeek keeeeeeeeeek kkkkkkkkkkkk`,
  tub: `
    ............ ........kkk. ...c...kyyyk .c......kkyk ..wkyk.w.kyk kwwwyoowwkyk
    kBcByyBcBBwk kwwwwwwwwwwk kwwwwwwwwwAk .kAwwwwwwAk. .kykkkkkkyk. ..k......k..`,
  barrel: `
    ...kkkkkk... ..kSssssSk.. .kUSSSSSSuk. .kaaaaaaEEk. kUsUUuUUuuuk kUsUUuUUuuuk
    kUsUUykUuuuk kUsUUuUUuuuk .kaaaaaaEEk. .kUUUuUUuuk. ..kUUuUuuk.. ...kkkkkk...`,
  plant: `
    ....kk.kk... .kkkllkllkk. kllkGlklGklk klGlkGlGklGk .kkGlkGkGGk. klGkGGGGkklk
    .kkkkgGkkkk. ..kooooOOk.. ..kkkkkkkk.. ...kooOOk... ...kooOOk... ....kkkk....`,
  piano: `
    ............ kkkkkkkkkkkk kEEEEEEEEEEk keeeYYYYeeek keeeYaaYeeek keeeYYYYeeek
    kwkwkwwkwkwk kwwwwwwwwwwk kkkkkkkkkkkk kekeeeeeekek kek.y..y.kek kkk......kkk`,
};

export const floors = FLOORS.map((name) => FLOOR_TILES[name]);
export const props = PROPS.map((name) => pixels(FURNITURE[name]));

/** The lawn at night, behind the map. */
export const grounds = new Canvas(32, 12, "n").rect(0, 0, 32, 12, speckle("f", 0.12, 2));
for (const [x, y] of [
  [6, 3],
  [22, 9],
]) {
  grounds.stamp(pixels("t.t.t .ttt."), x, y);
}

/** Striped paper, a dado and boards, behind the close-up of an attack. */
export const parlour = new Canvas(12, 68, (x, y) => (x % 12 < 2 ? "n" : x % 12 === 6 && y % 6 < 2 ? "v" : "V"))
  .rect(0, 40, 12, 14, "d")
  .frame(2, 44, 8, 8, "u")
  .rect(0, 40, 12, 2, "U")
  .rect(0, 54, 12, 14, (x, y) => (y % 4 === 2 || (x + 7 * (y >> 2)) % 12 === 0 ? "u" : "U"));
