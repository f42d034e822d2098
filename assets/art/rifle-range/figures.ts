import { Canvas, lettering, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { bruno, tusky } from "./bosses";
import { target } from "./props";
import { hare } from "./varmits";

/** One kind of figure: its frames while it is up, as it falls and as it rises. One that has a front faces right. */
type Look = { poses: Canvas[]; fall: Canvas[]; rise: Canvas[] };

/** Gathers a figure's frames. */
function look(poses: Canvas[], fall: Canvas[], rise: Canvas[] = []): Look {
  return { poses, fall, rise };
}

/** A picture with its outline. */
function inked(rows: string): Canvas {
  return pixels(rows).padded().outlined();
}

/** A picture squeezed to shares of its size, standing where it stood. */
function squeezed(picture: Canvas, across: number, down: number): Canvas {
  const small = picture.scaled(across, down).outlined();
  return new Canvas(picture.width, picture.height).stamp(
    small,
    (picture.width - small.width) >> 1,
    picture.height - small.height,
  );
}

/** Tin folds back on its hinge, and shows its bare edge. */
function folding(picture: Canvas): Canvas[] {
  const bare = squeezed(picture, 1, 0.14);
  bare.rect(0, 0, bare.width, bare.height, (x, y) => (".k".includes(bare.get(x, y)) ? undefined : "A"));
  return [squeezed(picture, 1, 0.7), squeezed(picture, 1, 0.38), bare];
}

/** A figure that has sunk some pixels behind its shelf. */
function sunk(picture: Canvas, depth: number): Canvas {
  return picture.cropped(0, -depth, picture.width, picture.height);
}

/** A figure coming up from behind its shelf. */
function rising(picture: Canvas): Canvas[] {
  return [0.7, 0.35].map((share) => sunk(picture, Math.round(picture.height * share)));
}

const duckShape = pixels(`
  ..............yyyyy......
  .............yYYYyyy.....
  ............yYYyyyyyy....
  ............yYyywwkyy....
  ............yyyywkkyy....
  ............yyyywwwyoooo.
  ............yyyyyyyoooooo
  ............yyyyyyyOOOOO.
  y............yyyyyyooo...
  yy............yyyyo......
  yYy....yyyyyyyyyyyy......
  yYYyyyyYYYYYYyyyyyyyy....
  yyYYYYYyyyyyyyyyyyyyyy...
  yyyyoyyyyyyyyyoyyyyyyyy..
  .yyyyooyyyyyyyoyyyyyyyy..
  .yyyyoyoooyyyyoyyyyyyyy..
  .oyyyyoyyyyyyoyyyyyyyyo..
  ..oyyyyooooooyyyyyyyyoo..
  ..ooyyyyyyyyyyyyyyyyoo...
  ...ooooyyyyyyyyyyoooo....
  .....oooooooooooooo......`);
const duck = duckShape.padded().outlined();

const helmet = pixels(`
  .rrr.........
  rrprrAAAA....
  r..AAwwAAAa..
  ..AAwAAAAAaa.
  ..AwAAkkkkkk.
  ..AAAAkwkAkA.
  ..aAAAAAAAaa.
  ..aaAAaaaa...
  ...aaaaE.....`);

const knight = duckShape
  .recoloured({ y: "A", Y: "w", o: "a" })
  .stamp(duckShape.cropped(19, 5, 6, 4), 19, 5)
  .stamp(helmet, 9, 0)
  .stamp(pixels("bbbybbb bbbybbb yyyyyyy bbbybbb .bbybb. ..byb.."), 7, 12)
  .padded()
  .outlined();

const duckling = inked(`
  ..........p.p....
  .........pppp....
  ........pwwppp...
  ........pwpwkp...
  ........pppwkpoo.
  ........ppppppooo
  p........ppppP...
  pp..pppppppppp...
  pwppwwwwpppppp...
  ppwwppppppppppp..
  .pppPpppPpppppp..
  .PpppPPPpppppPP..
  ..PpppppppppPP...
  ...PPPPPPPPPP....
  .....PPPPPP......`);

/** A clay pipe whose stem points at the hub, for each sixteenth of a turn. */
const pipes = Array.from({ length: 16 }, (_, step) => {
  const [sine, cosine] = [Math.sin((step * Math.PI) / 8), Math.cos((step * Math.PI) / 8)];
  return new Canvas(25, 25, (x, y) => {
    const side = (x - 12) * cosine + (y - 12) * sine;
    const out = (x - 12) * sine - (y - 12) * cosine;
    if (out > -11 && out < 2 && Math.abs(side + 5 - (out * out) / 50) < 1.5) return out < -7 ? "o" : "w";
    const isBowl = side < 0 ? Math.hypot(side / 7, (out - 2) / 5) < 1 : side < 7 && Math.abs(out - 2) < 5;
    if (!isBowl) return ".";
    if (side > 4.5) return Math.abs(out - 2) < 3 ? "d" : "A";
    return side > 1.5 && side < 3 ? "r" : out < -0.8 ? "A" : "w";
  }).outlined();
});

const bellShape = new Canvas(31, 31)
  .disc(15, 3, 2, "o")
  .disc(15, 26, 2, "O")
  .disc(15, 12, 8, "y")
  .polygon(
    [
      [7, 12],
      [23, 12],
      [24, 19],
      [27, 24],
      [3, 24],
      [6, 19],
    ],
    "y",
  );
bellShape
  .rect(19, 4, 10, 21, bellShape.over("o", "y"))
  .line(10, 9, 9, 18, "w", 2)
  .rect(0, 21, 31, 1, bellShape.over("O"))
  .stamp(pixels("..r.. rrrrr .rrr. .r.r."), 13, 12);
const bell = bellShape.outlined();
const bellTilted = (degrees: number): Canvas => bellShape.recoloured({ y: "Y" }).rotated(degrees).outlined();

/** A gopher in a neckerchief, with some eyes. */
function gopher(eyes: string): Canvas {
  return pixels(`
    ..uu.............uu..
    .uppu..UUUUUUU..uppu.
    .uppUUUUUUUUUUUUUppu.
    ..uUUUUUUUUUUUUUUUu..
    ...UUUUUUUUUUUUUUU...
    ..UUUUUUUUUUUUUUUUU..
    ..UUUUUUUUUUUUUUUUU..
    ..UUUUUUUUUUUUUUUUU..
    .UUUUUUUUUUUUUUUUUUU.
    UUUUUhhhhkkkhhhhUUUUU
    UUUUhhhhhhkhhhhhhUUUU
    UUUUhhkhhhkhhhkhhUUUu
    uUUUhhhkkkkkkkhhhUUUu
    .uUUUhhhkwkwkhhhUUUu.
    ..uuUUhhkwkwkhhUUuu..
    ....bbbbkkkkkbbbb....
    ...bbwbbbbbbbbbwbb...
    ..UUUbbbbwbbbbbbUUU..
    .UUUUUUbbbbbwbUUUUUu.
    .UUuhhUUbbbbbUUhhuUu.
    .UUuhhhuSSbSSuhhhuUu.
    .UUUuuuSSSSSSSuuuUUu.
    .UUUUUSSSSSSSSSUUUUu.
    .UUUUUSSSSSSSSSUUUuu.
    .uUUUUSSSSSSSSSUUUuu.
    .uUUUUSSSSSSSSSUUUuu.
    .uuUUUSSSSSSSSSUUuuu.`)
    .stamp(pixels(eyes), 5, 4)
    .padded()
    .outlined();
}
const gopherPoses = [
  gopher(".ww.....ww. wwww...wwww wkkw...wkkw wkkw...wkkw .ww.....ww."),
  gopher("........... uuuu...uuuu wwkk...wwkk wwkk...wwkk .ww.....ww."),
];
const dazedGopher = gopher("........... k..k...k..k .kk.....kk. .kk.....kk. k..k...k..k");

const bottle = new Canvas(15, 29)
  .rect(6, 1, 3, 2, "s")
  .rect(5, 3, 5, 9, "g")
  .disc(7, 15, 6, "g")
  .rect(1, 15, 13, 13, "g")
  .rect(6, 4, 1, 8, "l")
  .line(5, 11, 3, 14, "l")
  .rect(3, 14, 1, 12, "l")
  .rect(12, 14, 2, 14, "f")
  .rect(1, 17, 13, 7, "Y")
  .stamp(pixels("r.r.r.r .r...r. r.r.r.r"), 4, 19)
  .outlined();
const bottleStump = new Canvas(15, 29).stamp(pixels("g.........l.. gg..g....lg.f gglggg..ggggf gglgggggggggf"), 1, 24);

const henBody = pixels(`
  ............r.r.r....
  ............rrrrr....
  ............wwwww....
  ...........wwwwwww...
  w..........wwwwkww...
  ww.w.......wwwwkwyyy.
  wwAww......wwwwwwyo..
  wwwAww.....wwwwwrr...
  Awwwwww...wwwwwwrr...
  wAwwwwwwwwwwwwwwwr...
  .wwwwrrwwwrrwwwwww...
  .AwwrprrwrrrrwwwwwA..
  .AwwrrrrrrrrrwwwwwA..
  ..AwrrrrrrrrrwwwwwA..
  ..AwwrrrrrrrwwwwwAA..
  ...AwwrrrrrwwwwwAA...
  ...AAwwrrrwwwwwAA....
  ....AAAwrwwwAAAA.....
  ......AAAAAAAA.......`);

/** A hen with a heart on her wing, whose feet are some way apart. */
function hen(stride: number): Canvas {
  const bird = new Canvas(23, 27);
  for (const foot of [10 - stride, 10 + stride]) bird.line(10, 20, foot, 25, "o").rect(foot, 25, 3, 1, "o");
  return bird.stamp(henBody, 1, 2 + (stride & 1)).outlined();
}
const hens = [hen(4), hen(1)];
const crossHen = hen(4).recoloured({ w: "p", A: "P" });

const barrel = new Canvas(25, 25).ellipse(12, 12, 11, 17, (x, y) => {
  if (y < 1 || y > 23) return undefined;
  if (y === 5 || y === 18) return "A";
  if (y === 6 || y === 19) return "E";
  return x % 5 === 4 ? "d" : x < 9 ? "U" : "u";
});

/** Zip in a burglar's mask and stripes, with a sack that is empty or full. */
function thief(frame: number, isLaden: boolean): Canvas {
  const body = hare(frame).recoloured({ E: "A", A: "w", e: "a" });
  const lift = [0, 1, 0, -1][frame];
  body.rect(7, 6, 14, 11, (x, y) => (body.get(x, y) === "A" && x % 4 < 2 ? "e" : undefined));
  body.stamp(pixels("kkkkwwkk kkkkwkkk"), 22, 7 + lift);
  const sack = new Canvas(33, 27).ellipse(12, 8 + lift, isLaden ? 7 : 5, isLaden ? 5 : 3, "s");
  if (isLaden) for (const x of [8, 11, 14]) sack.rect(x, 2 + lift, 2, 5, "y");
  return sack
    .line(16, 9 + lift, 21, 12 + lift, "U", 2)
    .outlined()
    .stamp(body, 0, 5);
}
const thiefPoses = [0, 1, 2, 3].map((frame) => thief(frame, false));

const batBody = pixels(`
  P.....P
  PP...PP
  PPPPPPP
  PyyPyyP
  PykPkyP
  PPPPPPP
  PwkkkwP
  .wPPPw.
  .PpppP.
  ..PpP..
  ..P.P..`);

/** A bat with its wing tips at some height. */
function bat(tip: number): Canvas {
  const wing = new Canvas(27, 19).polygon(
    [
      [11, 8],
      [6, (tip + 4) >> 1],
      [1, tip],
      [2, tip + 5],
      [5, (tip + 17) >> 1],
      [7, (tip + 19) >> 1],
      [11, 12],
    ],
    "P",
  );
  wing.line(11, 8, 6, (tip + 4) >> 1, "p").line(6, (tip + 4) >> 1, 1, tip, "p");
  return wing
    .stamp(wing.mirrored(), 0, 0)
    .stamp(batBody.recoloured({ P: "A", p: "w", y: "r" }), 10, 4)
    .outlined();
}
const bats = [bat(1), bat(6), bat(11)];

const gem = inked(`
  .......c.......
  ......ccT......
  .....cwcTT.....
  ....cwccTTT....
  ...cwcccTTTt...
  ..ccccccTTTtt..
  ..wcTTTTTTBtt..
  ..wcTTcTTTBtt..
  ..ccTcTTTTBtt..
  ..ccTTTTTTBtt..
  ..ccTTTTcTBtt..
  c.ccTTTcTTBtt..
  wcccTTTTTTBtt.T
  ccTcTTTTTTBttcT
  cTTtTTTTTTBtcTt
  .cTTtTTTTTtcTTt
  .EaaaEEaaaaEaE.
  EaAaaaaaAaaaaEE
  EEEEEEEEEEEEEEE`);

/** Three sticks with a spitting fuse. */
function dynamite(spark: string): Canvas {
  const bundle = new Canvas(23, 25);
  for (const x of [2, 8, 14])
    bundle
      .rect(x, 8, 6, 16, "r")
      .rect(x + 1, 8, 1, 16, "p")
      .rect(x + 5, 8, 1, 16, "R");
  bundle.rect(2, 13, 18, 7, "Y").stampCentred(lettering("TNT", "tiny", "k"), 11, 16);
  return bundle.line(11, 7, 13, 4, "S").outlined().stamp(pixels(spark), 12, 0);
}

/** A mine cart of some height, over its load. */
function cart(height: number, load: Canvas | undefined, paint: Ink, shade: Ink): Canvas {
  const top = height - 16;
  const whole = new Canvas(33, height);
  if (load) whole.stamp(load, (33 - load.width) >> 1, 1);
  const box = new Canvas(33, height).rect(1, top + 9, 31, 2, "a").polygon(
    [
      [2, top],
      [30, top],
      [27, top + 10],
      [5, top + 10],
    ],
    (_, y) => (y < top + 2 ? "A" : y > top + 7 ? shade : paint),
  );
  for (const x of [7, 16, 25]) box.dot(x, top + 4, "w");
  for (const x of [9, 23]) box.disc(x, top + 11, 3, "A").disc(x, top + 11, 1, "e");
  return whole.stamp(box.outlined(), 0, 0).outlined();
}
const gold = new Canvas(25, 12);
for (const [x, y] of [
  [12, 3],
  [7, 6],
  [17, 5],
  [3, 9],
  [12, 9],
  [21, 9],
]) {
  gold
    .disc(x, y, 3, "o")
    .disc(x - 0.5, y - 0.5, 2.5, "y")
    .dot(x - 1, y - 1, "w");
}

const engine = inked(`
  .ddddddddddddd..........aAAAAa...
  RRRRRRRRRRRRRRR.........EaaaaE...
  ..rrrrrrrrrrr............EaaE....
  ..rYYYYYYYYrr.............aE.....
  ..rYUUYYUUYrr....yy.......aE.....
  ..rYUUUUUUYrr...yYyo......aE.....
  ..rYUwkUwkYrr...yyyo......aE.....
  ..rYUUhkhUYrrGGGyGGGGGyGGGGGGE...
  ..rYUUhwhUYrrlllYlllllYllllllaYY.
  ..rrrrrrrrrrrGGGyGGGGGyGGGGGGaYw.
  ..rprrrrrrrrrGGGyGGGGGyGGGGGGaYY.
  ..rprryyyrrrrGGGyGGGGGyGGGGGGE...
  ..rprrrryrrrrgggogggggoggggggE...
  ..rprrryrrrrrgggogggggoggggggE...
  ..rrrrryrrrrrfffOfffffOffffffE...
  ..RRRRRRRRRRRfffOfffffOffffffE...
  yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy..
  ...AAAAAA.eeeeeeeeeeeeeeeeeeerr..
  ..AArrrrAA...AAAA....AAAA...rRrr.
  ..ArrwwrrA..AArrAA..AArrAA..rRrR.
  ..ArrwaaaaaaaaawrA..ArwwrA..rRrRr
  ..AArrrrAA..AArrAA..AArrAA..rRrRr
  ...AAAAAA....AAAA....AAAA........`);

/** A letter's tile, lit when it is the next to hit. */
function tile(letter: string, isLit: boolean): Canvas {
  const [face, light, shade, ink] = (isLit ? "ywok" : "NbnB") as Iterable<Ink>;
  const block = new Canvas(23, 23).rect(1, 1, 21, 21, shade).rect(1, 1, 20, 20, light).rect(2, 2, 19, 19, face);
  return block.stampCentred(lettering(letter, "title", ink), 11, 11).outlined(isLit ? "w" : "k");
}
const letters = [..."SHARP"].map((letter) => [tile(letter, false), tile(letter, true)]);
const tileBack = new Canvas(23, 23).rect(1, 1, 21, 21, "y").outlined("w");

/** A balloon whose string trails to one side. */
function balloon(trail: number): Canvas {
  return new Canvas(21, 27)
    .ellipse(10, 11, 8, 10, "t")
    .ellipse(9, 10, 7, 9, "T")
    .ellipse(6, 6, 1, 2, "w")
    .rect(9, 22, 3, 1, "T")
    .outlined()
    .line(10, 23, 10 + trail, 26, "w");
}

/** The target, turned so that only a share of its width shows. */
function turned(share: number): Canvas {
  return squeezed(target, share, 1);
}
const edgeOn = new Canvas(35, 35).rect(16, 1, 3, 33, "A").rect(18, 1, 1, 33, "E").outlined();
const [halfTurned, nearlyTurned] = [turned(0.65), turned(0.3)];

/** Each kind of src/games/rifle-range/gallery/kinds.ts, about as big as its box there. */
export const figures = {
  target: look([target], folding(target), rising(target)),
  turner: look(
    [target],
    [nearlyTurned, halfTurned.recoloured({ w: "a", r: "a", y: "a" }), nearlyTurned, halfTurned, nearlyTurned],
    [nearlyTurned, halfTurned],
  ),
  duck: look([duck], folding(duck)),
  duckling: look([duckling], folding(duckling)),
  knight: look([knight], []),
  pipe: look(pipes, []),
  bell: look([bell], [22, -22, 22, -22].map(bellTilted)),
  gopher: look(
    gopherPoses,
    [dazedGopher, dazedGopher, dazedGopher, ...rising(dazedGopher).reverse()],
    rising(gopherPoses[0]),
  ),
  bottle: look([bottle], [bottleStump.outlined()], rising(bottle)),
  hen: look(hens, [crossHen, hens[1], crossHen, hens[1], crossHen], rising(hens[0])),
  barrel: look([barrel.outlined()], []),
  bruno: look(bruno.poses, bruno.fall),
  thief: look(thiefPoses, [thiefPoses[0].flipped()]),
  bat: look([bats[0], bats[1], bats[2], bats[1]], [bats[2].flipped()]),
  gem: look([gem, gem.recoloured({ c: "w", B: "c" })], [], rising(gem)),
  dynamite: look([dynamite("..y.. .oYo. yYwYy .oYo. ..y.."), dynamite("o...o .yYy. .YwY. .yYy. o...o")], []),
  engine: look([engine.cropped(0, -8, 35, 33)], []),
  goldCart: look([cart(25, gold, "O", "R")], []),
  emptyCart: look([cart(25, undefined, "E", "e")], []),
  henCart: look([cart(31, henBody, "b", "N")], [cart(31, henBody.recoloured({ w: "p", A: "P" }), "b", "N")]),
  letter: look(letters.flat(), folding(tileBack)),
  balloon: look([balloon(-2), balloon(2)], []),
  tusky: look(tusky.poses, tusky.fall),
};

/** The thief with his sack full. */
export const ladenThief = [0, 1, 2, 3].map((frame) => thief(frame, true));

/** A turning target between its showings. */
export const turnerEdge = edgeOn;

export { helmet };
