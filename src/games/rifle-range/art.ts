// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

const shared0 = picture("rifle-range", 397, 82, 35, 35, 78, 19);
const shared1 = picture("rifle-range", 205, 294, 44, 33, 1598, 45);
const shared2 = picture("rifle-range", 205, 294, 44, 33, 1643, 45);
const shared3 = picture("rifle-range", 205, 294, 32, 28, 1688, 35);
const shared4 = picture("rifle-range", 205, 294, 32, 28, 1723, 35);
const shared5 = picture("rifle-range", 200, 222, 35, 35, 1877, 13);
const shared6 = picture("rifle-range", 0, 351, 35, 35, 1890, 7);
const shared7 = picture("rifle-range", 101, 307, 35, 35, 1897, 2);
const shared8 = picture("rifle-range", 397, 82, 35, 35, 1919, 13);
const shared9 = picture("rifle-range", 397, 82, 35, 35, 1932, 18);
const shared10 = picture("rifle-range", 397, 82, 35, 35, 1950, 18);
const shared11 = picture("rifle-range", 54, 275, 25, 25, 2144, 6);
const shared12 = picture("rifle-range", 397, 82, 25, 25, 2150, 13);
const shared13 = picture("rifle-range", 397, 82, 25, 25, 2163, 19);
const shared14 = picture("rifle-range", 397, 82, 25, 25, 2182, 15);
const shared15 = picture("rifle-range", 397, 82, 25, 25, 2197, 8);
const shared16 = picture("rifle-range", 146, 321, 25, 25, 2205, 12);
const shared17 = picture("rifle-range", 235, 105, 25, 25, 2217, 18);
const shared18 = picture("rifle-range", 521, 296, 25, 25, 2235, 15);
const shared19 = picture("rifle-range", 521, 296, 25, 25, 2250, 8);
const shared20 = picture("rifle-range", 489, 253, 25, 25, 2258, 12);
const shared21 = picture("rifle-range", 397, 82, 25, 25, 2270, 17);
const shared22 = picture("rifle-range", 397, 82, 25, 25, 2287, 16);
const shared23 = picture("rifle-range", 397, 82, 25, 25, 2303, 9);
const shared24 = picture("rifle-range", 397, 82, 25, 25, 2312, 12);
const shared25 = picture("rifle-range", 397, 82, 25, 25, 2324, 17);
const shared26 = picture("rifle-range", 397, 82, 25, 25, 2341, 16);
const shared27 = picture("rifle-range", 397, 82, 31, 31, 2357, 16);
const shared28 = picture("rifle-range", 397, 82, 31, 31, 2373, 25);
const shared29 = picture("rifle-range", 397, 82, 31, 31, 2398, 25);
const shared30 = picture("rifle-range", 397, 82, 23, 29, 2423, 12);
const shared31 = picture("rifle-range", 397, 82, 23, 29, 2435, 12);
const shared32 = picture("rifle-range", 397, 82, 23, 29, 2447, 12);
const shared33 = picture("rifle-range", 397, 82, 23, 29, 2459, 11);
const shared34 = picture("rifle-range", 397, 82, 23, 29, 2470, 8);
const shared35 = picture("rifle-range", 397, 82, 15, 29, 2497, 8);
const shared36 = picture("rifle-range", 397, 82, 15, 29, 2505, 8);
const shared37 = picture("rifle-range", 397, 82, 23, 27, 2552, 19);
const shared38 = picture("rifle-range", 631, 202, 23, 27, 2600, 19);
const shared39 = picture("rifle-range", 397, 82, 23, 27, 2619, 29);
const shared40 = picture("rifle-range", 397, 82, 23, 27, 2648, 29);
const shared41 = picture("rifle-range", 200, 222, 25, 25, 2703, 8);
const shared42 = picture("rifle-range", 397, 82, 47, 41, 2711, 24);
const shared43 = picture("rifle-range", 397, 82, 47, 41, 2735, 25);
const shared44 = picture("rifle-range", 282, 55, 47, 41, 2760, 42);
const shared45 = picture("rifle-range", 397, 82, 27, 19, 3085, 23);
const shared46 = picture("rifle-range", 397, 82, 27, 19, 3108, 13);
const shared47 = picture("rifle-range", 397, 82, 27, 19, 3121, 21);
const shared48 = picture("rifle-range", 397, 82, 27, 19, 3142, 21);
const shared49 = picture("rifle-range", 397, 82, 17, 21, 3163, 12);
const shared50 = picture("rifle-range", 397, 82, 17, 21, 3175, 12);
const shared51 = picture("rifle-range", 397, 99, 23, 25, 3203, 8);
const shared52 = picture("rifle-range", 312, 96, 23, 25, 3211, 9);
const shared53 = picture("rifle-range", 397, 82, 33, 25, 3270, 19);
const shared54 = picture("rifle-range", 437, 280, 33, 25, 3289, 12);
const shared55 = picture("rifle-range", 397, 82, 33, 31, 3301, 28);
const shared56 = picture("rifle-range", 397, 82, 33, 31, 3329, 28);
const shared57 = picture("rifle-range", 200, 222, 23, 23, 3357, 3);
const shared58 = picture("rifle-range", 244, 7, 23, 23, 3360, 3);
const shared59 = picture("rifle-range", 200, 222, 23, 23, 3363, 3);
const shared60 = picture("rifle-range", 244, 7, 23, 23, 3366, 3);
const shared61 = picture("rifle-range", 200, 222, 23, 23, 3369, 3);
const shared62 = picture("rifle-range", 244, 7, 23, 23, 3372, 3);
const shared63 = picture("rifle-range", 200, 222, 23, 23, 3375, 3);
const shared64 = picture("rifle-range", 244, 7, 23, 23, 3378, 3);
const shared65 = picture("rifle-range", 200, 222, 23, 23, 3381, 3);
const shared66 = picture("rifle-range", 244, 7, 23, 23, 3384, 3);
const shared67 = picture("rifle-range", 262, 253, 23, 23, 3387, 1);
const shared68 = picture("rifle-range", 262, 260, 23, 23, 3388, 1);
const shared69 = picture("rifle-range", 0, 328, 23, 23, 3389, 1);
const shared70 = picture("rifle-range", 397, 82, 21, 27, 3390, 16);
const shared71 = picture("rifle-range", 397, 82, 21, 27, 3406, 16);
const shared72 = picture("rifle-range", 420, 82, 43, 55, 3422, 34);
const shared73 = picture("rifle-range", 420, 82, 43, 55, 3456, 35);

