import { Canvas, pixels } from "tools/art/canvas";

/** Reads the left half of a picture, and adds its reflection. With `overlap` 1, the last column is the middle. */
export function symmetric(text: string, overlap = 0): Canvas {
  const half = pixels(text);
  const whole = new Canvas(2 * half.width - overlap, half.height);
  return whole.stamp(half.mirrored(), half.width - overlap, 0).stamp(half, 0, 0);
}

/** A winged eye, which flaps and looks about. */
export const peeper = [
  symmetric(`
    p.......
    pp...ppp
    pPp.pPPP
    pPPpPPww
    .pPVPwww
    .pPVPwww
    ..pVPwww
    ....PPww
    ....vPPP
    .....vvv
    .....p..
    .....p..`)
    .rect(6, 4, 3, 3, "k")
    .dot(6, 4, "B"),
  symmetric(`
    ........
    .....ppp
    ....pPPP
    ...pPPww
    ..pVPwww
    .pPVPwww
    pPPVPwww
    pPPpPPww
    pPp.vPPP
    pp...vvv
    p.....p.
    ......p.`)
    .rect(7, 4, 3, 3, "k")
    .dot(7, 4, "B"),
];

/** A robot's head, which hovers on two jets and waves its claws. */
export const tinhead = [
  symmetric(`
    .......r
    .......A
    ...ccccc
    A.cBBBBB
    A.Bkkkkk
    AaBkyykk
    .aBkkyyk
    ..BBBBBB
    ..bBwkwk
    ...bbbbb
    ....yo..
    ........`),
  symmetric(`
    .......y
    .......A
    ...ccccc
    ..cBBBBB
    ..Bkkkkk
    .aBkrrkk
    AaBkkrrk
    A.BBBBBB
    A.bBwkwk
    ...bbbbb
    ....Yy..
    ....oo..`),
];

/** A toad that is mostly mouth. */
export const chomper = [
  symmetric(`
    ..www...
    ..wkw...
    .lwkwlll
    lGGGGGGG
    GGwRRwRR
    GRwRRwRR
    GRRRRRRR
    GRRRRRrr
    gGRwRRrr
    .gGGGGGG
    ..gggggg
    .lll....`),
  symmetric(`
    ........
    ..www...
    ..wwk...
    .lwwklll
    lGGGGGGG
    GGGGGGGG
    Gfwffwff
    gGwGGwGG
    .gGGGGGG
    ..gggggg
    ....gg..
    ...lll..`),
];

/** The two poses of each row, from the top. */
export const aliens = [peeper, tinhead, tinhead, chomper, chomper];

const hull = symmetric(
  `
  ...........ccc
  .........ccBBB
  ........cBBlll
  ........cBlkll
  .....ppppppppp
  ..ppprrrrrrrrr
  prrrrrrrrrrrrr
  rrrrrrrrrrrrrr
  .RRRRRRRRRRRRR
  .....RRRRRRRRR
  ..........oyyY`,
  1,
);

/** The bonus ship, with lamps that chase round its rim. */
export const saucer = [0, 1].map((frame) => {
  const ship = hull.padded(0);
  for (let lamp = 0; lamp < 6; lamp++) ship.rect(2 + lamp * 4, 6, 3, 2, (lamp + frame) % 2 === 0 ? "Y" : "R");
  return ship;
});

const bolt = pixels("..yy. .yy.. yy... .yyy. ...yy ..yy. .yy.. .YY.. ..w..");
const droplet = [
  pixels("..g.. ..G.. ..G.. .GlG. .GlG. GlllG GlwlG GlllG .GGG."),
  pixels("..G.. ..... ..G.. ..l.. .GlG. .lwl. GlwlG .lll. ..G.."),
];
const dart = [
  pixels("p.y.p ppopp .prp. .prp. .prp. .prp. .www. .www. ..w.."),
  pixels("..o.. .pyp. .prp. .prp. .prp. .prp. .www. .www. ..w.."),
];

/** Two pictures for each of the three bombs. The dart is the one that is aimed. */
export const bombs = [[bolt, bolt.mirrored()], droplet, dart];
