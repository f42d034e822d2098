import { Canvas, lettering, type Paint, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { gradient, noise, speckle } from "tools/art/paints";
import { addMesas, cactus } from "./scenery";

/**
 * A scene is three strips that repeat across the screen: the far lane, the two nearer lanes, and the counter. Their
 * heights are those of the lanes in src/games/rifle-range/gallery/acts.ts. They stay quiet, so that figures stand out.
 */
const FAR_WIDTH = 160;
const FAR_HEIGHT = 48;
const LANES_WIDTH = 64;
const LANE_HEIGHT = 42;

/** A wave that fits a whole number of times into a strip. */
function wave(x: number, length: number): number {
  return Math.sin((2 * Math.PI * x) / length);
}

/** How far a row of scallops hangs at some column. */
function scallop(x: number, width: number, depth: number): number {
  return depth * Math.sqrt(1 - (((x % width) + 0.5) / (width / 2) - 1) ** 2);
}

/** The two nearer lanes and the ledge below them, each under a shelf of the given rows of ink. */
function lanes(shelf: string, walls: readonly Paint[], width = LANES_WIDTH): Canvas {
  const strip = new Canvas(width, 2 * LANE_HEIGHT + 12);
  walls.forEach((paint, lane) => {
    const wall = new Canvas(width, LANE_HEIGHT, paint);
    strip.stamp(
      wall.rect(0, 0, width, shelf.length, (_, y) => shelf[y] as Ink),
      0,
      lane * LANE_HEIGHT,
    );
  });
  return strip;
}

/** The counter: a top in three inks over a front. */
function counter(top: string, front: Paint): Canvas {
  const [light, wood, dark] = top as Iterable<Ink>;
  return new Canvas(40, 42, front)
    .rect(0, 0, 40, 15, (x, y) => (y === 1 ? light : y > 11 || (y === 6 && x > 8) ? dark : wood))
    .rect(0, 0, 40, 1, "k")
    .rect(0, 14, 40, 1, "k");
}

/** A striped tent with a flag. */
function tent(width: number, height: number, pale: Ink, dark: Ink): Canvas {
  const middle = width >> 1;
  const eaves = Math.round(height * 0.6);
  const stripe: Paint = (x, y) => (Math.round(((x - middle) * eaves) / (4 * Math.min(eaves, y - 2))) % 2 ? pale : dark);
  const roof: [number, number][] = [
    [middle, 4],
    [width - 1, eaves],
    [0, eaves],
  ];
  return new Canvas(width, height)
    .polygon(roof, stripe)
    .rect(2, eaves, width - 4, height, stripe)
    .rect(0, eaves, width, 1, dark)
    .ellipse(middle, height, 2, height - eaves - 3, dark)
    .rect(middle, 0, 1, 5, dark)
    .rect(middle, 0, 4, 2, dark);
}

/** Painted waves, in rows. */
function water(body: Ink, crest: Ink, shift: number): Paint {
  return (x, y) => {
    const row = Math.floor((y - 6) / 12);
    const depth = y - 6 - 12 * row - scallop(x + shift + 8 * (row & 1), 16, 5);
    return y > 5 && depth >= 0 && depth < 1.3 ? crest : body;
  };
}

const fairSky = new Canvas(FAR_WIDTH, FAR_HEIGHT, gradient("BBc", 4, 40));
for (const [x, y] of [
  [30, 21],
  [112, 17],
]) {
  fairSky
    .ellipse(x, y, 13, 2, "w")
    .disc(x - 4, y - 2, 3, "w")
    .disc(x + 3, y - 3, 4, "w");
}
fairSky
  .rect(0, 0, FAR_WIDTH, FAR_HEIGHT, (x, y) => (y > 35 + 4 * wave(x + 20, 80) ? "l" : undefined))
  .stamp(tent(23, 17, "w", "B"), 64, 24)
  .rect(0, 0, FAR_WIDTH, FAR_HEIGHT, (x, y) => (y > 41 + 3 * wave(x, 160) + wave(x, 32) ? "G" : undefined))
  .rect(0, 0, FAR_WIDTH, 11, (x, y) => {
    const hem = 4 + scallop(x, 16, 5);
    if (y > hem + 1) return undefined;
    return y > hem ? "R" : x % 32 < 16 ? "r" : "w";
  });

const fair = {
  strips: [
    fairSky,
    lanes("kSUu", [water("B", "c", 0), water("b", "B", 4), water("N", "b", 0)], 32),
    counter("SsU", (x, y) => (y < 19 + scallop(x, 20, 6) ? (x < 20 ? "r" : "Y") : x % 10 === 0 ? "d" : "R")),
  ],
  prop: new Canvas(23, 23)
    .disc(11, 11, 11, (x, y) => (Math.round(Math.atan2(y - 11, x - 11) * 3.82) % 2 ? undefined : "Y"))
    .disc(11, 11, 7, "Y")
    .stamp(pixels(".s...s. .s...s. ....... s.....s .sssss."), 8, 9),
};

const gulchSky = addMesas(new Canvas(FAR_WIDTH, FAR_HEIGHT, gradient("PphhY", -4, 46)), 47, [
  [12, 22, 17],
  [44, 4, 24],
  [104, 30, 11],
]).recoloured({ V: "P", P: "p" });
gulchSky
  .rect(0, 0, FAR_WIDTH, 9, gradient("VP", -3, 8))
  .rect(70, 15, 30, 1, "Y")
  .rect(80, 17, 28, 1, "Y");

/** The clapboard front of a shop, with a window. */
const shopFront = new Canvas(LANES_WIDTH, LANE_HEIGHT, (x, y) =>
  y % 7 === 6 || (x + 23 * Math.floor(y / 7)) % 64 === 0 ? "s" : "S",
)
  .rect(21, 11, 22, 21, "s")
  .rect(23, 13, 18, 17, (x, y) => (x === 31 || x === 32 || y === 21 ? "s" : (x + y) % 11 < 2 ? "w" : "c"))
  .rect(19, 31, 26, 2, "U");

/** A picket fence. */
const fence = new Canvas(LANES_WIDTH, LANE_HEIGHT, "f")
  .rect(0, 18, LANES_WIDTH, 3, "k")
  .rect(0, 0, LANES_WIDTH, LANE_HEIGHT, (x, y) => {
    const across = Math.abs((x % 16) - 7.5);
    if (across > 7 || y < 7 + across) return undefined;
    return y === 19 && across < 1 ? "f" : x % 16 === 1 || y < 8 + across ? "T" : "t";
  });

const gulch = {
  strips: [
    gulchSky,
    lanes("kOud", [(x, y) => shopFront.get(x, y), (x, y) => fence.get(x, y), "u"]),
    counter("sUu", (x, y) => (x % 20 === 0 ? "k" : x % 20 === 10 && y % 16 === 4 ? "s" : x % 20 === 1 ? "u" : "d")),
  ],
  prop: new Canvas(59, 38)
    .rect(8, 1, 43, 14, "P")
    .rect(2, 12, 55, 26, "P")
    .rect(6, 0, 47, 2, "V")
    .rect(0, 14, 59, 2, "V")
    .stampCentred(lettering("SALOON", "tiny", "h"), 30, 8)
    .rect(8, 21, 43, 9, (x) => (x % 18 > 7 && x % 18 < 15 ? "h" : undefined))
    .stamp(cactus.recoloured({ G: "V", g: "V", f: "V", s: ".", U: "." }), 0, 24),
};

/** A rough wall of rock that repeats in some width. */
function rock(width: number, face: Ink, lit: Ink, crack: Ink): Paint {
  const cells = width / 16;
  const nearest = (x: number, y: number): number => {
    let [best, found] = [Number.POSITIVE_INFINITY, 0];
    for (let row = (y >> 4) - 1; row <= (y >> 4) + 1; row++) {
      for (let column = (x >> 4) - 1; column <= (x >> 4) + 1; column++) {
        const cell = (column + cells) % cells;
        const far = Math.hypot(16 * (column + noise(cell, row)) - x, 1.4 * (16 * (row + noise(cell, row, 1)) - y));
        if (far < best) [best, found] = [far, 100 * row + cell];
      }
    }
    return found;
  };
  return (x, y) => {
    const stone = nearest(x, y);
    if (stone !== nearest(x + 1, y) || stone !== nearest(x, y + 1)) return crack;
    return stone !== nearest(x, y - 1) ? lit : face;
  };
}

const lantern = pixels("...a... ...a... ..EEE.. .EEEEE. .oYYYo. .oYwYo. .oYYYo. .EEEEE.");
const mineRoof = new Canvas(FAR_WIDTH, FAR_HEIGHT, rock(FAR_WIDTH, "n", "N", "k"));
mineRoof
  .disc(80, 11, 15, mineRoof.over("V", "n"))
  .rect(0, 0, FAR_WIDTH, FAR_HEIGHT, speckle("t", 0.004, 3))
  .line(2, 18, 16, 3, "d", 4)
  .line(157, 18, 143, 3, "d", 4)
  .rect(0, 0, FAR_WIDTH, FAR_HEIGHT, (x, y) =>
    x < 4 || x > 155 || y < 5 ? (y === 4 || x === 3 ? "d" : "u") : undefined,
  )
  .stamp(lantern, 77, 5);

const mineLanes = lanes("Aaek", [rock(64, "n", "N", "k"), rock(64, "V", "v", "n"), rock(64, "d", "u", "k")]);
for (const y of [2, 44, 86])
  for (let x = 3; x < LANES_WIDTH; x += 16) mineLanes.rect(x, y, 9, 3, "U").rect(x, y + 3, 9, 1, "d");

const mine = {
  strips: [
    mineRoof,
    mineLanes,
    counter("aEe", (x, y) =>
      y < 21 ? ((x + y) % 20 < 10 ? "o" : "k") : x === 0 ? "k" : x % 32 === 4 && y % 12 === 2 ? "a" : "e",
    ),
  ],
  prop: new Canvas(47, 11, "u").frame(0, 0, 47, 11, "d").stampCentred(lettering("KEEP OUT", "tiny", "S"), 23, 5),
};

const nightSky = new Canvas(FAR_WIDTH, FAR_HEIGHT, gradient("knnV", -6, 50))
  .rect(0, 0, FAR_WIDTH, 36, speckle("B", 0.006, 4))
  .rect(0, 0, FAR_WIDTH, 30, speckle("w", 0.003, 7))
  .stamp(tent(45, 27, "N", "n"), 10, 21)
  .stamp(tent(31, 19, "N", "n"), 100, 29);
for (let x = 0; x < FAR_WIDTH; x++) {
  const y = Math.round(4 * Math.abs(wave(x, 80)));
  nightSky.dot(x, y, "E");
  if (x % 10 === 5) nightSky.rect(x - 1, y + 1, 2, 3, "ypTl"[Math.floor(x / 10) % 4] as Ink);
}

const midnightLanes = lanes(
  "kyOk",
  [
    (x, y) => (y < 7 + scallop(x, 32, 6) ? "r" : y < 8 + scallop(x, 32, 6) ? "o" : x % 8 < 2 ? "d" : "R"),
    (x, y) => (Math.abs((x % 16) - 7.5) / 8 + Math.abs(((y + 15) % 19) - 9) / 9.5 < 1 ? "V" : "n"),
    (x, y) => (Math.hypot((x % 16) - 7.5, y - 7.5) < 2.5 ? "Y" : Math.hypot((x % 16) - 7.5, y - 7.5) < 3.5 ? "O" : "k"),
  ],
  32,
);

const midnight = {
  strips: [
    nightSky,
    midnightLanes,
    counter("BbN", (x, y) => (y < 29 - Math.abs((x % 20) - 9.5) * 1.4 ? (x < 20 ? "v" : "P") : "n")),
  ],
  prop: new Canvas(19, 19).disc(9, 9, 9, "Y").disc(14, 6, 8, "."),
};

export const scenes = [fair, gulch, mine, midnight];

/** The round board behind a wheel, with bulbs on its rim and a boss in the middle. */
function wheelBoard(radius: number, hub: number, board: Ink): Canvas {
  const wheel = new Canvas(2 * radius + 1, 2 * radius + 1).disc(radius, radius, radius, "k");
  wheel.disc(radius, radius, radius - 1, "O").disc(radius, radius, radius - 4, board);
  for (let step = 0; step < 24; step++) {
    const angle = (step * Math.PI) / 12;
    wheel.rect(
      radius - 0.5 + (radius - 2.5) * Math.cos(angle),
      radius - 0.5 + (radius - 2.5) * Math.sin(angle),
      2,
      2,
      "Y",
    );
  }
  wheel.disc(radius, radius, hub, "k").disc(radius, radius, hub - 1, "o");
  return wheel
    .disc(radius, radius, hub - 3, (x, y) => (Math.round(Math.atan2(y - radius, x - radius) * 1.91) % 2 ? "O" : "o"))
    .disc(radius, radius, 3, "k")
    .disc(radius, radius, 2, "y");
}

export const wheel = wheelBoard(42, 19, "t");

/** What the thief is after. */
export const ammunitionBox = new Canvas(31, 21)
  .rect(4, 1, 23, 6, (x, y) => (x % 4 === 3 ? undefined : y < 3 ? "o" : "y"))
  .rect(1, 7, 29, 13, "f")
  .frame(1, 7, 29, 13, "G")
  .stampCentred(lettering("AMMO", "tiny", "Y"), 15, 13)
  .outlined();