/** Where each picture lies on its sheet. */
export const ART = frozen({
  range: {
    horizon: picture("rifle-range", 312, 80, 320, 74, 1, 1),
    boards: picture("rifle-range", 200, 202, 320, 30, 2, 1),
    bigCactus: picture("rifle-range", 610, 202, 24, 30, 3, 10),
    cactus: picture("rifle-range", 301, 32, 12, 15, 13, 10),
    patches: [
      picture("rifle-range", 0, 240, 44, 18, 23, 1),
      picture("rifle-range", 44, 240, 44, 18, 24, 1),
      picture("rifle-range", 88, 240, 44, 18, 25, 1),
      picture("rifle-range", 132, 244, 44, 18, 26, 1),
    ],
  },
  rifle: picture("rifle-range", 397, 82, 11, 36, 27, 9),
  kick: [
    picture("rifle-range", 397, 82, 11, 36, 36, 8),
    picture("rifle-range", 397, 82, 11, 36, 44, 9),
    picture("rifle-range", 397, 82, 11, 36, 53, 9),
  ],
  flash: picture("rifle-range", 397, 99, 13, 9, 62, 13),
  bullet: picture("rifle-range", 254, 40, 5, 9, 75, 3),
  target: shared0,
  hole: picture("rifle-range", 252, 18, 5, 5, 97, 5),
  puff: [
    picture("rifle-range", 539, 230, 23, 19, 102, 12),
    picture("rifle-range", 603, 202, 30, 25, 114, 16),
    picture("rifle-range", 571, 81, 32, 25, 130, 41),
    picture("rifle-range", 571, 81, 33, 26, 171, 28),
  ],
  bursts: {
    spark: [
      picture("rifle-range", 241, 10, 11, 11, 199, 4),
      picture("rifle-range", 199, 244, 17, 17, 203, 6),
      picture("rifle-range", 397, 99, 17, 17, 209, 4),
    ],
    dust: [
      picture("rifle-range", 509, 239, 9, 9, 213, 4),
      picture("rifle-range", 312, 145, 9, 9, 217, 9),
    ],
    white: [
      picture("rifle-range", 287, 131, 21, 21, 226, 10),
      picture("rifle-range", 287, 131, 29, 29, 236, 8),
      picture("rifle-range", 288, 131, 35, 35, 244, 8),
      picture("rifle-range", 397, 83, 37, 37, 252, 8),
    ],
    green: [
      picture("rifle-range", 567, 321, 21, 21, 260, 10),
      picture("rifle-range", 567, 321, 29, 29, 270, 8),
      picture("rifle-range", 568, 321, 35, 35, 278, 8),
      picture("rifle-range", 226, 101, 37, 37, 286, 8),
    ],
    aqua: [
      picture("rifle-range", 570, 321, 21, 21, 294, 10),
      picture("rifle-range", 570, 321, 29, 29, 304, 8),
      picture("rifle-range", 71, 313, 35, 35, 312, 8),
      picture("rifle-range", 252, 19, 37, 37, 320, 8),
    ],
    gold: [
      picture("rifle-range", 206, 209, 21, 21, 328, 10),
      picture("rifle-range", 206, 209, 29, 29, 338, 8),
      picture("rifle-range", 220, 208, 35, 35, 346, 8),
      picture("rifle-range", 397, 99, 37, 37, 354, 8),
    ],
    pink: [
      picture("rifle-range", 214, 83, 21, 21, 362, 10),
      picture("rifle-range", 214, 83, 29, 29, 372, 8),
      picture("rifle-range", 215, 83, 35, 35, 380, 8),
      picture("rifle-range", 227, 52, 37, 37, 388, 8),
    ],
    blast: [
      picture("rifle-range", 397, 99, 27, 27, 396, 28),
      picture("rifle-range", 312, 88, 47, 47, 424, 43),
      picture("rifle-range", 208, 203, 47, 47, 467, 60),
    ],
    peal: [
      picture("rifle-range", 397, 83, 25, 17, 527, 18),
      picture("rifle-range", 397, 83, 35, 17, 545, 10),
      picture("rifle-range", 397, 83, 43, 17, 555, 10),
    ],
    lostHelmet: [
      picture("rifle-range", 397, 82, 27, 35, 565, 7),
      picture("rifle-range", 397, 82, 27, 35, 572, 9),
      picture("rifle-range", 397, 82, 27, 35, 581, 11),
      picture("rifle-range", 397, 82, 27, 35, 592, 12),
    ],
  },
  points: {
    varmit: picture("rifle-range", 397, 82, 18, 14, 604, 11),
    white: picture("rifle-range", 40, 258, 18, 14, 615, 9),
    red: picture("rifle-range", 200, 268, 17, 14, 624, 11),
    yellow: picture("rifle-range", 333, 268, 17, 14, 635, 11),
    bullseye: picture("rifle-range", 254, 254, 84, 14, 646, 44),
  },
  tally: {
    bullet: picture("rifle-range", 628, 289, 4, 7, 690, 1),
    target: picture("rifle-range", 261, 297, 8, 7, 691, 1),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range", 397, 82, 44, 27, 692, 36),
        picture("rifle-range", 397, 82, 44, 27, 728, 32),
        picture("rifle-range", 397, 82, 44, 27, 760, 32),
        picture("rifle-range", 397, 82, 44, 27, 792, 33),
      ],
      [
        picture("rifle-range", 397, 82, 44, 27, 825, 36),
        picture("rifle-range", 397, 82, 44, 27, 861, 32),
        picture("rifle-range", 397, 82, 44, 27, 893, 32),
        picture("rifle-range", 397, 82, 44, 27, 925, 33),
      ],
    ],
    [
      [
        picture("rifle-range", 397, 82, 44, 27, 958, 36),
        picture("rifle-range", 397, 82, 44, 27, 994, 32),
        picture("rifle-range", 397, 82, 44, 27, 1026, 32),
        picture("rifle-range", 397, 82, 44, 27, 1058, 33),
      ],
      [
        picture("rifle-range", 397, 82, 44, 27, 1091, 36),
        picture("rifle-range", 397, 82, 44, 27, 1127, 32),
        picture("rifle-range", 397, 82, 44, 27, 1159, 32),
        picture("rifle-range", 397, 82, 44, 27, 1191, 33),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range", 216, 126, 32, 22, 1224, 24),
        picture("rifle-range", 216, 126, 32, 22, 1248, 23),
        picture("rifle-range", 216, 126, 32, 22, 1271, 23),
        picture("rifle-range", 216, 126, 32, 22, 1294, 24),
      ],
      [
        picture("rifle-range", 397, 82, 32, 22, 1318, 24),
        picture("rifle-range", 397, 82, 32, 22, 1342, 23),
        picture("rifle-range", 397, 82, 32, 22, 1365, 23),
        picture("rifle-range", 397, 82, 32, 22, 1388, 23),
      ],
    ],
    [
      [
        picture("rifle-range", 216, 126, 32, 22, 1411, 24),
        picture("rifle-range", 216, 126, 32, 22, 1435, 23),
        picture("rifle-range", 216, 126, 32, 22, 1458, 23),
        picture("rifle-range", 216, 126, 32, 22, 1481, 24),
      ],
      [
        picture("rifle-range", 397, 82, 32, 22, 1505, 24),
        picture("rifle-range", 397, 82, 32, 22, 1529, 23),
        picture("rifle-range", 397, 82, 32, 22, 1552, 23),
        picture("rifle-range", 397, 82, 32, 22, 1575, 23),
      ],
    ],
  ],
  dazed: {
    big: [
      shared1,
      shared2,
      shared1,
      shared2,
      shared1,
      shared2,
    ],
    small: [
      shared3,
      shared4,
      shared3,
      shared4,
      shared3,
      shared4,
    ],
  },
  banner: picture("rifle-range", 0, 96, 176, 48, 1758, 1),
  icon: picture("rifle-range", 520, 202, 28, 28, 1759, 1),
  cover: picture("rifle-range", 192, 0, 120, 80, 1760, 1),
  medalPicture: picture("rifle-range", 312, 0, 120, 80, 1761, 1),
  missedPicture: picture("rifle-range", 432, 0, 120, 80, 1762, 1),
  gallery: {
    scenes: [
      {
        strips: [
          picture("rifle-range", 0, 144, 160, 48, 1763, 1),
          picture("rifle-range", 128, 0, 32, 96, 1764, 1),
          picture("rifle-range", 160, 160, 40, 42, 1765, 1),
        ],
        prop: picture("rifle-range", 525, 230, 23, 23, 1766, 22),
      },
      {
        strips: [
          picture("rifle-range", 312, 154, 160, 48, 1788, 1),
          picture("rifle-range", 0, 0, 64, 96, 1789, 1),
          picture("rifle-range", 200, 160, 40, 42, 1790, 1),
        ],
        prop: picture("rifle-range", 346, 106, 59, 38, 1791, 6),
      },
      {
        strips: [
          picture("rifle-range", 472, 154, 160, 48, 1797, 1),
          picture("rifle-range", 64, 0, 64, 96, 1798, 1),
          picture("rifle-range", 240, 160, 40, 42, 1799, 1),
        ],
        prop: picture("rifle-range", 343, 268, 47, 11, 1800, 1),
      },
      {
        strips: [
          picture("rifle-range", 0, 192, 160, 48, 1801, 1),
          picture("rifle-range", 160, 0, 32, 96, 1802, 1),
          picture("rifle-range", 160, 202, 40, 42, 1803, 1),
        ],
        prop: picture("rifle-range", 397, 87, 19, 19, 1804, 16),
      },
    ],
    wheel: picture("rifle-range", 200, 222, 85, 85, 1820, 48),
    ammunitionBox: picture("rifle-range", 397, 82, 31, 21, 1868, 9),
    figures: {
      target: {
        poses: [
          [
            shared0,
          ],
          [
            shared0,
          ],
        ],
        fall: [
          [
            shared5,
            shared6,
            shared7,
          ],
          [
            shared5,
            shared6,
            shared7,
          ],
        ],
        rise: [
          picture("rifle-range", 397, 82, 35, 35, 1899, 9),
          picture("rifle-range", 397, 82, 35, 35, 1908, 11),
        ],
      },
      turner: {
        poses: [
          [
            shared0,
          ],
          [
            shared0,
          ],
        ],
        fall: [
          [
            shared8,
            shared9,
            shared8,
            shared10,
            shared8,
          ],
          [
            shared8,
            shared9,
            shared8,
            shared10,
            shared8,
          ],
        ],
        rise: [
          shared8,
          shared10,
        ],
      },
      duck: {
        poses: [
          [
            picture("rifle-range", 397, 82, 27, 23, 1968, 16),
          ],
          [
            picture("rifle-range", 397, 82, 27, 23, 1984, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 397, 82, 27, 23, 2000, 11),
            picture("rifle-range", 337, 233, 27, 23, 2011, 7),
            picture("rifle-range", 397, 82, 27, 23, 2018, 4),
          ],
          [
            picture("rifle-range", 397, 82, 27, 23, 2022, 11),
            picture("rifle-range", 337, 233, 27, 23, 2033, 7),
            picture("rifle-range", 587, 352, 27, 23, 2040, 4),
          ],
        ],
        rise: [
        ],
      },
      duckling: {
        poses: [
          [
            picture("rifle-range", 397, 82, 19, 17, 2044, 16),
          ],
          [
            picture("rifle-range", 397, 82, 19, 17, 2060, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 397, 82, 19, 17, 2076, 10),
            picture("rifle-range", 206, 355, 19, 17, 2086, 5),
            picture("rifle-range", 250, 352, 19, 17, 2091, 2),
          ],
          [
            picture("rifle-range", 397, 82, 19, 17, 2093, 10),
            picture("rifle-range", 214, 355, 19, 17, 2103, 5),
            picture("rifle-range", 267, 352, 19, 17, 2108, 2),
          ],
        ],
        rise: [
        ],
      },
      knight: {
        poses: [
          [
            picture("rifle-range", 203, 301, 27, 23, 2110, 17),
          ],
          [
            picture("rifle-range", 397, 82, 27, 23, 2127, 17),
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      pipe: {
        poses: [
          [
            shared11,
            shared12,
            shared13,
            shared14,
            shared15,
            shared16,
            shared17,
            shared18,
            shared19,
            shared20,
            shared21,
            shared22,
            shared23,
            shared24,
            shared25,
            shared26,
          ],
          [
            shared11,
            shared12,
            shared13,
            shared14,
            shared15,
            shared16,
            shared17,
            shared18,
            shared19,
            shared20,
            shared21,
            shared22,
            shared23,
            shared24,
            shared25,
            shared26,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      bell: {
        poses: [
          [
            shared27,
          ],
          [
            shared27,
          ],
        ],
        fall: [
          [
            shared28,
            shared29,
            shared28,
            shared29,
          ],
          [
            shared28,
            shared29,
            shared28,
            shared29,
          ],
        ],
        rise: [
        ],
      },
      gopher: {
        poses: [
          [
            shared30,
            shared31,
          ],
          [
            shared30,
            shared31,
          ],
        ],
        fall: [
          [
            shared32,
            shared32,
            shared32,
            shared33,
            shared34,
          ],
          [
            shared32,
            shared32,
            shared32,
            shared33,
            shared34,
          ],
        ],
        rise: [
          picture("rifle-range", 397, 82, 23, 29, 2478, 8),
          picture("rifle-range", 397, 82, 23, 29, 2486, 11),
        ],
      },
      bottle: {
        poses: [
          [
            shared35,
          ],
          [
            shared35,
          ],
        ],
        fall: [
          [
            shared36,
          ],
          [
            shared36,
          ],
        ],
        rise: [
          picture("rifle-range", 397, 82, 15, 29, 2513, 3),
          picture("rifle-range", 397, 82, 15, 29, 2516, 7),
        ],
      },
      hen: {
        poses: [
          [
            picture("rifle-range", 397, 82, 23, 27, 2523, 29),
            shared37,
          ],
          [
            picture("rifle-range", 397, 82, 23, 27, 2571, 29),
            shared38,
          ],
        ],
        fall: [
          [
            shared39,
            shared37,
            shared39,
            shared37,
            shared39,
          ],
          [
            shared40,
            shared38,
            shared40,
            shared38,
            shared40,
          ],
        ],
        rise: [
          picture("rifle-range", 397, 82, 23, 27, 2677, 11),
          picture("rifle-range", 397, 82, 23, 27, 2688, 15),
        ],
      },
      barrel: {
        poses: [
          [
            shared41,
          ],
          [
            shared41,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      bruno: {
        poses: [
          [
            shared42,
            shared43,
          ],
          [
            shared42,
            shared43,
          ],
        ],
        fall: [
          [
            shared44,
          ],
          [
            shared44,
          ],
        ],
        rise: [
        ],
      },
      thief: {
        poses: [
          [
            picture("rifle-range", 397, 82, 33, 27, 2802, 28),
            picture("rifle-range", 397, 82, 33, 27, 2830, 29),
            picture("rifle-range", 397, 82, 33, 27, 2859, 29),
            picture("rifle-range", 397, 82, 33, 27, 2888, 26),
          ],
          [
            picture("rifle-range", 397, 82, 33, 27, 2914, 31),
            picture("rifle-range", 397, 82, 33, 27, 2945, 28),
            picture("rifle-range", 397, 82, 33, 27, 2973, 28),
            picture("rifle-range", 397, 82, 33, 27, 3001, 28),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 603, 321, 33, 27, 3029, 28),
          ],
          [
            picture("rifle-range", 609, 321, 33, 27, 3057, 28),
          ],
        ],
        rise: [
        ],
      },
      bat: {
        poses: [
          [
            shared45,
            shared46,
            shared47,
            shared46,
          ],
          [
            shared45,
            shared46,
            shared47,
            shared46,
          ],
        ],
        fall: [
          [
            shared48,
          ],
          [
            shared48,
          ],
        ],
        rise: [
        ],
      },
      gem: {
        poses: [
          [
            shared49,
            shared50,
          ],
          [
            shared49,
            shared50,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
          picture("rifle-range", 397, 82, 17, 21, 3187, 6),
          picture("rifle-range", 397, 82, 17, 21, 3193, 10),
        ],
      },
      dynamite: {
        poses: [
          [
            shared51,
            shared52,
          ],
          [
            shared51,
            shared52,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      engine: {
        poses: [
          [
            picture("rifle-range", 495, 296, 35, 33, 3220, 25),
          ],
          [
            picture("rifle-range", 187, 321, 35, 33, 3245, 25),
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      goldCart: {
        poses: [
          [
            shared53,
          ],
          [
            shared53,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      emptyCart: {
        poses: [
          [
            shared54,
          ],
          [
            shared54,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      henCart: {
        poses: [
          [
            shared55,
          ],
          [
            shared55,
          ],
        ],
        fall: [
          [
            shared56,
          ],
          [
            shared56,
          ],
        ],
        rise: [
        ],
      },
      letter: {
        poses: [
          [
            shared57,
            shared58,
            shared59,
            shared60,
            shared61,
            shared62,
            shared63,
            shared64,
            shared65,
            shared66,
          ],
          [
            shared57,
            shared58,
            shared59,
            shared60,
            shared61,
            shared62,
            shared63,
            shared64,
            shared65,
            shared66,
          ],
        ],
        fall: [
          [
            shared67,
            shared68,
            shared69,
          ],
          [
            shared67,
            shared68,
            shared69,
          ],
        ],
        rise: [
        ],
      },
      balloon: {
        poses: [
          [
            shared70,
            shared71,
          ],
          [
            shared70,
            shared71,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      tusky: {
        poses: [
          [
            shared72,
          ],
          [
            shared72,
          ],
        ],
        fall: [
          [
            shared73,
          ],
          [
            shared73,
          ],
        ],
        rise: [
        ],
      },
    },
    turnerEdge: picture("rifle-range", 397, 82, 35, 35, 3491, 3),
    rounds: {
      live: picture("rifle-range", 288, 137, 5, 12, 3494, 3),
      spent: picture("rifle-range", 240, 172, 5, 12, 3497, 1),
    },
    sightLine: picture("rifle-range", 401, 85, 1, 136, 3498, 17),
    stars: {
      big: picture("rifle-range", 397, 82, 25, 23, 3515, 16),
      noBig: picture("rifle-range", 312, 146, 25, 23, 3531, 16),
      small: picture("rifle-range", 397, 99, 9, 9, 3547, 9),
      noSmall: picture("rifle-range", 312, 146, 9, 9, 3556, 9),
    },
    hearts: {
      big: picture("rifle-range", 326, 355, 23, 21, 3565, 15),
      noBig: picture("rifle-range", 334, 355, 23, 21, 3580, 15),
      small: picture("rifle-range", 294, 291, 7, 7, 3595, 5),
      noSmall: picture("rifle-range", 312, 146, 7, 7, 3600, 10),
    },
    bulb: picture("rifle-range", 359, 289, 8, 8, 3610, 1),
    laugh: [
      picture("rifle-range", 397, 82, 47, 41, 3611, 24),
      picture("rifle-range", 397, 82, 47, 41, 3635, 25),
    ],
    trophy: picture("rifle-range", 237, 101, 45, 46, 3660, 30),
    championPicture: picture("rifle-range", 192, 80, 120, 80, 3690, 1),
  },
});
