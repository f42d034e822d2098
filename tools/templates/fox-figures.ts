import { Canvas, type Point, pixels } from "tools/art/canvas";

/** The frames of some animations, by the names that a game knows them by. All are of one size. */
export type Animations = Readonly<Record<string, readonly Canvas[]>>;

/** The fox's head, which faces right. */
function head(isSquinting: boolean): Canvas {
  const face = pixels(`
    .dd......dd....
    .ddo....dddo...
    .opoo...oOOo...
    .oppooooooooo..
    .oooooooooooo..
    oooooooooooooo.
    Oooooooooooooo.
    YOoooYYYYYYYYYkk
    YYYYYpYYYYYYYYYk
    .YYYYYYYYOYYYY.
    ...SSYYYYYOOY..`);
  for (const x of [6, 11]) {
    if (isSquinting) face.rect(x, 6, 2, 1, "k");
    else face.rect(x, 5, 2, 3, "k").dot(x + 1, 5, "w");
  }
  return face;
}

/** How the fox holds itself in one frame. */
interface Pose {
  readonly feet: readonly [back: Point, front: Point];
  readonly paw: Point;
  /** How far its body sinks, and how far the tip of its tail rises. */
  readonly dip: number;
  readonly wag: number;
  readonly isSquinting?: boolean;
}

/** The fox, in a square of 24 pixels. */
function fox({ feet, paw, dip, wag, isSquinting = false }: Pose): Canvas {
  const figure = new Canvas(24, 24);
  figure.line(9, 18 + dip, 5, 17, "O", 2).ellipse(4, 16 - (wag >> 1), 3, 2.5, "o");
  figure.disc(2.5, 14.5 - wag, 1.5, "Y").rect(3, 18, 4, 2, figure.over("O", "o"));
  for (const [index, [x, y]] of feet.entries()) {
    figure.line(10 + 3 * index, 18, x, y - 1, index === 0 ? "O" : "o", 2).rect(x, y, 3, 2, "u");
  }
  figure.ellipse(12, 16 + dip, 3, 3, "o").ellipse(13.5, 16.5 + dip, 1.5, 2, "Y");
  figure.line(10, 15 + dip, paw[0], paw[1], "O", 2).rect(paw[0], paw[1], 2, 2, "u");
  figure.rect(8, 12 + dip, 9, 2, "t").rect(9, 13 + dip, 6, 1, "T");
  figure.line(8, 12 + dip, 6, 13 + dip - wag, "T");
  return figure.stamp(head(isSquinting), 6, 1 + dip).outlined();
}

/** Every animation of the fox. */
export function foxAnimations(): Animations {
  const pose = (backX: number, backY: number, frontX: number, frontY: number, rest: Omit<Pose, "feet">): Canvas => {
    const back: Point = [backX, backY];
    return fox({ feet: [back, [frontX, frontY]], ...rest });
  };
  const standing = (dip: number, wag: number, isSquinting = false): Canvas =>
    pose(9, 21, 13, 21, { paw: [9, 17], dip, wag, isSquinting });
  const [up, down] = [standing(0, 1), standing(1, 2)];
  return {
    stand: [up, up, up, up, down, down, down, down, up, up, up, up, down, down, standing(1, 2, true), down],
    run: [
      pose(6, 20, 16, 20, { paw: [7, 16], dip: 0, wag: 1 }),
      pose(9, 19, 13, 21, { paw: [10, 17], dip: 1, wag: 2 }),
      pose(15, 20, 7, 20, { paw: [15, 15], dip: 0, wag: 1 }),
      pose(12, 21, 9, 19, { paw: [11, 17], dip: 1, wag: 0 }),
    ],
    jump: [pose(7, 21, 15, 18, { paw: [17, 14], dip: 0, wag: 0 })],
    fall: [pose(8, 19, 15, 21, { paw: [6, 13], dip: 0, wag: 3 })],
    hurt: [0, 3].map((wag) => pose(6, 19, 16, 19, { paw: [17, 15], dip: 1, wag, isSquinting: true })),
  };
}

/** A coin, turned so that it is some way across from its middle to its edge. */
function coin(radius: number): Canvas {
  const face = new Canvas(16, 16).ellipse(7.5, 7.5, radius, 4.5, "o").ellipse(7.2, 7.1, radius - 0.3, 4, "y");
  if (radius > 2) face.rect(8, 5, 1, 6, "o").rect(7, 5, 1, 6, "Y");
  return face.dot(8.5 - radius, 5, face.over("w")).outlined("u");
}

