// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  backdrop: picture("rifle-range", 0, 0, 320, 222, 1, 1),
  rifle: picture("rifle-range", 85, 2, 11, 36, 2, 9),
  kick: [
    picture("rifle-range", 85, 2, 11, 36, 11, 8),
    picture("rifle-range", 85, 2, 11, 36, 19, 9),
    picture("rifle-range", 85, 2, 11, 36, 28, 9),
  ],
  flash: picture("rifle-range", 85, 19, 13, 9, 37, 13),
  bullet: picture("rifle-range", 414, 136, 5, 9, 50, 3),
  target: picture("rifle-range", 85, 2, 35, 35, 53, 19),
  hole: picture("rifle-range", 412, 114, 5, 5, 72, 5),
  puff: [
    picture("rifle-range", 149, 398, 23, 19, 77, 12),
    picture("rifle-range", 408, 352, 30, 25, 89, 16),
    picture("rifle-range", 259, 1, 32, 25, 105, 41),
    picture("rifle-range", 259, 1, 33, 26, 146, 28),
  ],
  bursts: {
    spark: [
      picture("rifle-range", 401, 106, 11, 11, 174, 4),
      picture("rifle-range", 273, 416, 17, 17, 178, 6),
      picture("rifle-range", 85, 19, 17, 17, 184, 4),
    ],
    dust: [
      picture("rifle-range", 368, 408, 9, 9, 188, 4),
      picture("rifle-range", 0, 65, 9, 9, 192, 9),
    ],
    white: [
      picture("rifle-range", 215, 273, 17, 17, 201, 6),
      picture("rifle-range", 215, 273, 25, 25, 207, 8),
      picture("rifle-range", 216, 273, 31, 31, 215, 8),
      picture("rifle-range", 85, 3, 33, 33, 223, 8),
    ],
    green: [
      picture("rifle-range", 470, 484, 17, 17, 231, 6),
      picture("rifle-range", 470, 484, 25, 25, 237, 8),
      picture("rifle-range", 354, 484, 31, 31, 245, 8),
      picture("rifle-range", 154, 243, 33, 33, 253, 8),
    ],
    aqua: [
      picture("rifle-range", 473, 484, 17, 17, 261, 6),
      picture("rifle-range", 473, 484, 25, 25, 267, 8),
      picture("rifle-range", 92, 496, 31, 31, 275, 8),
      picture("rifle-range", 412, 115, 33, 33, 283, 8),
    ],
    gold: [
      picture("rifle-range", 299, 187, 17, 17, 291, 6),
      picture("rifle-range", 299, 187, 25, 25, 297, 8),
      picture("rifle-range", 313, 186, 31, 31, 305, 8),
      picture("rifle-range", 85, 19, 33, 33, 313, 8),
    ],
    pink: [
      picture("rifle-range", 140, 225, 17, 17, 321, 6),
      picture("rifle-range", 140, 225, 25, 25, 327, 8),
      picture("rifle-range", 141, 225, 31, 31, 335, 8),
      picture("rifle-range", 387, 148, 33, 33, 343, 8),
    ],
    blast: [
      picture("rifle-range", 85, 19, 27, 27, 351, 28),
      picture("rifle-range", 0, 8, 47, 47, 379, 43),
      picture("rifle-range", 301, 181, 47, 47, 422, 60),
    ],
    peal: [
      picture("rifle-range", 85, 3, 25, 17, 482, 18),
      picture("rifle-range", 85, 3, 35, 17, 500, 10),
      picture("rifle-range", 85, 3, 43, 17, 510, 10),
    ],
    lostHelmet: [
      picture("rifle-range", 85, 2, 27, 35, 520, 7),
      picture("rifle-range", 85, 2, 27, 35, 527, 9),
      picture("rifle-range", 85, 2, 27, 35, 536, 11),
      picture("rifle-range", 85, 2, 27, 35, 547, 12),
    ],
  },
  points: {
    varmit: picture("rifle-range", 85, 2, 18, 14, 559, 11),
    white: picture("rifle-range", 238, 417, 18, 14, 570, 9),
    red: picture("rifle-range", 143, 419, 17, 14, 579, 11),
    yellow: picture("rifle-range", 93, 433, 17, 14, 590, 11),
    bullseye: picture("rifle-range", 441, 418, 84, 14, 601, 44),
  },
  tally: {
    bullet: picture("rifle-range", 475, 471, 4, 7, 645, 1),
    target: picture("rifle-range", 408, 472, 8, 7, 646, 1),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range", 85, 2, 44, 27, 647, 36),
        picture("rifle-range", 85, 2, 44, 27, 683, 32),
        picture("rifle-range", 85, 2, 44, 27, 715, 32),
        picture("rifle-range", 85, 2, 44, 27, 747, 33),
      ],
      [
        picture("rifle-range", 85, 2, 44, 27, 780, 36),
        picture("rifle-range", 85, 2, 44, 27, 816, 32),
        picture("rifle-range", 85, 2, 44, 27, 848, 32),
        picture("rifle-range", 85, 2, 44, 27, 880, 33),
      ],
    ],
    [
      [
        picture("rifle-range", 85, 2, 44, 27, 913, 36),
        picture("rifle-range", 85, 2, 44, 27, 949, 32),
        picture("rifle-range", 85, 2, 44, 27, 981, 32),
        picture("rifle-range", 85, 2, 44, 27, 1013, 33),
      ],
      [
        picture("rifle-range", 85, 2, 44, 27, 1046, 36),
        picture("rifle-range", 85, 2, 44, 27, 1082, 32),
        picture("rifle-range", 85, 2, 44, 27, 1114, 32),
        picture("rifle-range", 85, 2, 44, 27, 1146, 33),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range", 144, 268, 32, 22, 1179, 24),
        picture("rifle-range", 144, 268, 32, 22, 1203, 23),
        picture("rifle-range", 144, 268, 32, 22, 1226, 23),
        picture("rifle-range", 144, 268, 32, 22, 1249, 24),
      ],
      [
        picture("rifle-range", 85, 2, 32, 22, 1273, 24),
        picture("rifle-range", 85, 2, 32, 22, 1297, 23),
        picture("rifle-range", 85, 2, 32, 22, 1320, 23),
        picture("rifle-range", 85, 2, 32, 22, 1343, 23),
      ],
    ],
    [
      [
        picture("rifle-range", 144, 268, 32, 22, 1366, 24),
        picture("rifle-range", 144, 268, 32, 22, 1390, 23),
        picture("rifle-range", 144, 268, 32, 22, 1413, 23),
        picture("rifle-range", 144, 268, 32, 22, 1436, 24),
      ],
      [
        picture("rifle-range", 85, 2, 32, 22, 1460, 24),
        picture("rifle-range", 85, 2, 32, 22, 1484, 23),
        picture("rifle-range", 85, 2, 32, 22, 1507, 23),
        picture("rifle-range", 85, 2, 32, 22, 1530, 23),
      ],
    ],
  ],
  dazed: {
    big: [
      picture("rifle-range", 479, 464, 44, 33, 1553, 45),
      picture("rifle-range", 479, 464, 44, 33, 1598, 45),
      picture("rifle-range", 479, 464, 44, 33, 1553, 45),
      picture("rifle-range", 479, 464, 44, 33, 1598, 45),
      picture("rifle-range", 479, 464, 44, 33, 1553, 45),
      picture("rifle-range", 479, 464, 44, 33, 1598, 45),
    ],
    small: [
      picture("rifle-range", 479, 464, 32, 28, 1643, 35),
      picture("rifle-range", 479, 464, 32, 28, 1678, 35),
      picture("rifle-range", 479, 464, 32, 28, 1643, 35),
      picture("rifle-range", 479, 464, 32, 28, 1678, 35),
      picture("rifle-range", 479, 464, 32, 28, 1643, 35),
      picture("rifle-range", 479, 464, 32, 28, 1678, 35),
    ],
  },
  banner: picture("rifle-range", 240, 256, 176, 48, 1713, 1),
  icon: picture("rifle-range", 325, 352, 28, 28, 1714, 1),
  cover: picture("rifle-range", 352, 96, 120, 80, 1715, 1),
  medalPicture: picture("rifle-range", 352, 176, 120, 80, 1716, 1),
  missedPicture: picture("rifle-range", 0, 222, 120, 80, 1717, 1),
  gallery: {
    scenes: [
      {
        strips: [
          picture("rifle-range", 0, 302, 160, 48, 1718, 1),
          picture("rifle-range", 448, 0, 32, 96, 1719, 1),
          picture("rifle-range", 160, 352, 40, 42, 1720, 1),
        ],
        prop: picture("rifle-range", 455, 352, 23, 23, 1721, 22),
      },
      {
        strips: [
          picture("rifle-range", 160, 304, 160, 48, 1743, 1),
          picture("rifle-range", 320, 0, 64, 96, 1744, 1),
          picture("rifle-range", 200, 352, 40, 42, 1745, 1),
        ],
        prop: picture("rifle-range", 34, 26, 59, 38, 1746, 6),
      },
      {
        strips: [
          picture("rifle-range", 320, 304, 160, 48, 1752, 1),
          picture("rifle-range", 384, 0, 64, 96, 1753, 1),
          picture("rifle-range", 240, 352, 40, 42, 1754, 1),
        ],
        prop: picture("rifle-range", 263, 444, 47, 11, 1755, 1),
      },
      {
        strips: [
          picture("rifle-range", 0, 350, 160, 48, 1756, 1),
          picture("rifle-range", 320, 96, 32, 96, 1757, 1),
          picture("rifle-range", 280, 352, 40, 42, 1758, 1),
        ],
        prop: picture("rifle-range", 85, 7, 19, 19, 1759, 16),
      },
    ],
    wheels: {
      small: picture("rifle-range", 0, 212, 85, 85, 1775, 48),
      big: picture("rifle-range", 0, 212, 99, 99, 1823, 58),
    },
    ammunitionBox: picture("rifle-range", 85, 2, 31, 21, 1881, 9),
    figures: {
      target: {
        poses: [
          [
            picture("rifle-range", 85, 2, 35, 35, 53, 19),
          ],
          [
            picture("rifle-range", 85, 2, 35, 35, 53, 19),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 0, 212, 35, 35, 1890, 13),
            picture("rifle-range", 380, 554, 35, 35, 1903, 7),
            picture("rifle-range", 309, 485, 35, 35, 1910, 2),
          ],
          [
            picture("rifle-range", 0, 212, 35, 35, 1890, 13),
            picture("rifle-range", 380, 554, 35, 35, 1903, 7),
            picture("rifle-range", 309, 485, 35, 35, 1910, 2),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 35, 35, 1912, 9),
          picture("rifle-range", 85, 2, 35, 35, 1921, 11),
        ],
      },
      turner: {
        poses: [
          [
            picture("rifle-range", 85, 2, 35, 35, 53, 19),
          ],
          [
            picture("rifle-range", 85, 2, 35, 35, 53, 19),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 35, 35, 1932, 13),
            picture("rifle-range", 85, 2, 35, 35, 1945, 18),
            picture("rifle-range", 85, 2, 35, 35, 1932, 13),
            picture("rifle-range", 85, 2, 35, 35, 1963, 18),
            picture("rifle-range", 85, 2, 35, 35, 1932, 13),
          ],
          [
            picture("rifle-range", 85, 2, 35, 35, 1932, 13),
            picture("rifle-range", 85, 2, 35, 35, 1945, 18),
            picture("rifle-range", 85, 2, 35, 35, 1932, 13),
            picture("rifle-range", 85, 2, 35, 35, 1963, 18),
            picture("rifle-range", 85, 2, 35, 35, 1932, 13),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 35, 35, 1932, 13),
          picture("rifle-range", 85, 2, 35, 35, 1963, 18),
        ],
      },
      duck: {
        poses: [
          [
            picture("rifle-range", 85, 2, 27, 23, 1981, 16),
          ],
          [
            picture("rifle-range", 85, 2, 27, 23, 1997, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 27, 23, 2013, 11),
            picture("rifle-range", 456, 397, 27, 23, 2024, 7),
            picture("rifle-range", 85, 2, 27, 23, 2031, 4),
          ],
          [
            picture("rifle-range", 85, 2, 27, 23, 2035, 11),
            picture("rifle-range", 456, 397, 27, 23, 2046, 7),
            picture("rifle-range", 82, 557, 27, 23, 2053, 4),
          ],
        ],
        rise: [
        ],
      },
      duckling: {
        poses: [
          [
            picture("rifle-range", 85, 2, 19, 17, 2057, 16),
          ],
          [
            picture("rifle-range", 85, 2, 19, 17, 2073, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 19, 17, 2089, 10),
            picture("rifle-range", 41, 560, 19, 17, 2099, 5),
            picture("rifle-range", 250, 556, 19, 17, 2104, 2),
          ],
          [
            picture("rifle-range", 85, 2, 19, 17, 2106, 10),
            picture("rifle-range", 49, 560, 19, 17, 2116, 5),
            picture("rifle-range", 267, 556, 19, 17, 2121, 2),
          ],
        ],
        rise: [
        ],
      },
      knight: {
        poses: [
          [
            picture("rifle-range", 9, 485, 27, 23, 2123, 17),
          ],
          [
            picture("rifle-range", 85, 2, 27, 23, 2140, 17),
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
            picture("rifle-range", 63, 445, 25, 25, 2157, 6),
            picture("rifle-range", 85, 2, 25, 25, 2163, 13),
            picture("rifle-range", 85, 2, 25, 25, 2176, 19),
            picture("rifle-range", 85, 2, 25, 25, 2195, 15),
            picture("rifle-range", 85, 2, 25, 25, 2210, 8),
            picture("rifle-range", 0, 508, 25, 25, 2218, 12),
            picture("rifle-range", 163, 247, 25, 25, 2230, 18),
            picture("rifle-range", 428, 472, 25, 25, 2248, 15),
            picture("rifle-range", 428, 472, 25, 25, 2263, 8),
            picture("rifle-range", 143, 432, 25, 25, 2271, 12),
            picture("rifle-range", 85, 2, 25, 25, 2283, 17),
            picture("rifle-range", 85, 2, 25, 25, 2300, 16),
            picture("rifle-range", 85, 2, 25, 25, 2316, 9),
            picture("rifle-range", 85, 2, 25, 25, 2325, 12),
            picture("rifle-range", 85, 2, 25, 25, 2337, 17),
            picture("rifle-range", 85, 2, 25, 25, 2354, 16),
          ],
          [
            picture("rifle-range", 63, 445, 25, 25, 2157, 6),
            picture("rifle-range", 85, 2, 25, 25, 2163, 13),
            picture("rifle-range", 85, 2, 25, 25, 2176, 19),
            picture("rifle-range", 85, 2, 25, 25, 2195, 15),
            picture("rifle-range", 85, 2, 25, 25, 2210, 8),
            picture("rifle-range", 0, 508, 25, 25, 2218, 12),
            picture("rifle-range", 163, 247, 25, 25, 2230, 18),
            picture("rifle-range", 428, 472, 25, 25, 2248, 15),
            picture("rifle-range", 428, 472, 25, 25, 2263, 8),
            picture("rifle-range", 143, 432, 25, 25, 2271, 12),
            picture("rifle-range", 85, 2, 25, 25, 2283, 17),
            picture("rifle-range", 85, 2, 25, 25, 2300, 16),
            picture("rifle-range", 85, 2, 25, 25, 2316, 9),
            picture("rifle-range", 85, 2, 25, 25, 2325, 12),
            picture("rifle-range", 85, 2, 25, 25, 2337, 17),
            picture("rifle-range", 85, 2, 25, 25, 2354, 16),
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
            picture("rifle-range", 85, 2, 31, 31, 2370, 16),
          ],
          [
            picture("rifle-range", 85, 2, 31, 31, 2370, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 31, 31, 2386, 25),
            picture("rifle-range", 85, 2, 31, 31, 2411, 25),
            picture("rifle-range", 85, 2, 31, 31, 2386, 25),
            picture("rifle-range", 85, 2, 31, 31, 2411, 25),
          ],
          [
            picture("rifle-range", 85, 2, 31, 31, 2386, 25),
            picture("rifle-range", 85, 2, 31, 31, 2411, 25),
            picture("rifle-range", 85, 2, 31, 31, 2386, 25),
            picture("rifle-range", 85, 2, 31, 31, 2411, 25),
          ],
        ],
        rise: [
        ],
      },
      gopher: {
        poses: [
          [
            picture("rifle-range", 85, 2, 23, 29, 2436, 12),
            picture("rifle-range", 85, 2, 23, 29, 2448, 12),
          ],
          [
            picture("rifle-range", 85, 2, 23, 29, 2436, 12),
            picture("rifle-range", 85, 2, 23, 29, 2448, 12),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 23, 29, 2460, 12),
            picture("rifle-range", 85, 2, 23, 29, 2460, 12),
            picture("rifle-range", 85, 2, 23, 29, 2460, 12),
            picture("rifle-range", 85, 2, 23, 29, 2472, 11),
            picture("rifle-range", 85, 2, 23, 29, 2483, 8),
          ],
          [
            picture("rifle-range", 85, 2, 23, 29, 2460, 12),
            picture("rifle-range", 85, 2, 23, 29, 2460, 12),
            picture("rifle-range", 85, 2, 23, 29, 2460, 12),
            picture("rifle-range", 85, 2, 23, 29, 2472, 11),
            picture("rifle-range", 85, 2, 23, 29, 2483, 8),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 23, 29, 2491, 8),
          picture("rifle-range", 85, 2, 23, 29, 2499, 11),
        ],
      },
      bottle: {
        poses: [
          [
            picture("rifle-range", 85, 2, 15, 29, 2510, 8),
          ],
          [
            picture("rifle-range", 85, 2, 15, 29, 2510, 8),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 15, 29, 2518, 8),
          ],
          [
            picture("rifle-range", 85, 2, 15, 29, 2518, 8),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 15, 29, 2526, 3),
          picture("rifle-range", 85, 2, 15, 29, 2529, 7),
        ],
      },
      hen: {
        poses: [
          [
            picture("rifle-range", 85, 2, 23, 27, 2536, 29),
            picture("rifle-range", 85, 2, 23, 27, 2565, 19),
          ],
          [
            picture("rifle-range", 85, 2, 23, 27, 2584, 29),
            picture("rifle-range", 477, 352, 23, 27, 2613, 19),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 23, 27, 2632, 29),
            picture("rifle-range", 85, 2, 23, 27, 2565, 19),
            picture("rifle-range", 85, 2, 23, 27, 2632, 29),
            picture("rifle-range", 85, 2, 23, 27, 2565, 19),
            picture("rifle-range", 85, 2, 23, 27, 2632, 29),
          ],
          [
            picture("rifle-range", 85, 2, 23, 27, 2661, 29),
            picture("rifle-range", 477, 352, 23, 27, 2613, 19),
            picture("rifle-range", 85, 2, 23, 27, 2661, 29),
            picture("rifle-range", 477, 352, 23, 27, 2613, 19),
            picture("rifle-range", 85, 2, 23, 27, 2661, 29),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 23, 27, 2690, 11),
          picture("rifle-range", 85, 2, 23, 27, 2701, 15),
        ],
      },
      barrel: {
        poses: [
          [
            picture("rifle-range", 0, 212, 25, 25, 2716, 8),
          ],
          [
            picture("rifle-range", 0, 212, 25, 25, 2716, 8),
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
            picture("rifle-range", 85, 2, 47, 41, 2724, 24),
            picture("rifle-range", 85, 2, 47, 41, 2748, 25),
          ],
          [
            picture("rifle-range", 85, 2, 47, 41, 2724, 24),
            picture("rifle-range", 85, 2, 47, 41, 2748, 25),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 442, 151, 47, 41, 2773, 42),
          ],
          [
            picture("rifle-range", 442, 151, 47, 41, 2773, 42),
          ],
        ],
        rise: [
        ],
      },
      thief: {
        poses: [
          [
            picture("rifle-range", 85, 2, 33, 27, 2815, 28),
            picture("rifle-range", 85, 2, 33, 27, 2843, 29),
            picture("rifle-range", 85, 2, 33, 27, 2872, 29),
            picture("rifle-range", 85, 2, 33, 27, 2901, 26),
          ],
          [
            picture("rifle-range", 85, 2, 33, 27, 2927, 31),
            picture("rifle-range", 85, 2, 33, 27, 2958, 28),
            picture("rifle-range", 85, 2, 33, 27, 2986, 28),
            picture("rifle-range", 85, 2, 33, 27, 3014, 28),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 142, 508, 33, 27, 3042, 28),
          ],
          [
            picture("rifle-range", 148, 508, 33, 27, 3070, 28),
          ],
        ],
        rise: [
        ],
      },
      bat: {
        poses: [
          [
            picture("rifle-range", 85, 2, 27, 19, 3098, 23),
            picture("rifle-range", 85, 2, 27, 19, 3121, 13),
            picture("rifle-range", 85, 2, 27, 19, 3134, 21),
            picture("rifle-range", 85, 2, 27, 19, 3121, 13),
          ],
          [
            picture("rifle-range", 85, 2, 27, 19, 3098, 23),
            picture("rifle-range", 85, 2, 27, 19, 3121, 13),
            picture("rifle-range", 85, 2, 27, 19, 3134, 21),
            picture("rifle-range", 85, 2, 27, 19, 3121, 13),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 27, 19, 3155, 21),
          ],
          [
            picture("rifle-range", 85, 2, 27, 19, 3155, 21),
          ],
        ],
        rise: [
        ],
      },
      gem: {
        poses: [
          [
            picture("rifle-range", 85, 2, 17, 21, 3176, 12),
            picture("rifle-range", 85, 2, 17, 21, 3188, 12),
          ],
          [
            picture("rifle-range", 85, 2, 17, 21, 3176, 12),
            picture("rifle-range", 85, 2, 17, 21, 3188, 12),
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 17, 21, 3200, 6),
          picture("rifle-range", 85, 2, 17, 21, 3206, 10),
        ],
      },
      dynamite: {
        poses: [
          [
            picture("rifle-range", 85, 19, 23, 25, 3216, 8),
            picture("rifle-range", 0, 16, 23, 25, 3224, 9),
          ],
          [
            picture("rifle-range", 85, 19, 23, 25, 3216, 8),
            picture("rifle-range", 0, 16, 23, 25, 3224, 9),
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
            picture("rifle-range", 289, 472, 35, 33, 3233, 25),
          ],
          [
            picture("rifle-range", 41, 508, 35, 33, 3258, 25),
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
            picture("rifle-range", 85, 2, 33, 25, 3283, 19),
          ],
          [
            picture("rifle-range", 85, 2, 33, 25, 3283, 19),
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
            picture("rifle-range", 207, 455, 33, 25, 3302, 12),
          ],
          [
            picture("rifle-range", 207, 455, 33, 25, 3302, 12),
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
            picture("rifle-range", 85, 2, 33, 31, 3314, 28),
          ],
          [
            picture("rifle-range", 85, 2, 33, 31, 3314, 28),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 33, 31, 3342, 28),
          ],
          [
            picture("rifle-range", 85, 2, 33, 31, 3342, 28),
          ],
        ],
        rise: [
        ],
      },
      letter: {
        poses: [
          [
            picture("rifle-range", 0, 212, 23, 23, 3370, 3),
            picture("rifle-range", 404, 103, 23, 23, 3373, 3),
            picture("rifle-range", 0, 212, 23, 23, 3376, 3),
            picture("rifle-range", 404, 103, 23, 23, 3379, 3),
            picture("rifle-range", 0, 212, 23, 23, 3382, 3),
            picture("rifle-range", 404, 103, 23, 23, 3385, 3),
            picture("rifle-range", 0, 212, 23, 23, 3388, 3),
            picture("rifle-range", 404, 103, 23, 23, 3391, 3),
            picture("rifle-range", 0, 212, 23, 23, 3394, 3),
            picture("rifle-range", 404, 103, 23, 23, 3397, 3),
          ],
          [
            picture("rifle-range", 0, 212, 23, 23, 3370, 3),
            picture("rifle-range", 404, 103, 23, 23, 3373, 3),
            picture("rifle-range", 0, 212, 23, 23, 3376, 3),
            picture("rifle-range", 404, 103, 23, 23, 3379, 3),
            picture("rifle-range", 0, 212, 23, 23, 3382, 3),
            picture("rifle-range", 404, 103, 23, 23, 3385, 3),
            picture("rifle-range", 0, 212, 23, 23, 3388, 3),
            picture("rifle-range", 404, 103, 23, 23, 3391, 3),
            picture("rifle-range", 0, 212, 23, 23, 3394, 3),
            picture("rifle-range", 404, 103, 23, 23, 3397, 3),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 243, 416, 23, 23, 3400, 1),
            picture("rifle-range", 243, 423, 23, 23, 3401, 1),
            picture("rifle-range", 285, 517, 23, 23, 3402, 1),
          ],
          [
            picture("rifle-range", 243, 416, 23, 23, 3400, 1),
            picture("rifle-range", 243, 423, 23, 23, 3401, 1),
            picture("rifle-range", 285, 517, 23, 23, 3402, 1),
          ],
        ],
        rise: [
        ],
      },
      balloon: {
        poses: [
          [
            picture("rifle-range", 85, 2, 21, 27, 3403, 16),
            picture("rifle-range", 85, 2, 21, 27, 3419, 16),
          ],
          [
            picture("rifle-range", 85, 2, 21, 27, 3403, 16),
            picture("rifle-range", 85, 2, 21, 27, 3419, 16),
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
            picture("rifle-range", 108, 2, 43, 55, 3435, 34),
          ],
          [
            picture("rifle-range", 108, 2, 43, 55, 3435, 34),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 108, 2, 43, 55, 3469, 35),
          ],
          [
            picture("rifle-range", 108, 2, 43, 55, 3469, 35),
          ],
        ],
        rise: [
        ],
      },
    },
    turnerEdge: picture("rifle-range", 85, 2, 35, 35, 3504, 3),
    rounds: {
      live: picture("rifle-range", 216, 279, 5, 12, 3507, 3),
      spent: picture("rifle-range", 240, 364, 5, 12, 3510, 1),
    },
    sightLine: picture("rifle-range", 89, 5, 1, 136, 3511, 17),
    stars: {
      big: picture("rifle-range", 85, 2, 25, 23, 3528, 16),
      noBig: picture("rifle-range", 0, 66, 25, 23, 3544, 16),
      small: picture("rifle-range", 85, 19, 9, 9, 3560, 9),
      noSmall: picture("rifle-range", 0, 66, 9, 9, 3569, 9),
    },
    bulb: picture("rifle-range", 329, 464, 8, 8, 3578, 1),
    laugh: [
      picture("rifle-range", 85, 2, 47, 41, 3579, 24),
      picture("rifle-range", 85, 2, 47, 41, 3603, 25),
    ],
    trophy: picture("rifle-range", 165, 243, 45, 46, 3628, 30),
    championPicture: picture("rifle-range", 120, 222, 120, 80, 3658, 1),
  },
});
