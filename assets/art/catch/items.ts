import { Canvas, pixels } from "tools/art/canvas";

const TURN_DEGREES = [0, 30, 60, 90, 120, 150, 180];

export const apple = pixels(`
  .......U.GG...
  ......U.GlGG..
  ......UGGGg...
  ..rrrrUrrrrr..
  .rrrrrRRrrrrr.
  rrwwrrrrrrrrrr
  rrwprrrrrrrrrr
  rrprrrrrrrrrrr
  rrrrrrrrrrrrrO
  rrrrrrrrrrrrrO
  rrrrrrrrrrrrOO
  .rrrrrrrrrrOO.
  .rrrrrrrrrOOO.
  ..rrrrrrOOOO..
  ...rOO..OOO...`);

export const duck = pixels(`
  ........yyyy....
  .......yYYyyy...
  .......yYykky...
  .......yyykkyooo
  .......yyyyyyoo.
  y.......yyyyy...
  yy.......yyy....
  yyyyyyyyyyyyyy..
  yYyyyyyyyyyyyyy.
  yyyoyyyyyoyyyyy.
  yyyyooooooyyyyy.
  .yyyyoooyyyyyyy.
  ..yyyyyyyyyyyo..
  ...oooooooooo...`);

export const teapot = pixels(`
  ........bb........
  .......wwww.......
  .....bbbbbbbb.....
  ww...wwwwwwww.ww..
  .ww.wwwwwwwwwwwww.
  .wwwwwwwbbwwwwA.ww
  .wwwwwwbBBbwwwA.ww
  ..wwwwwbBBbwwwA.ww
  ...wwwwwbbwwwAAww.
  ....wwwwwwwwAAww..
  .....wwwwwAAA.....
  .....bbbbbbbb.....`);

export const fish = pixels(`
  ........ooo.......
  .......oooo.......
  oo....TTTTTTTT....
  ooo.TTTTTTTTTTTT..
  .oooTTtTTtTTTwwTT.
  ..ooTTTtTTtTTwkTTT
  .oooTTtTTtTTTTTTTT
  ooo.ccTTooTTTTttt.
  oo...cccooccccccc.
  .......ccccccc....`);

export const boot = pixels(`
  lllllll......
  lllllll......
  GlGGGGg......
  GlGGGGg......
  GlGGGGg......
  GlGGGGg......
  GlGGGGg......
  GlGGGGg......
  GGGGGGGGg....
  GGGGGGGGllGG.
  GGGGGGGGGGlGG
  GGGGGGGGGGGGg
  yyyyyyyyyyyyy
  yyyy..yyyyyyy`);

export const iceCream = pixels(`
  ....rr....
  ...prrp...
  .pppppppp.
  ppwwpppppp
  ppwppppppp
  pppppppppP
  pppppppPPP
  YppYYpPYYY
  YYYYYYYYYY
  .SsSSsSSU.
  .sSSsSSsU.
  ..SsSSsU..
  ..sSSsSU..
  ...SsSU...
  ...sSSU...
  ....SU....
  ....SU....`);

/** A picture turned clockwise, with room for its corners. */
export function turned(item: Canvas, degrees: number): Canvas {
  const side = 24 + (item.width & 1);
  return new Canvas(side, side)
    .stampCentred(item, side >> 1, side >> 1)
    .rotated(degrees)
    .trimmed();
}

/** `[look][turn]`, from upright to upside down. The sky is dark, so they need no outline. */
export const items = [apple, duck, teapot, fish, boot, iceCream].map((item) =>
  TURN_DEGREES.map((degrees) => turned(item, degrees)),
);

export const heart = pixels(`
  .rrr...rrr.
  rrwrr.rrrrr
  rwprrrrrrrr
  rrrrrrrrrrr
  rrrrrrrrrrR
  .rrrrrrrrR.
  ..rrrrrrR..
  ...rrrrR...
  ....rrR....
  .....R.....`);

const arrows = pixels(`
  ...g.....g...
  ..gg.....gg..
  .ggggggggggg.
  ggggggggggggg
  .ggggggggggg.
  ..gg.....gg..
  ...g.....g...`);

const snail = pixels(`
  ..........k.k
  ..vvvv....O.O
  .vvppvv...OO.
  vvpvvpvv..OO.
  vvpvpvvv.OOO.
  vvpvvvvv.OOO.
  .vvpppv.OOO..
  OOOOOOOOOOO..`);

/** A bonus comes in a bright bubble that stays upright, so that its shape sets it apart. */
function bubble(sign: Canvas): Canvas {
  return new Canvas(19, 19).disc(9, 9, 9, "y").disc(9, 9, 7.6, "w").stampCentred(sign, 9, 9);
}

export const bonuses = { life: bubble(heart), wide: bubble(arrows), slow: bubble(snail) };