/** A cross beetle that faces right, with its legs some way through a step. */
function beetle(stride: number): Canvas {
  const body = new Canvas(16, 16).ellipse(6, 9, 5, 5, "v").ellipse(6, 8, 4.5, 4, "P").rect(0, 13, 16, 3, ".");
  body.rect(3, 6, 3, 1, "w").dot(3, 7, "p").rect(6, 8, 2, 2, "p").rect(3, 10, 2, 1, "p");
  body.disc(11.5, 10, 2.5, "E").rect(11, 9, 3, 2, "w").dot(13, 10, "r").dot(13, 9, "e").line(13, 7, 14, 4, "S");
  const outlined = body.outlined();
  for (const x of [2, 6, 10]) outlined.rect(x + stride, 14, 1, 2, "k").dot(x + stride + 1, 15, "k");
  return outlined;
}

/** A wasp that faces right, with its wings at some height. */
function wasp(wingY: number): Canvas {
  const body = new Canvas(16, 16).ellipse(8.5, 10, 5.5, 3.5, "y").rect(1, 10, 2, 1, "w");
  body.rect(0, 12, 16, 2, body.over("o", "y")).rect(5, 0, 2, 16, body.over("d")).rect(8, 0, 1, 16, body.over("d"));
  body.rect(11, 9, 2, 2, "k").dot(10, 8, "k").dot(11, 10, "r");
  return body
    .ellipse(5, wingY, 2, 1.5, "c")
    .ellipse(9, wingY - 1, 1.5, 2, "w")
    .outlined();
}

/** A springy toadstool, whose cap has sunk some way. */
function toadstool(dip: number): Canvas {
  const cap = new Canvas(16, 7).ellipse(7.5, 5, 6.5, 5, "r");
  cap.rect(0, 6, 16, 1, cap.over("R")).rect(3, 3, 2, 2, "w").rect(7, 1, 3, 2, "w").rect(11, 4, 2, 1, "w");
  return new Canvas(16, 16)
    .rect(5, 9, 6, 7, "Y")
    .rect(9, 9, 2, 7, "S")
    .stamp(cap, 0, 3 + dip)
    .outlined();
}

/** A flagpole, with its flag lowered, or else raised and rippling. */
function flag(ripple?: number): Canvas {
  const pole = new Canvas(16, 16).rect(3, 2, 1, 14, "A").dot(3, 1, "y");
  if (ripple === undefined) return pole.rect(4, 7, 3, 5, "w").rect(4, 10, 4, 3, "w").outlined();
  for (let x = 0; x < 10; x++) pole.rect(4 + x, 2 + x / 4 + (((x + ripple) >> 2) & 1), 1, 6 - (x >> 1), "r");
  return pole.outlined();
}

/** Four stars that have flown some way apart. */
function sparkle(reach: number, size: number): Canvas {
  const stars = new Canvas(16, 16);
  for (const x of [7 - reach, 8 + reach]) {
    for (const y of [7 - reach, 8 + reach]) {
      stars
        .line(x - size, y, x + size, y, "y")
        .line(x, y - size, x, y + size, "y")
        .dot(x, y, "w");
    }
  }
  return stars;
}

/** The animations of everything that the fox meets, each under its class in the map. */
export function thingAnimations(): Animations {
  return {
    coin: [4.5, 4.5, 4.5, 3, 1, 3].map(coin),
    beetle: [0, 0, 1, 1].map(beetle),
    wasp: [4, 6].map(wasp),
    toadstool: [0, 0, 0, 0, 1, 1].map(toadstool),
    flag: [flag()],
    raised: [0, 2, 4, 6].map(flag),
    sparkle: [sparkle(1, 2), sparkle(4, 2), sparkle(6, 1), sparkle(7, 0)],
  };
}

/** One of the fox's lives. */
export function heart(): Canvas {
  const shape = pixels(`
    .rrr...rrr.
    rwprr.rrrrr
    rprrrrrrrrr
    rrrrrrrrrrR
    .rrrrrrrrR.
    ..rrrrrrR..
    ...rrrrR...
    ....rrR....
    .....R.....`);
  return shape.padded().outlined();
}
