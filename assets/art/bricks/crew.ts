import { Canvas, pixels } from "tools/art/canvas";

/** Heads, 12 by 9, between the paws that hold the girder up. */
const HEADS = {
  ahead: pixels(`
    pp..yYyy..pp
    ps.yYyyyo.sp
    U.yyyyyyoo.U
    UooooooooooU
    U.UwkUUkwU.U
    UUUwkUUkwUUU
    .UUUsppsUUU.
    ..UssppssU..
    ...sswwss...`),
  aside: pixels(`
    pp..yYyy..pp
    ps.yYyyyo.sp
    U.yyyyyyoo.U
    U.oooooooooo
    U.UUUUwkUU.U
    UUUUUUwkUspp
    .UUUUUUssspp
    ..UUUssssw..
    ...UUsss....`),
  straining: pixels(`
    pp........pp
    ps.yYyyyy.sp
    UyyYyyyyyooU
    UooooooooooU
    UUUkkUUkkUUU
    .UUUsppsUUU.
    .UUssppssUU.
    ..UswwwwsU..
    ..oooooooo..`),
  dismayed: pixels(`
    pp..yYyy..pp
    ps.yYyyyo.sp
    U.yyyyyyoo.U
    U.yyyyyyoo.U
    UooooooooooU
    UUUBUUUUBUUU
    .UUBsppsBUU.
    ..UssppssU..
    ...skkkks...`),
  laughing: pixels(`
    pp..yYyy..pp
    ps.yYyyyo.sp
    U.yyyyyyoo.U
    UooooooooooU
    U.UkkUUkkU.U
    UUUUsppsUUUU
    .UUssppssUU.
    ..UskwwksU..
    ...skrrks...`),
};

/** Vests and legs, 12 by 5. */
const BODIES = {
  still: pixels(`
    ..oYooooYo..
    ..oYooooYo..
    ..bbbbbbbb..
    ...bb..bb...
    ..ppp..ppp..`),
  striding: pixels(`
    ..oooYYooo..
    ..oooYYooo..
    pbbbbbbbbb.p
    pbb.....bbbp
    p........bpp`),
  passing: pixels(`
    ..oooYYooo..
    ..oooYYooo..
    ...bbbbbb...
    ...ppbbb....
    .....pppp...`),
  squatting: pixels(`
    .ooYooooYoo.
    .ooYooooYoo.
    bbbbbbbbbbbb
    .bb......bb.
    ppp......ppp`),
  kicking: pixels(`
    ..oYooooYo.p
    ..oYooooYobp
    ..bbbbbbbbbp
    ...bb.......
    ..ppp.......`),
};

/** A whole mole. */
function pose(head: Canvas, body: Canvas): Canvas {
  return new Canvas(12, 14).stamp(head, 0, 0).stamp(body, 0, 9);
}

export const mole = {
  standing: pose(HEADS.ahead, BODIES.still),
  running: [pose(HEADS.aside, BODIES.striding), pose(HEADS.aside, BODIES.passing)],
  braced: pose(HEADS.straining, BODIES.squatting),
  dismayed: pose(HEADS.dismayed, BODIES.still),
  dancing: [pose(HEADS.laughing, BODIES.kicking), pose(HEADS.laughing, BODIES.kicking.mirrored())],
};

/** A riveted girder with red ends, at rest and as the ball strikes it. */
function girders(width: number): Canvas[] {
  const beam = new Canvas(width, 6, (_, y) => (["w", "A", "E", "a", "A", "E"] as const)[y]);
  for (let x = 7; x < width - 6; x += 8) beam.rect(x, 2, 2, 1, "w").rect(x, 3, 2, 1, "e");
  for (const x of [0, width - 4]) beam.rect(x, 0, 4, 6, (_, y) => (y === 0 ? "p" : y === 5 ? "R" : "r"));
  return [beam, beam.recoloured({ A: "w", a: "Y", E: "y", e: "y", r: "o", R: "O", p: "Y" })];
}

export const girder = { wide: girders(40), narrow: girders(24) };

/** The foreman from the chest up, before his eyes and mouth are added. */
function bust(): Canvas {
  const body = new Canvas(44, 44)
    .ellipse(21.5, 44, 19, 10, (x) => (Math.abs(Math.abs(x - 21.5) - 11) < 2 ? "Y" : "o"))
    .ellipse(21.5, 24, 15, 12, (x) => (x > 32 ? "u" : "U"))
    .ellipse(21.5, 29, 9, 6, "S");
  const hat = new Canvas(44, 14).ellipse(21.5, 13, 14, 11, (x) => (x > 29 ? "A" : "w")).rect(20, 1, 4, 12, "A");
  body.stamp(hat, 0, 0).rect(4, 13, 36, 2, "w").rect(4, 15, 36, 1, "a");
  for (const [from, to] of [
    [12, 3],
    [31, 40],
  ])
    body.line(from, 27, to, 25, "Y").line(from, 29, to, 30, "Y");
  return body.ellipse(21.5, 25, 3, 2, "p").rect(20, 24, 2, 1, "w");
}

export const foreman = bust().outlined();

/** The patch that holds his face, from an eye, which is mirrored for the other, and a mouth. */
function face(eye: string, mouth: string): Canvas {
  const left = pixels(eye);
  return foreman
    .cropped(12, 17, 20, 17)
    .stamp(left, 0, 0)
    .stamp(left.mirrored(), 14, 0)
    .stampCentred(pixels(mouth), 10, 14);
}

export const faces = {
  watching: face("dddd.. .wwddd .wkkw. .wkkw. ..ww..", "dddddddd ..wwww.. ..wwww.."),
  pleased: face("...... ..kk.. .k..k. k....k", "dddddddddd dRRwwwwRRd .dRRRRRRd. ..drrrrd.. ...dddd..."),
  wincing: face(".kk... ...kk. .kkkkk ...kk. .kk...", ".dddddddd. dwwawwawwd dwwawwawwd .dddddddd."),
};
