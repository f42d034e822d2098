import { SAUCER_PRIZES } from "games/invaders/saucer";
import {
  CELL_SHIFT,
  CELLS_ACROSS,
  SHIELD_HEIGHT,
  SHIELD_WIDTH,
  TILE_LETTERS,
  WHOLE_SHIELD,
} from "games/invaders/shield";
import { Canvas, lettering, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { noise } from "tools/art/paints";
import { symmetric } from "./aliens";

const turret = symmetric(
  `
  .........cw
  .........aw
  .........aw
  ........EAw
  ......AAwww
  .....AwwTcc
  ..AAAAwwtTT
  .Awwwwwwwww
  AwooAAAAAAA
  aaaaaaaaaaa`,
  1,
);

/** The cannon on its tracks. Firing pushes the barrel in, behind a flash. */
function tank(trackPhase: number, isFiring: boolean): Canvas {
  const body = new Canvas(21, 13).stamp(turret, 0, 0);
  body.rect(0, 10, 21, 2, "e").rect(1, 12, 19, 1, "E");
  for (let x = 1 + 2 * trackPhase; x < 19; x += 4) body.rect(x, 10, 2, 2, "A");
  return isFiring ? body.stamp(pixels("oyYwYyo .oYwYo. ..yYy.."), 7, 0) : body;
}

export const cannon = [tank(0, false), tank(1, false)];
export const cannonFiring = tank(0, true);

export const shot = pixels(".w. cwc cwc cwc BwB BcB .B. .B. .b.");

/** One life, as the score bar counts them. */
export const life = new Canvas(14, 8, "n").stamp(
  symmetric(".....w .....w ...Aww ...AwT .Awwww AoAAAA eAeAeA .EEEEE", 1),
  2,
  0,
);

/** The cells of a bunker of moon bricks, lit from the top left, by the letters that its plan uses. */
const SHIELD_CELLS: Readonly<Record<string, string>> = {
  "^": "YY oo",
  "<": "yo yo",
  ">": "oR oR",
  v: "oo RR",
  r: "YY yo",
  "7": "YY oR",
  L: "yo yR",
  J: "oR RR",
  o: "oo oo",
  h: "hh oo",
  "|": "oO oO",
  _: "oo OO",
  "+": "oO OO",
};

export const shieldTiles = Array.from(TILE_LETTERS, (letter) => pixels(SHIELD_CELLS[letter]));

/** A whole bunker, for the cover. */
export const shield = new Canvas(SHIELD_WIDTH, SHIELD_HEIGHT, (x, y) => {
  const tile = WHOLE_SHIELD[(y >> CELL_SHIFT) * CELLS_ACROSS + (x >> CELL_SHIFT)];
  return shieldTiles[tile]?.get(x & 1, y & 1) ?? ".";
});

/** Chips flying from the middle of a picture, on evenly spread rays. */
function chips(picture: Canvas, count: number, reach: number, size: number, ink: Ink): Canvas {
  const [middleX, middleY] = [(picture.width - size) / 2, (picture.height - size) / 2];
  for (let ray = 0; ray < count; ray++) {
    const angle = ((ray + 0.5) * 2 * Math.PI) / count;
    picture.rect(
      middleX + reach * middleX * Math.cos(angle),
      middleY + reach * middleY * Math.sin(angle),
      size,
      size,
      ink,
    );
  }
  return picture;
}

/** An alien going pop. An effect's pictures are all of one size, which makes each change a single rectangle. */
export const burst = [
  new Canvas(18, 14).ellipse(8.5, 6.5, 6, 5, "y").ellipse(8.5, 6.5, 4, 3, "w"),
  chips(new Canvas(18, 14).ellipse(8.5, 6.5, 5, 4, "o").ellipse(8.5, 6.5, 3, 2, "Y"), 6, 0.95, 2, "w"),
  chips(new Canvas(18, 14), 8, 0.85, 2, "y").rect(8, 6, 2, 2, "r"),
  chips(new Canvas(18, 14), 8, 1.05, 1, "o"),
];

export const spark = [
  pixels("...y... ...Y... ..YwY.. yYwwwYy ..YwY.. ...Y... ...y..."),
  pixels("o.....o .y...y. ....... ...Y... ....... .y...y. o.....o"),
];

export const dust = [
  pixels("......... ......... ....Y.... ...yYy... ..oyYyo.."),
  pixels("....a.... .a.....a. ...aAa... .EaAAAaE. .EaaaaaE."),
];

/** The cannon's hull, once it has burnt out. */
export const hulk = pixels(`
  ......E..............
  ......EE.....E.......
  ..E..EeeE...EeE..E...
  .EeEEeeeeEEEeeeEEeE..
  EeeeeOeeeeeeeeOeeeeeE
  .eakeekakeekeekaeeke.`);

/** A fireball that swells over the hulk, rises, and turns to smoke. */
export const wreck = (["wY", "Yy", "yo", "or", "aE"] as const).map((inks, frame) => {
  const scene = new Canvas(25, 20).stamp(hulk, 2, 14);
  const radius = [4, 5, 5, 4, 3][frame];
  const spread = Math.min(7, 3 + 2 * frame);
  for (const [ink, shrink] of [[inks[1], 0] as const, [inks[0], 2] as const]) {
    for (let lobe = -1; lobe <= 1 && shrink < radius; lobe++) {
      const y = Math.round(15 - frame * (lobe === 0 ? 2.5 : 1.5) - 2 * noise(lobe + 1, frame));
      scene.disc(12 + lobe * spread, y - (shrink >> 1), radius - shrink, ink as Ink);
    }
  }
  return scene;
});

/** A picture on a patch of the night sky, which takes one blit where its own shape would take many. */
function onSky(picture: Canvas): Canvas {
  return new Canvas(picture.width + 2, picture.height, "k").stamp(picture, 1, 0);
}

/** The points for each of the saucer's prizes. */
export const prizes = SAUCER_PRIZES.map((points) => onSky(lettering(`${points}`, "text", "y")));
