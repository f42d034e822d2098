// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

const shared0 = picture("rifle-range", 251, 3, 35, 35, 91, 19);
const shared1 = picture("rifle-range", 242, 401, 44, 33, 1611, 45);
const shared2 = picture("rifle-range", 242, 401, 44, 33, 1656, 45);
const shared3 = picture("rifle-range", 242, 401, 32, 28, 1701, 35);
const shared4 = picture("rifle-range", 242, 401, 32, 28, 1736, 35);
const shared5 = picture("rifle-range", 192, 80, 35, 35, 1890, 13);
const shared6 = picture("rifle-range", 288, 482, 35, 35, 1903, 7);
const shared7 = picture("rifle-range", 401, 414, 35, 35, 1910, 2);
const shared8 = picture("rifle-range", 251, 3, 35, 35, 1932, 13);
const shared9 = picture("rifle-range", 289, 60, 35, 35, 1945, 18);
const shared10 = picture("rifle-range", 289, 60, 35, 35, 1963, 18);
const shared11 = picture("rifle-range", 121, 374, 25, 25, 2157, 6);
const shared12 = picture("rifle-range", 251, 3, 25, 25, 2163, 13);
const shared13 = picture("rifle-range", 251, 3, 25, 25, 2176, 19);
const shared14 = picture("rifle-range", 251, 3, 25, 25, 2195, 15);
const shared15 = picture("rifle-range", 289, 60, 25, 25, 2210, 8);
const shared16 = picture("rifle-range", 20, 438, 25, 25, 2218, 12);
const shared17 = picture("rifle-range", 355, 105, 25, 25, 2230, 18);
const shared18 = picture("rifle-range", 421, 401, 25, 25, 2248, 15);
const shared19 = picture("rifle-range", 421, 401, 25, 25, 2263, 8);
const shared20 = picture("rifle-range", 430, 256, 25, 25, 2271, 12);
const shared21 = picture("rifle-range", 251, 3, 25, 25, 2283, 17);
const shared22 = picture("rifle-range", 251, 3, 25, 25, 2300, 16);
const shared23 = picture("rifle-range", 209, 66, 25, 25, 2316, 9);
const shared24 = picture("rifle-range", 251, 3, 25, 25, 2325, 12);
const shared25 = picture("rifle-range", 251, 3, 25, 25, 2337, 17);
const shared26 = picture("rifle-range", 251, 3, 25, 25, 2354, 16);
const shared27 = picture("rifle-range", 251, 3, 31, 31, 2370, 16);
const shared28 = picture("rifle-range", 251, 3, 31, 31, 2386, 25);
const shared29 = picture("rifle-range", 251, 3, 31, 31, 2411, 25);
const shared30 = picture("rifle-range", 251, 3, 23, 29, 2436, 12);
const shared31 = picture("rifle-range", 251, 3, 23, 29, 2448, 12);
const shared32 = picture("rifle-range", 251, 3, 23, 29, 2460, 12);
const shared33 = picture("rifle-range", 251, 3, 23, 29, 2472, 11);
const shared34 = picture("rifle-range", 251, 3, 23, 29, 2483, 8);
const shared35 = picture("rifle-range", 251, 3, 15, 29, 2510, 8);
const shared36 = picture("rifle-range", 251, 3, 15, 29, 2518, 8);
const shared37 = picture("rifle-range", 251, 3, 23, 27, 2565, 19);
const shared38 = picture("rifle-range", 431, 183, 23, 27, 2613, 19);
const shared39 = picture("rifle-range", 251, 3, 23, 27, 2632, 29);
const shared40 = picture("rifle-range", 251, 3, 23, 27, 2661, 29);
const shared41 = picture("rifle-range", 192, 80, 25, 25, 2716, 8);
const shared42 = picture("rifle-range", 251, 3, 47, 41, 2724, 24);
const shared43 = picture("rifle-range", 251, 3, 47, 41, 2748, 25);
const shared44 = picture("rifle-range", 282, 55, 47, 41, 2773, 42);
const shared45 = picture("rifle-range", 251, 3, 27, 19, 3098, 23);
const shared46 = picture("rifle-range", 251, 3, 27, 19, 3121, 13);
const shared47 = picture("rifle-range", 251, 3, 27, 19, 3134, 21);
const shared48 = picture("rifle-range", 251, 3, 27, 19, 3155, 21);
const shared49 = picture("rifle-range", 251, 3, 17, 21, 3176, 12);
const shared50 = picture("rifle-range", 251, 3, 17, 21, 3188, 12);
const shared51 = picture("rifle-range", 252, 13, 23, 25, 3216, 8);
const shared52 = picture("rifle-range", 192, 24, 23, 25, 3224, 9);
const shared53 = picture("rifle-range", 251, 3, 33, 25, 3283, 19);
const shared54 = picture("rifle-range", 161, 384, 33, 25, 3302, 12);
const shared55 = picture("rifle-range", 251, 3, 33, 31, 3314, 28);
const shared56 = picture("rifle-range", 251, 3, 33, 31, 3342, 28);
const shared57 = picture("rifle-range", 192, 80, 23, 23, 3370, 3);
const shared58 = picture("rifle-range", 244, 7, 23, 23, 3373, 3);
const shared59 = picture("rifle-range", 192, 80, 23, 23, 3376, 3);
const shared60 = picture("rifle-range", 244, 7, 23, 23, 3379, 3);
const shared61 = picture("rifle-range", 192, 80, 23, 23, 3382, 3);
const shared62 = picture("rifle-range", 244, 7, 23, 23, 3385, 3);
const shared63 = picture("rifle-range", 192, 80, 23, 23, 3388, 3);
const shared64 = picture("rifle-range", 244, 7, 23, 23, 3391, 3);
const shared65 = picture("rifle-range", 192, 80, 23, 23, 3394, 3);
const shared66 = picture("rifle-range", 244, 7, 23, 23, 3397, 3);
const shared67 = picture("rifle-range", 276, 330, 23, 23, 3400, 1);
const shared68 = picture("rifle-range", 276, 337, 23, 23, 3401, 1);
const shared69 = picture("rifle-range", 342, 447, 23, 23, 3402, 1);
const shared70 = picture("rifle-range", 251, 3, 21, 27, 3403, 16);
const shared71 = picture("rifle-range", 251, 3, 21, 27, 3419, 16);
const shared72 = picture("rifle-range", 209, 66, 43, 55, 3435, 34);
const shared73 = picture("rifle-range", 209, 66, 43, 55, 3469, 35);

