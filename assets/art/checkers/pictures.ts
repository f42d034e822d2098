import { Canvas, pixels } from "tools/art/canvas";
import { gradient, speckle } from "tools/art/paints";
import { grained } from "./board";
import { crown, glint, kings, men } from "./pieces";
import { busts, looking } from "./players";

const WIDTH = 120;
const HEIGHT = 80;

/** Lays a board across a scene from a row down, receding from the eye. */
function addBoard(scene: Canvas, top: number): Canvas {
  return scene
    .rect(0, top, WIDTH, HEIGHT - top, (x, y) => {
      const nearness = 1 + (y - top) / 34;
      return (Math.floor((x - 59.5) / (15 * nearness)) + Math.floor(7 - 7 / nearness)) & 1 ? "f" : "s";
    })
    .rect(0, top - 3, WIDTH, 3, "u")
    .rect(0, top - 3, WIDTH, 1, "U")
    .rect(0, top - 4, WIDTH, 1, "k");
}

/** The porch of the general store, with the sun going down behind it. */
const porch = new Canvas(WIDTH, HEIGHT, gradient("VProy", -4, 44))
  .stamp(grained(WIDTH, 4, "u", "d", 0.2), 0, 0)
  .rect(0, 4, WIDTH, 1, "k");

/** The three rivals wait behind the board. It also ends a game that they have not lost. */
export const cover = addBoard(
  porch
    .stamp(looking(busts.hare, "glad"), 1, 10)
    .stamp(looking(busts.hog, "watching"), 81, 10)
    .stamp(looking(busts.owl, "calm"), 41, 7),
  49,
)
  .stamp(men[1], 20, 46)
  .stamp(kings[1], 62, 44)
  .stamp(men[1], 96, 47)
  .stamp(men[0], 2, 59)
  .stamp(men[0], 38, 58);

const cupHalf = new Canvas(26, 46)
  .disc(9, 11, 7, "o")
  .disc(9, 11, 4, ".")
  .ellipse(25.5, 6, 14, 20, (x) => (x < 15 ? "o" : x < 18 ? "Y" : "y"))
  .rect(0, 0, 26, 1, ".")
  .rect(9, 1, 17, 2, "Y")
  .rect(23, 26, 3, 8, "o")
  .ellipse(25.5, 36, 8, 2, "y")
  .rect(14, 37, 12, 8, "u")
  .rect(14, 37, 12, 1, "U")
  .rect(20, 40, 6, 3, "S");

const cup = new Canvas(52, 46)
  .stamp(cupHalf, 0, 0)
  .stamp(cupHalf.mirrored().recoloured({ Y: "y" }), 26, 0)
  .stamp(pixels("....O.... ...OOO... OOOOOOOOO .OOOOOOO. ..OOOOO.. ..OOOOO.. .OO...OO."), 22, 9)
  .outlined();

const rays = new Canvas(WIDTH, HEIGHT, (x, y) =>
  Math.floor(Math.atan2(y - 36, x - 59.5) * 3.82 + 24) % 2 ? "b" : "N",
);
for (const [seed, ink] of (["y", "p", "c"] as const).entries()) rays.rect(0, 0, WIDTH, 56, speckle(ink, 0.006, seed));

/** The winner's cup, between both sides' kings. */
export const victory = addBoard(rays, 58)
  .stamp(cup, 34, 26)
  .stamp(crown.scaled(2), 46, 6)
  .stamp(kings[0], 10, 50)
  .stamp(kings[1], 88, 50)
  .stamp(glint, 30, 14)
  .stamp(glint, 84, 9)
  .stamp(glint, 92, 30);

export const icon = new Canvas(28, 28, (x, y) => ((Math.floor(x / 7) + Math.floor(y / 7)) % 2 ? "f" : "S"))
  .stamp(kings[0], 3, 2)
  .frame(0, 0, 28, 28, "k");
