// Made by `npm run assets` from assets/art/bricks. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

const shared0 = picture("bricks", 59, 83, 16, 8, 141, 4);

/** Where each picture lies on its sheet. */
export const ART = frozen({
  mole: {
    standing: picture("bricks", 15, 51, 12, 14, 1, 14),
    runningRight: [
      picture("bricks", 15, 51, 12, 14, 15, 16),
      picture("bricks", 15, 51, 12, 14, 31, 13),
    ],
    runningLeft: [
      picture("bricks", 15, 51, 12, 14, 44, 16),
      picture("bricks", 15, 51, 12, 14, 60, 13),
    ],
    braced: picture("bricks", 333, 35, 12, 14, 73, 10),
    dismayed: picture("bricks", 15, 51, 12, 14, 83, 13),
    dancing: [
      picture("bricks", 15, 51, 12, 14, 96, 14),
      picture("bricks", 15, 51, 12, 14, 110, 14),
    ],
  },
  girder: {
    wide: [
      picture("bricks", 173, 88, 40, 6, 124, 1),
      picture("bricks", 213, 88, 40, 6, 125, 1),
    ],
    narrow: [
      picture("bricks", 243, 73, 24, 6, 126, 1),
      picture("bricks", 121, 89, 24, 6, 127, 1),
    ],
  },
  ball: picture("bricks", 255, 64, 6, 6, 128, 2),
  hotBall: picture("bricks", 280, 85, 6, 6, 130, 2),
  bricks: [
    picture("bricks", 208, 68, 16, 8, 132, 1),
    picture("bricks", 0, 16, 16, 8, 133, 1),
    picture("bricks", 8, 8, 16, 8, 134, 1),
    picture("bricks", 0, 0, 16, 8, 135, 1),
    picture("bricks", 242, 80, 16, 8, 136, 1),
    picture("bricks", 317, 80, 16, 8, 137, 1),
    picture("bricks", 285, 82, 16, 8, 138, 1),
    picture("bricks", 301, 82, 16, 8, 139, 1),
    picture("bricks", 258, 85, 16, 8, 140, 1),
  ],
  rubble: [
    [
      shared0,
      picture("bricks", 199, 72, 19, 11, 145, 5),
      picture("bricks", 151, 98, 22, 13, 150, 5),
    ],
    [
      shared0,
      picture("bricks", 9, 20, 19, 11, 155, 5),
      picture("bricks", 154, 98, 22, 13, 160, 5),
    ],
    [
      shared0,
      picture("bricks", 2, 12, 19, 11, 165, 5),
      picture("bricks", 72, 23, 22, 13, 170, 5),
    ],
    [
      shared0,
      picture("bricks", 70, 95, 19, 11, 175, 5),
      picture("bricks", 11, 99, 22, 13, 180, 5),
    ],
    [
      shared0,
      picture("bricks", 322, 84, 19, 11, 185, 5),
      picture("bricks", 252, 85, 22, 13, 190, 5),
    ],
  ],
  blast: [
    picture("bricks", 329, 14, 22, 14, 195, 5),
    picture("bricks", 1, 1, 44, 26, 200, 22),
    picture("bricks", 22, 44, 26, 16, 222, 8),
  ],
  spark: [
    picture("bricks", 82, 13, 9, 9, 230, 12),
    picture("bricks", 87, 6, 11, 11, 242, 4),
  ],
  dust: [
    picture("bricks", 132, 9, 14, 8, 246, 6),
    picture("bricks", 132, 9, 22, 12, 252, 10),
    picture("bricks", 332, 28, 24, 9, 262, 6),
  ],
  foreman: picture("bricks", 0, 7, 44, 44, 268, 28),
  faces: {
    watching: picture("bricks", 269, 52, 20, 17, 296, 1),
    pleased: picture("bricks", 289, 52, 20, 17, 297, 1),
    wincing: picture("bricks", 309, 52, 20, 17, 298, 1),
  },
  ballMarks: [
    picture("bricks", 317, 69, 15, 11, 299, 1),
    picture("bricks", 0, 80, 15, 11, 300, 1),
  ],
  speedMarks: [
    picture("bricks", 285, 69, 12, 13, 301, 1),
    picture("bricks", 297, 69, 12, 13, 302, 1),
  ],
  skyline: picture("bricks", 241, 0, 88, 52, 303, 1),
  craneJib: picture("bricks", 335, 29, 76, 14, 304, 72),
  craneMast: picture("bricks", 240, 0, 7, 53, 376, 46),
  moon: picture("bricks", 89, 12, 21, 21, 422, 17),
  star: picture("bricks", 335, 32, 3, 3, 439, 2),
  scaffold: picture("bricks", 309, 69, 8, 12, 441, 1),
  topBeam: picture("bricks", 161, 80, 32, 8, 442, 1),
  ground: picture("bricks", 15, 80, 32, 10, 443, 1),
  planks: picture("bricks", 269, 69, 16, 16, 444, 1),
  icon: picture("bricks", 241, 52, 28, 28, 445, 1),
  cover: picture("bricks", 0, 0, 120, 80, 446, 1),
  teaBreak: picture("bricks", 120, 0, 120, 80, 447, 1),
});
