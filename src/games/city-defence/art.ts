// Made by `npm run assets` from assets/art/city-defence. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

const shared0 = picture("city-defence", 21, 8, 31, 31, 350, 17);

/** Where each picture lies on its sheet. */
export const ART = frozen({
  bombs: [
    [
      picture("city-defence", 64, 4, 15, 15, 1, 11),
      picture("city-defence", 64, 4, 15, 15, 12, 11),
    ],
    [
      picture("city-defence", 78, 21, 15, 15, 23, 10),
      picture("city-defence", 271, 90, 15, 15, 33, 10),
    ],
    [
      picture("city-defence", 64, 4, 15, 15, 43, 8),
      picture("city-defence", 64, 4, 15, 15, 51, 8),
    ],
    [
      picture("city-defence", 78, 21, 15, 15, 59, 10),
      picture("city-defence", 271, 90, 15, 15, 69, 10),
    ],
    [
      picture("city-defence", 373, 78, 15, 15, 79, 11),
      picture("city-defence", 379, 113, 15, 15, 90, 11),
    ],
  ],
  wreck: [
    picture("city-defence", 24, 11, 15, 15, 101, 3),
    picture("city-defence", 24, 16, 15, 15, 104, 5),
    picture("city-defence", 29, 4, 15, 15, 109, 4),
  ],
  hatch: {
    empty: picture("city-defence", 122, 96, 9, 11, 113, 1),
    loaded: picture("city-defence", 131, 96, 9, 11, 114, 1),
  },
  dot: picture("city-defence", 42, 36, 5, 5, 115, 2),
  barrel: [
    picture("city-defence", 383, 104, 24, 9, 117, 6),
    picture("city-defence", 64, 4, 24, 13, 123, 10),
    picture("city-defence", 64, 4, 23, 16, 133, 12),
    picture("city-defence", 64, 4, 22, 19, 145, 17),
    picture("city-defence", 67, 4, 21, 20, 162, 19),
    picture("city-defence", 24, 14, 18, 22, 181, 18),
    picture("city-defence", 403, 76, 15, 24, 199, 13),
    picture("city-defence", 24, 14, 12, 24, 212, 10),
    picture("city-defence", 396, 76, 9, 24, 222, 5),
    picture("city-defence", 24, 14, 12, 24, 227, 10),
    picture("city-defence", 404, 76, 15, 24, 237, 13),
    picture("city-defence", 24, 14, 18, 22, 250, 18),
    picture("city-defence", 67, 4, 21, 20, 268, 19),
    picture("city-defence", 64, 4, 22, 19, 287, 17),
    picture("city-defence", 64, 4, 23, 16, 304, 12),
    picture("city-defence", 64, 4, 24, 13, 316, 10),
    picture("city-defence", 402, 98, 24, 9, 326, 6),
  ],
  turret: picture("city-defence", 6, 52, 19, 11, 332, 6),
  shell: picture("city-defence", 376, 113, 7, 7, 338, 3),
  marker: picture("city-defence", 381, 113, 9, 9, 341, 9),
  burst: [
    shared0,
    picture("city-defence", 387, 19, 45, 45, 367, 26),
    picture("city-defence", 20, 6, 45, 45, 393, 58),
  ],
  impact: [
    picture("city-defence", 21, 7, 17, 17, 451, 7),
    shared0,
    picture("city-defence", 47, 66, 27, 27, 458, 15),
  ],
  bonus: [
    picture("city-defence", 23, 15, 17, 12, 473, 19),
    picture("city-defence", 264, 90, 17, 12, 492, 16),
    picture("city-defence", 269, 90, 16, 12, 508, 16),
    picture("city-defence", 67, 4, 31, 12, 524, 20),
  ],
  wave: picture("city-defence", 72, 116, 32, 4, 544, 1),
  stars: picture("city-defence", 0, 80, 72, 36, 545, 1),
  glow: picture("city-defence", 240, 0, 32, 52, 546, 1),
  moon: {
    scowling: picture("city-defence", 98, 4, 29, 29, 547, 15),
    gloating: picture("city-defence", 98, 4, 29, 29, 562, 15),
    startled: picture("city-defence", 98, 4, 29, 29, 577, 15),
    asleep: picture("city-defence", 98, 4, 29, 29, 592, 15),
  },
  blocks: [
    picture("city-defence", 272, 0, 32, 38, 607, 1),
    picture("city-defence", 304, 0, 32, 38, 608, 1),
    picture("city-defence", 336, 0, 32, 38, 609, 1),
    picture("city-defence", 368, 0, 32, 38, 610, 1),
    picture("city-defence", 400, 0, 32, 38, 611, 1),
    picture("city-defence", 272, 38, 32, 38, 612, 1),
    picture("city-defence", 304, 38, 32, 38, 613, 1),
    picture("city-defence", 336, 38, 32, 38, 614, 1),
    picture("city-defence", 368, 38, 32, 38, 615, 1),
    picture("city-defence", 400, 38, 32, 38, 616, 1),
  ],
  ruins: [
    [
      picture("city-defence", 240, 52, 32, 38, 617, 1),
      picture("city-defence", 272, 76, 32, 38, 618, 1),
    ],
    [
      picture("city-defence", 304, 76, 32, 38, 619, 1),
      picture("city-defence", 336, 76, 32, 38, 620, 1),
    ],
  ],
  wall: picture("city-defence", 122, 80, 32, 16, 621, 1),
  captions: {
    score: picture("city-defence", 285, 114, 24, 5, 622, 1),
    city: picture("city-defence", 171, 115, 14, 5, 623, 1),
    superbombs: picture("city-defence", 309, 114, 24, 5, 624, 1),
  },
  lifeTokens: [
    picture("city-defence", 75, 97, 12, 10, 625, 1),
    picture("city-defence", 87, 97, 12, 10, 626, 1),
  ],
  superbombTokens: [
    picture("city-defence", 99, 97, 12, 10, 627, 1),
    picture("city-defence", 235, 103, 12, 10, 628, 1),
  ],
  icon: picture("city-defence", 368, 76, 28, 28, 629, 1),
  cover: picture("city-defence", 0, 0, 120, 80, 630, 1),
  fallenPicture: picture("city-defence", 120, 0, 120, 80, 631, 1),
});
