import { type Canvas, pixels } from "tools/art/canvas";

/** The mole in his hard hat, with no eyes or mouth. */
const head = pixels(`
  .......yyyyyyyy.......
  .....yyYYyAAyyyyo.....
  ....yYYyyAwwAyyyoo....
  ....yYyyyAwcAyyyoo....
  ...yyyyyyyAAyyyyyoo...
  .yyyyyyyyyyyyyyyyyooo.
  .OOOOOOOOOOOOOOOOOOOO.
  ...uuuuuuuuuuuuuuuu...
  ...UUUUUUUUUUUUUUUu...
  ..UUUUUUUUUUUUUUUUuu..
  ..UUUUUUUUUUUUUUUUuu..
  ..UUUUUUUUUUUUUUUUuu..
  ..UUUUUUSppppSUUUUuu..
  ..UUUUUSSwpppSSUUUuu..
  ..UUUUSSSSPPSSSSUUuu..
  ..UUUUSSSSSSSSSSUUuu..
  ..UUUUUSSSSSSSSUUUuu..
  .hhhhUUUSSSSSSUUUhhhh.
  hhhhhhUUUUUUUUUUhhhhhh
  hOhOhhuuuuuuuuuuhhOhOh`);

/** The mole with an eye, which is mirrored for the other side, and a mouth. */
function face(eye: string, mouth: string): Canvas {
  const left = pixels(eye);
  const whole = head.cropped(0, 0, head.width, head.height);
  return whole.stamp(left, 5, 8).stamp(left.mirrored(), 13, 8).stamp(pixels(mouth), 8, 15).padded().outlined();
}

export const mole = {
  calm: face(".... .wk. .kk. .kk.", "d.dd.d .dwwd."),
  tense: face(".ww. wwww wwkw .ww.", "..dd.. .dRRd. ..dd.."),
  proud: face(".... .kk. k..k p...", "ddwwdd .dRRd. ..dd.."),
  singed: face("w..w .ww. .ww. w..w", ".kkkk. k.pp.k ..pp..").recoloured({
    U: "e",
    u: "n",
    S: "a",
    y: "s",
    Y: "E",
    o: "u",
  }),
};
