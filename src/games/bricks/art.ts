// Made by `npm run assets` from assets/art/bricks. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  mole: {
    standing: picture("bricks", 316, 68, 12, 14, 207, 14),
    runningRight: [
      picture("bricks", 328, 70, 12, 14, 221, 16),
      picture("bricks", 340, 70, 12, 14, 237, 13),
    ],
    runningLeft: [
      picture("bricks", 352, 70, 12, 14, 250, 16),
      picture("bricks", 364, 70, 12, 14, 266, 13),
    ],
    braced: picture("bricks", 0, 80, 12, 14, 279, 10),
    dismayed: picture("bricks", 12, 80, 12, 14, 289, 13),
    dancing: [
      picture("bricks", 24, 80, 12, 14, 302, 14),
      picture("bricks", 36, 80, 12, 14, 316, 14),
    ],
  },
  girder: {
    wide: [
      picture("bricks", 0, 94, 40, 6, 438, 1),
      picture("bricks", 221, 94, 40, 6, 439, 1),
    ],
    narrow: [
      picture("bricks", 261, 94, 24, 6, 440, 1),
      picture("bricks", 285, 94, 24, 6, 441, 1),
    ],
  },
  ball: picture("bricks", 176, 93, 6, 6, 442, 2),
  hotBall: picture("bricks", 366, 93, 6, 6, 444, 2),
  bricks: [
    picture("bricks", 182, 92, 16, 8, 419, 1),
    picture("bricks", 48, 93, 16, 8, 420, 1),
    picture("bricks", 64, 93, 16, 8, 421, 1),
    picture("bricks", 80, 93, 16, 8, 422, 1),
    picture("bricks", 96, 93, 16, 8, 423, 1),
    picture("bricks", 112, 93, 16, 8, 424, 1),
    picture("bricks", 128, 93, 16, 8, 425, 1),
    picture("bricks", 144, 93, 16, 8, 426, 1),
    picture("bricks", 160, 93, 16, 8, 427, 1),
  ],
  rubble: [
    [
      picture("bricks", 350, 93, 16, 8, 428, 4),
      picture("bricks", 212, 80, 19, 11, 368, 5),
      picture("bricks", 48, 80, 22, 13, 330, 5),
    ],
    [
      picture("bricks", 350, 93, 16, 8, 428, 4),
      picture("bricks", 376, 80, 19, 11, 373, 5),
      picture("bricks", 70, 80, 22, 13, 335, 5),
    ],
    [
      picture("bricks", 350, 93, 16, 8, 428, 4),
      picture("bricks", 231, 83, 19, 11, 378, 5),
      picture("bricks", 92, 80, 22, 13, 340, 5),
    ],
    [
      picture("bricks", 350, 93, 16, 8, 428, 4),
      picture("bricks", 250, 83, 19, 11, 383, 5),
      picture("bricks", 114, 80, 22, 13, 345, 5),
    ],
    [
      picture("bricks", 350, 93, 16, 8, 428, 4),
      picture("bricks", 269, 83, 19, 11, 388, 5),
      picture("bricks", 136, 80, 22, 13, 350, 5),
    ],
  ],
  blast: [
    picture("bricks", 379, 66, 22, 14, 202, 5),
    picture("bricks", 335, 44, 44, 26, 79, 22),
    picture("bricks", 287, 52, 26, 16, 121, 8),
  ],
  spark: [
    picture("bricks", 212, 91, 9, 9, 406, 12),
    picture("bricks", 395, 80, 11, 11, 395, 4),
  ],
  dust: [
    picture("bricks", 198, 92, 14, 8, 432, 6),
    picture("bricks", 182, 80, 22, 12, 357, 10),
    picture("bricks", 350, 84, 24, 9, 400, 6),
  ],
  foreman: picture("bricks", 335, 0, 44, 44, 50, 28),
  faces: {
    watching: picture("bricks", 379, 49, 20, 17, 118, 1),
    pleased: picture("bricks", 247, 52, 20, 17, 119, 1),
    wincing: picture("bricks", 267, 52, 20, 17, 120, 1),
  },
  ballMarks: [
    picture("bricks", 288, 83, 15, 11, 393, 1),
    picture("bricks", 303, 83, 15, 11, 394, 1),
  ],
  speedMarks: [
    picture("bricks", 158, 80, 12, 13, 355, 1),
    picture("bricks", 170, 80, 12, 13, 356, 1),
  ],
  skyline: picture("bricks", 247, 0, 88, 52, 49, 1),
  craneJib: picture("bricks", 240, 69, 76, 14, 130, 72),
  craneMast: picture("bricks", 240, 0, 7, 53, 3, 46),
  moon: picture("bricks", 379, 28, 21, 21, 101, 17),
  star: picture("bricks", 40, 94, 3, 3, 446, 2),
  scaffold: picture("bricks", 204, 80, 8, 12, 367, 1),
  topBeam: picture("bricks", 374, 91, 32, 8, 418, 1),
  ground: picture("bricks", 318, 84, 32, 10, 399, 1),
  planks: picture("bricks", 313, 52, 16, 16, 129, 1),
  icon: picture("bricks", 379, 0, 28, 28, 78, 1),
  cover: picture("bricks", 0, 0, 120, 80, 1, 1),
  teaBreak: picture("bricks", 120, 0, 120, 80, 2, 1),
});
