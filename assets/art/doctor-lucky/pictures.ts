import { Canvas, lettering, pixels } from "tools/art/canvas";
import { dither, gradient, speckle } from "tools/art/paints";
import { parlour, props } from "./house";
import { hat, head, pet, strolling, struck } from "./people";

/** The mansion on its hill, under a sky of the given inks. */
function outside(sky: string): Canvas {
  const scene = new Canvas(120, 80, gradient(sky, 0, 58));
  scene.rect(0, 0, 120, 30, scene.over(speckle("c", 0.012, 4), "kn"));
  scene.disc(62, 13, 8, "Y").disc(59, 11, 1, "S").disc(65, 16, 2, "S");
  scene.rect(10, 34, 54, 26, "k").rect(26, 20, 16, 20, "k").rect(52, 22, 4, 10, "k").rect(4, 28, 11, 32, "k");
  const roofs = [
    [24, 34, 44, 20, 5],
    [2, 9, 16, 28, 15],
    [40, 52, 67, 35, 26],
  ];
  for (const [left, peak, right, eaves, top] of roofs) {
    scene.polygon(
      [
        [left, eaves],
        [peak, top],
        [right, eaves],
      ],
      "k",
    );
  }
  for (const x of [8, 19, 43, 55]) {
    for (const y of [38, 49]) scene.rect(x, y, 4, 6, (x + y) % 3 === 0 ? "N" : "y").rect(x, y + 2, 4, 1, "k");
  }
  scene.disc(33.5, 27.5, 3, "y").rect(33, 24, 1, 8, "k").ellipse(33.5, 53, 3, 7, "o");
  scene.rect(0, 59, 120, 21, "f").rect(0, 59, 120, 21, speckle("g", 0.06));
  const drive = [
    [30, 59],
    [38, 59],
    [119, 72],
    [119, 79],
    [62, 79],
  ] as const;
  return scene.polygon(drive, "E");
}

export const icon = new Canvas(28, 28, gradient("nV", 0, 27))
  .stamp(head(false), 0, 8)
  .stamp(hat, 2, 0)
  .frame(0, 0, 28, 28, "k");

export const cover = outside("knNV")
  .ellipse(14, 73, 17, 8, "k")
  .stamp(pixels("www..www wwk..wwk"), 12, 70)
  .stamp(pet[0].mirrored(), 58, 64)
  .stamp(strolling, 80, 25);

/** He strolls off at dawn, whistling. */
export const escapePicture = outside("NvPoy")
  .stamp(strolling, 84, 26)
  .stamp(pet[1].mirrored(), 64, 66)
  .stamp(lettering("TA-TA!", "text", "w").padded().outlined(), 73, 8);

/** His ghost rises from where his hat fell. */
export const killPicture = new Canvas(120, 80, (x, y) =>
  parlour.get(x % parlour.width, Math.min(67, Math.max(0, y - 12))),
);
const ghost = struck
  .cropped(0, 11, 38, 34)
  .recoloured({ G: "c", g: "B", h: "w", Y: "w", e: "c", k: "b", u: "b", r: "B" });
killPicture
  .ellipse(60, 72, 40, 5, "R")
  .ellipse(60, 72, 35, 3, dither("r"))
  .stamp(props[2].scaled(3), -6, 32)
  .rect(92, 12, 20, 28, "s")
  .rect(94, 14, 16, 24, "N")
  .disc(104, 21, 3, "Y")
  .rect(101, 14, 1, 24, "s")
  .line(59, 48, 55, 54, "c", 4)
  .line(55, 54, 60, 60, "c", 2)
  .stamp(ghost, 41, 14)
  .ellipse(59.5, 8, 8, 2, "y")
  .ellipse(59.5, 8, 5, 0, "V")
  .stamp(hat, 46, 62)
  .stamp(pet[0], 94, 64);
