import { Canvas, pixels } from "tools/art/canvas";

/** How Master Moss feels. */
export type Mood = "calm" | "left" | "right" | "pleased" | "shocked";

const EYES: Record<Mood, Canvas> = {
  calm: pixels(`
    .GGGGG.
    GGGGGGG
    fffffff
    yykkkyy
    yykkkyy
    .yyyyy.`),
  left: pixels(`
    .GGGGG.
    fffffff
    yyyyyyy
    kkkyyyy
    kkkyyyy
    .yyyyy.`),
  right: pixels(`
    .GGGGG.
    fffffff
    yyyyyyy
    yyyykkk
    yyyykkk
    .yyyyy.`),
  pleased: pixels(`
    .......
    ..kkk..
    .kk.kk.
    kk...kk
    k.....k`),
  shocked: pixels(`
    .wwwww.
    wwwwwww
    wwwkwww
    wwwkwww
    wwwwwww
    .wwwww.`),
};

const PURSED = pixels(`
  .......................
  .......................
  .....fffffffffffff.....
  ...ff.............ff...`);

const MOUTHS: Record<Mood, Canvas> = {
  calm: pixels(`
    f.....................f
    .fff...............fff.
    ....fffffffffffffff....`),
  left: PURSED,
  right: PURSED,
  pleased: pixels(`
    fffffffffffffffffffffff
    .fRRRRRRRRRRRRRRRRRRRf.
    ..ffRRRRRpppppRRRRRff..
    ....fffRpppppppRfff....
    .......fffffffff.......`),
  shocked: pixels(`
    .........fffff.........
    ........fRRRRRf........
    ........fRRRRRf........
    ........fRpppRf........
    .........fffff.........`),
};

/** An old frog with a wispy beard, in a robe and a straw hat. His middle is 30 pixels across. */
export function master(mood: Mood, hasHat = true): Canvas {
  const frog = new Canvas(61, 62);
  frog.ellipse(30, 52, 24, 17, "v").ellipse(34, 56, 24, 15, frog.over("V"));
  frog
    .polygon(
      [
        [21, 37],
        [39, 37],
        [30, 52],
      ],
      "Y",
    )
    .line(20, 37, 30, 53, "y")
    .line(40, 37, 30, 53, "y");
  frog.ellipse(30, 29, 19, 10, "g").ellipse(29, 28, 18, 9, "G").ellipse(30, 37, 14, 5, frog.over("l", "Gg"));
  frog.ellipse(30, 19, 10, 4, "g").ellipse(30, 21, 10, 3, "G");
  for (const x of [21, 39]) frog.disc(x, 20, 5, "G").stamp(EYES[mood], x - 3, 18);
  frog.dot(28, 25, "f").dot(32, 25, "f").stamp(MOUTHS[mood], 19, 28);
  frog.rect(13, 28, 3, 2, "p").rect(44, 28, 3, 2, "p");
  frog.polygon(
    [
      [27, 37],
      [33, 37],
      [31, 44],
      [29, 47],
    ],
    (x) => (x % 3 === 1 ? "A" : "w"),
  );
  if (hasHat) frog.stamp(hat, 4, 3);
  return frog.outlined();
}

export const hat = new Canvas(53, 14).polygon(
  [
    [26, 0],
    [52, 12],
    [0, 12],
  ],
  (x, y) => {
    const isRib = Math.round(((x - 26) * 12) / (y + 1)) % 7 === 0;
    return y === 12 ? "U" : isRib ? "s" : x > 34 ? "S" : "Y";
  },
);

/** One of his hands, resting on the board. */
export const hand = pixels(`
  ..kkkkk..
  .kGGGGGk.
  kGGGGGGgk
  kGkGGkGgk
  klklGklGk
  .k.kk.kk.`);