/** Where each picture lies on its sheet. */
export const ART = frozen({
  range: {
    header: picture("rifle-range", 0, 304, 320, 26, 1, 1),
    bank: picture("rifle-range", 176, 160, 160, 48, 2, 1),
    sand: picture("rifle-range", 0, 96, 124, 61, 3, 1),
    boards: picture("rifle-range", 348, 270, 40, 26, 4, 1),
    bigCactus: picture("rifle-range", 423, 185, 24, 30, 5, 10),
    cactus: picture("rifle-range", 301, 32, 12, 15, 15, 10),
    skull: picture("rifle-range", 253, 42, 9, 7, 25, 7),
    rock: picture("rifle-range", 193, 42, 10, 5, 32, 5),
    hayBale: picture("rifle-range", 2, 159, 28, 16, 37, 3),
  },
  rifle: picture("rifle-range", 251, 3, 11, 36, 40, 9),
  kick: [
    picture("rifle-range", 251, 3, 11, 36, 49, 8),
    picture("rifle-range", 251, 3, 11, 36, 57, 9),
    picture("rifle-range", 251, 3, 11, 36, 66, 9),
  ],
  flash: picture("rifle-range", 252, 13, 13, 9, 75, 13),
  bullet: picture("rifle-range", 254, 40, 5, 9, 88, 3),
  target: shared0,
  hole: picture("rifle-range", 252, 18, 5, 5, 110, 5),
  puff: [
    picture("rifle-range", 124, 330, 23, 19, 115, 12),
    picture("rifle-range", 421, 160, 30, 25, 127, 16),
    picture("rifle-range", 300, 46, 32, 25, 143, 41),
    picture("rifle-range", 300, 46, 33, 26, 184, 28),
  ],
  bursts: {
    spark: [
      picture("rifle-range", 241, 10, 11, 11, 212, 4),
      picture("rifle-range", 431, 202, 17, 17, 216, 6),
      picture("rifle-range", 252, 13, 17, 17, 222, 4),
    ],
    dust: [
      picture("rifle-range", 120, 337, 9, 9, 226, 4),
      picture("rifle-range", 279, 64, 9, 9, 230, 9),
    ],
    white: [
      picture("rifle-range", 407, 131, 21, 21, 239, 10),
      picture("rifle-range", 407, 131, 29, 29, 249, 8),
      picture("rifle-range", 408, 131, 35, 35, 257, 8),
      picture("rifle-range", 251, 4, 37, 37, 265, 8),
    ],
    green: [
      picture("rifle-range", 286, 440, 21, 21, 273, 10),
      picture("rifle-range", 286, 440, 29, 29, 283, 8),
      picture("rifle-range", 287, 440, 35, 35, 291, 8),
      picture("rifle-range", 346, 101, 37, 37, 299, 8),
    ],
    aqua: [
      picture("rifle-range", 289, 440, 21, 21, 307, 10),
      picture("rifle-range", 289, 440, 29, 29, 317, 8),
      picture("rifle-range", 339, 425, 35, 35, 325, 8),
      picture("rifle-range", 252, 19, 37, 37, 333, 8),
    ],
    gold: [
      picture("rifle-range", 389, 30, 21, 21, 341, 10),
      picture("rifle-range", 389, 30, 29, 29, 351, 8),
      picture("rifle-range", 400, 29, 35, 35, 359, 8),
      picture("rifle-range", 252, 13, 37, 37, 367, 8),
    ],
    pink: [
      picture("rifle-range", 334, 83, 21, 21, 375, 10),
      picture("rifle-range", 334, 83, 29, 29, 385, 8),
      picture("rifle-range", 335, 83, 35, 35, 393, 8),
      picture("rifle-range", 227, 52, 37, 37, 401, 8),
    ],
    blast: [
      picture("rifle-range", 252, 13, 27, 27, 409, 28),
      picture("rifle-range", 251, 8, 47, 47, 437, 43),
      picture("rifle-range", 254, 46, 47, 47, 480, 60),
    ],
    peal: [
      picture("rifle-range", 251, 4, 25, 17, 540, 18),
      picture("rifle-range", 251, 4, 35, 17, 558, 10),
      picture("rifle-range", 251, 4, 43, 17, 568, 10),
    ],
    lostHelmet: [
      picture("rifle-range", 251, 3, 27, 35, 578, 7),
      picture("rifle-range", 251, 3, 27, 35, 585, 9),
      picture("rifle-range", 251, 3, 27, 35, 594, 11),
      picture("rifle-range", 251, 3, 27, 35, 605, 12),
    ],
  },
  points: {
    varmit: picture("rifle-range", 251, 3, 18, 14, 617, 11),
    white: picture("rifle-range", 6, 351, 18, 14, 628, 9),
    red: picture("rifle-range", 97, 351, 17, 14, 637, 11),
    yellow: picture("rifle-range", 111, 363, 17, 14, 648, 11),
    bullseye: picture("rifle-range", 235, 347, 84, 14, 659, 44),
  },
  tally: {
    bullet: picture("rifle-range", 238, 401, 4, 7, 703, 1),
    target: picture("rifle-range", 410, 401, 8, 7, 704, 1),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range", 251, 3, 44, 27, 705, 36),
        picture("rifle-range", 251, 3, 44, 27, 741, 32),
        picture("rifle-range", 251, 3, 44, 27, 773, 32),
        picture("rifle-range", 251, 3, 44, 27, 805, 33),
      ],
      [
        picture("rifle-range", 251, 3, 44, 27, 838, 36),
        picture("rifle-range", 251, 3, 44, 27, 874, 32),
        picture("rifle-range", 251, 3, 44, 27, 906, 32),
        picture("rifle-range", 251, 3, 44, 27, 938, 33),
      ],
    ],
    [
      [
        picture("rifle-range", 251, 3, 44, 27, 971, 36),
        picture("rifle-range", 251, 3, 44, 27, 1007, 32),
        picture("rifle-range", 251, 3, 44, 27, 1039, 32),
        picture("rifle-range", 251, 3, 44, 27, 1071, 33),
      ],
      [
        picture("rifle-range", 251, 3, 44, 27, 1104, 36),
        picture("rifle-range", 251, 3, 44, 27, 1140, 32),
        picture("rifle-range", 251, 3, 44, 27, 1172, 32),
        picture("rifle-range", 251, 3, 44, 27, 1204, 33),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range", 336, 126, 32, 22, 1237, 24),
        picture("rifle-range", 336, 126, 32, 22, 1261, 23),
        picture("rifle-range", 336, 126, 32, 22, 1284, 23),
        picture("rifle-range", 336, 126, 32, 22, 1307, 24),
      ],
      [
        picture("rifle-range", 251, 3, 32, 22, 1331, 24),
        picture("rifle-range", 251, 3, 32, 22, 1355, 23),
        picture("rifle-range", 251, 3, 32, 22, 1378, 23),
        picture("rifle-range", 251, 3, 32, 22, 1401, 23),
      ],
    ],
    [
      [
        picture("rifle-range", 336, 126, 32, 22, 1424, 24),
        picture("rifle-range", 336, 126, 32, 22, 1448, 23),
        picture("rifle-range", 336, 126, 32, 22, 1471, 23),
        picture("rifle-range", 336, 126, 32, 22, 1494, 24),
      ],
      [
        picture("rifle-range", 251, 3, 32, 22, 1518, 24),
        picture("rifle-range", 251, 3, 32, 22, 1542, 23),
        picture("rifle-range", 251, 3, 32, 22, 1565, 23),
        picture("rifle-range", 251, 3, 32, 22, 1588, 23),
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
  banner: picture("rifle-range", 0, 157, 176, 48, 1771, 1),
  icon: picture("rifle-range", 320, 244, 28, 28, 1772, 1),
  cover: picture("rifle-range", 192, 0, 120, 80, 1773, 1),
  medalPicture: picture("rifle-range", 312, 0, 120, 80, 1774, 1),
  missedPicture: picture("rifle-range", 192, 80, 120, 80, 1775, 1),
  gallery: {
    scenes: [
      {
        strips: [
          picture("rifle-range", 0, 205, 160, 48, 1776, 1),
          picture("rifle-range", 128, 0, 32, 96, 1777, 1),
          picture("rifle-range", 336, 160, 40, 42, 1778, 1),
        ],
        prop: picture("rifle-range", 429, 160, 23, 23, 1779, 22),
      },
      {
        strips: [
          picture("rifle-range", 160, 208, 160, 48, 1801, 1),
          picture("rifle-range", 0, 0, 64, 96, 1802, 1),
          picture("rifle-range", 376, 160, 40, 42, 1803, 1),
        ],
        prop: picture("rifle-range", 192, 0, 59, 38, 1804, 6),
      },
      {
        strips: [
          picture("rifle-range", 0, 253, 160, 48, 1810, 1),
          picture("rifle-range", 64, 0, 64, 96, 1811, 1),
          picture("rifle-range", 336, 202, 40, 42, 1812, 1),
        ],
        prop: picture("rifle-range", 378, 363, 47, 11, 1813, 1),
      },
      {
        strips: [
          picture("rifle-range", 160, 256, 160, 48, 1814, 1),
          picture("rifle-range", 160, 0, 32, 96, 1815, 1),
          picture("rifle-range", 376, 202, 40, 42, 1816, 1),
        ],
        prop: picture("rifle-range", 289, 86, 19, 19, 1817, 16),
      },
    ],
    wheel: picture("rifle-range", 192, 80, 85, 85, 1833, 48),
    ammunitionBox: picture("rifle-range", 251, 3, 31, 21, 1881, 9),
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
          picture("rifle-range", 251, 3, 35, 35, 1912, 9),
          picture("rifle-range", 251, 3, 35, 35, 1921, 11),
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
            picture("rifle-range", 251, 3, 27, 23, 1981, 16),
          ],
          [
            picture("rifle-range", 251, 3, 27, 23, 1997, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 289, 60, 27, 23, 2013, 11),
            picture("rifle-range", 409, 308, 27, 23, 2024, 7),
            picture("rifle-range", 251, 3, 27, 23, 2031, 4),
          ],
          [
            picture("rifle-range", 289, 60, 27, 23, 2035, 11),
            picture("rifle-range", 409, 308, 27, 23, 2046, 7),
            picture("rifle-range", 133, 485, 27, 23, 2053, 4),
          ],
        ],
        rise: [
        ],
      },
      duckling: {
        poses: [
          [
            picture("rifle-range", 251, 3, 19, 17, 2057, 16),
          ],
          [
            picture("rifle-range", 251, 3, 19, 17, 2073, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 251, 3, 19, 17, 2089, 10),
            picture("rifle-range", 236, 488, 19, 17, 2099, 5),
            picture("rifle-range", 250, 484, 19, 17, 2104, 2),
          ],
          [
            picture("rifle-range", 251, 3, 19, 17, 2106, 10),
            picture("rifle-range", 244, 488, 19, 17, 2116, 5),
            picture("rifle-range", 267, 484, 19, 17, 2121, 2),
          ],
        ],
        rise: [
        ],
      },
      knight: {
        poses: [
          [
            picture("rifle-range", 51, 414, 27, 23, 2123, 17),
          ],
          [
            picture("rifle-range", 251, 3, 27, 23, 2140, 17),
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
          picture("rifle-range", 251, 3, 23, 29, 2491, 8),
          picture("rifle-range", 251, 3, 23, 29, 2499, 11),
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
          picture("rifle-range", 251, 3, 15, 29, 2526, 3),
          picture("rifle-range", 251, 3, 15, 29, 2529, 7),
        ],
      },
      hen: {
        poses: [
          [
            picture("rifle-range", 251, 3, 23, 27, 2536, 29),
            shared37,
          ],
          [
            picture("rifle-range", 251, 3, 23, 27, 2584, 29),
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
          picture("rifle-range", 251, 3, 23, 27, 2690, 11),
          picture("rifle-range", 251, 3, 23, 27, 2701, 15),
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
            picture("rifle-range", 251, 3, 33, 27, 2815, 28),
            picture("rifle-range", 251, 3, 33, 27, 2843, 29),
            picture("rifle-range", 251, 3, 33, 27, 2872, 29),
            picture("rifle-range", 251, 3, 33, 27, 2901, 26),
          ],
          [
            picture("rifle-range", 251, 3, 33, 27, 2927, 31),
            picture("rifle-range", 251, 3, 33, 27, 2958, 28),
            picture("rifle-range", 251, 3, 33, 27, 2986, 28),
            picture("rifle-range", 251, 3, 33, 27, 3014, 28),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 115, 441, 33, 27, 3042, 28),
          ],
          [
            picture("rifle-range", 121, 441, 33, 27, 3070, 28),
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
          picture("rifle-range", 251, 3, 17, 21, 3200, 6),
          picture("rifle-range", 251, 3, 17, 21, 3206, 10),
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
            picture("rifle-range", 168, 401, 35, 33, 3233, 25),
          ],
          [
            picture("rifle-range", 425, 437, 35, 33, 3258, 25),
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
    turnerEdge: picture("rifle-range", 251, 3, 35, 35, 3504, 3),
    rounds: {
      live: picture("rifle-range", 408, 137, 5, 12, 3507, 3),
      spent: picture("rifle-range", 336, 214, 5, 12, 3510, 1),
    },
    sightLine: picture("rifle-range", 238, 22, 1, 136, 3511, 17),
    stars: {
      big: picture("rifle-range", 251, 3, 25, 23, 3528, 16),
      noBig: picture("rifle-range", 282, 56, 25, 23, 3544, 16),
      small: picture("rifle-range", 252, 13, 9, 9, 3560, 9),
      noSmall: picture("rifle-range", 282, 56, 9, 9, 3569, 9),
    },
    bulb: picture("rifle-range", 216, 393, 8, 8, 3578, 1),
    laugh: [
      picture("rifle-range", 251, 3, 47, 41, 3579, 24),
      picture("rifle-range", 251, 3, 47, 41, 3603, 25),
    ],
    trophy: picture("rifle-range", 357, 101, 45, 46, 3628, 30),
    championPicture: picture("rifle-range", 312, 80, 120, 80, 3658, 1),
  },
});
