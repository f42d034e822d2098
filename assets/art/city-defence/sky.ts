import { Canvas, pixels } from "tools/art/canvas";
import { gradient, noise } from "tools/art/paints";

/** The top of the sky, repeated across and down. It is dark and quiet, so that the bombs stand out. */
export const stars = new Canvas(72, 36, "n");
for (let index = 0; index < 4; index++) {
  stars.dot(
    index * 18 + noise(index, 1) * 16,
    noise(index, 7) * 35,
    index % 3 === 0 ? "a" : index % 3 === 1 ? "b" : "E",
  );
}

/** The glow of the city's lights on the sky, repeated across. */
export const glow = new Canvas(32, 52, gradient("nNVV", 0, 60));

/** A superbomb's wave, repeated across. */
export const wave = new Canvas(32, 4, (x, y) => {
  const crest = [0, 0, 1, 2, 3, 3, 2, 1][x % 8];
  return y === crest ? "w" : Math.abs(y - crest) === 1 ? "c" : "T";
});

const bareMoon = new Canvas(29, 29)
  .disc(14, 14, 14, "s")
  .disc(13, 13, 12.6, "S")
  .disc(12, 12, 10.6, "Y")
  .disc(9, 4, 1, "S")
  .disc(19.5, 4.5, 1.5, "S")
  .disc(4, 18, 1, "S")
  .dot(24, 18, "s");

/** The Moon with a face. */
function moonWith(face: string): Canvas {
  return bareMoon.padded(0).stamp(pixels(face), 5, 7);
}

/** The villain, who has not slept for a century. */
export const moon = {
  scowling: moonWith(`
    uu.............uu
    .uuuu.......uuuu.
    ...uuuu...uuuu...
    .wwwkku...ukkwww.
    .pwwkkw...wkkwwp.
    ..pwww..s..wwwp..
    .s......s......s.
    ..ssss..ss.ssss..
    .......sss.......
    .................
    ......uuuuu......
    ....uuu...uuu....
    ...uu.......uu...`),
  gloating: moonWith(`
    .uu...........uu.
    ...uuu.....uuu...
    .................
    ..uuuu.....uuuu..
    .uu..uu...uu..uu.
    ........s........
    pp......ss.....pp
    .u.....sss.....u.
    .uuu.........uuu.
    ..uwuuuuuuuuuwu..
    ..uwwwuwwwuwwwu..
    ...uRRRRRRRRRu...
    ....uRRrrrRRu....
    ......uuuuu......`),
  startled: moonWith(`
    ..uuu.......uuu..
    .u...u.....u...u.
    ..www.......www..
    .wwwww.....wwwww.
    .wwkww.....wwkww.
    .wwwww..s..wwwww.
    ..sss...ss..sss..
    .......sss.......
    .................
    .......uuu.......
    ......uRRRu......
    ......uRRRu......
    ......uRrRu......
    .......uuu.......`),
  asleep: moonWith(`
    .................
    ..sss.......sss..
    .................
    .................
    .u....u...u....u.
    ..uuuu..s..uuuu..
    ........s........
    pp......ss.....pp
    pp.....sss.....pp
    .................
    .....u.....u.....
    ......uuuuu......`),
};
