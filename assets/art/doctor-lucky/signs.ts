import { Canvas, lettering, type Point, pixels } from "tools/art/canvas";

/** The icons of the five actions: a boot, an eye, a paw, a sack and a dagger. */
export const actions = [
  "..UUUU.... ..sUUu.... ..sUUu.... ..UUUu.... ..sUUu.... ..sUUUUU.. ..UUUUUUUu ..UUUUUUuu ..AA.AAAAA",
  ".......... ...wwww... .wwbbbbww. wwwbkwbwww wwwbkkbwww .wwbbbbww. ...wwww...",
  "..oo..oo.. ..oo..oo.. .......... oo..oo..oo oo.oooo.oo ..oooooo.. ..oooooo.. ..OO..OO..",
  "..S.SS.S.. ...SSSS... ....rr.... ...SSSs... ..SSSSSs.. .SSSSSSss. .SSSSSSss. .SSSSSsss. ..ssssss..",
  "........ww .......wwa ......wwa. .....wwa.. .o..wwa... ..owwa.... ...oa..... ..r.o..... .r...o....",
].map((rows) => pixels(rows).padded().outlined().trimmed());

const left = pixels("....w ...ww ..www .wwww wwwww .wwww ..www ...ww ....w");
export const arrows = { left, right: left.mirrored() };

export const heart = pixels(".rr...rr. rprr.rrrr rprrrrrrr rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rrR... ....R....");

/** A gloved fist at the end of a sleeve. */
export const fist = new Canvas(38, 20)
  .rect(1, 6, 18, 9, "e")
  .rect(1, 6, 18, 2, "E")
  .rect(17, 5, 4, 11, "w")
  .ellipse(28, 10, 7, 7, (_, y) => (y > 14 ? "A" : "w"))
  .rect(30, 7, 6, 1, "a")
  .rect(30, 10, 6, 1, "a")
  .rect(30, 13, 5, 1, "a")
  .line(24, 6, 28, 9, "a")
  .outlined()
  .cropped(8, 2, 29, 17);

/** The corners of a star with eleven points. */
function star(centre: number, outer: number, inner: number): Point[] {
  return Array.from({ length: 22 }, (_, corner) => {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (corner * Math.PI) / 11;
    return [centre + radius * Math.cos(angle), centre + radius * Math.sin(angle)];
  });
}

/** The flash behind the damage done. */
export const burst = new Canvas(42, 42)
  .polygon(star(20.5, 19, 13), "o")
  .polygon(star(20.5, 16, 11), "y")
  .outlined()
  .trimmed();

/** Two staring eyes in the dark. */
export const seen = new Canvas(50, 34, "k").frame(0, 0, 50, 34, "r");
for (const x of [15, 34]) {
  seen
    .ellipse(x, 11, 8, 6, "w")
    .disc(x + 3, 11, 3, "b")
    .disc(x + 3, 11, 1, "k");
}
seen
  .line(7, 3, 22, 5, "a", 2)
  .line(27, 5, 42, 3, "a", 2)
  .stampCentred(lettering("SEEN!", "text", "y"), 25, 26);
