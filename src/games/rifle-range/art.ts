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
    picture("rifle-range", 470, 396, 23, 19, 77, 12),
    picture("rifle-range", 408, 352, 30, 25, 89, 16),
    picture("rifle-range", 259, 1, 32, 25, 105, 41),
    picture("rifle-range", 259, 1, 33, 26, 146, 28),
  ],
  bursts: {
    spark: [
      picture("rifle-range", 401, 106, 11, 11, 174, 4),
      picture("rifle-range", 479, 371, 17, 17, 178, 6),
      picture("rifle-range", 85, 19, 17, 17, 184, 4),
    ],
    dust: [
      picture("rifle-range", 40, 405, 9, 9, 188, 4),
      picture("rifle-range", 0, 65, 9, 9, 192, 9),
    ],
    white: [
      picture("rifle-range", 215, 273, 21, 21, 201, 10),
      picture("rifle-range", 215, 273, 29, 29, 211, 8),
      picture("rifle-range", 216, 273, 35, 35, 219, 8),
      picture("rifle-range", 85, 3, 37, 37, 227, 8),
    ],
    green: [
      picture("rifle-range", 110, 496, 21, 21, 235, 10),
      picture("rifle-range", 110, 496, 29, 29, 245, 8),
      picture("rifle-range", 111, 496, 35, 35, 253, 8),
      picture("rifle-range", 154, 243, 37, 37, 261, 8),
    ],
    aqua: [
      picture("rifle-range", 113, 496, 21, 21, 269, 10),
      picture("rifle-range", 113, 496, 29, 29, 279, 8),
      picture("rifle-range", 133, 484, 35, 35, 287, 8),
      picture("rifle-range", 412, 115, 37, 37, 295, 8),
    ],
    gold: [
      picture("rifle-range", 299, 187, 21, 21, 303, 10),
      picture("rifle-range", 299, 187, 29, 29, 313, 8),
      picture("rifle-range", 313, 186, 35, 35, 321, 8),
      picture("rifle-range", 85, 19, 37, 37, 329, 8),
    ],
    pink: [
      picture("rifle-range", 142, 225, 21, 21, 337, 10),
      picture("rifle-range", 142, 225, 29, 29, 347, 8),
      picture("rifle-range", 143, 225, 35, 35, 355, 8),
      picture("rifle-range", 387, 148, 37, 37, 363, 8),
    ],
    blast: [
      picture("rifle-range", 85, 19, 27, 27, 371, 28),
      picture("rifle-range", 0, 8, 47, 47, 399, 43),
      picture("rifle-range", 301, 181, 47, 47, 442, 60),
    ],
    peal: [
      picture("rifle-range", 85, 3, 25, 17, 502, 18),
      picture("rifle-range", 85, 3, 35, 17, 520, 10),
      picture("rifle-range", 85, 3, 43, 17, 530, 10),
    ],
    lostHelmet: [
      picture("rifle-range", 85, 2, 27, 35, 540, 7),
      picture("rifle-range", 85, 2, 27, 35, 547, 9),
      picture("rifle-range", 85, 2, 27, 35, 556, 11),
      picture("rifle-range", 85, 2, 27, 35, 567, 12),
    ],
  },
  points: {
    varmit: picture("rifle-range", 85, 2, 18, 14, 579, 11),
    white: picture("rifle-range", 310, 415, 18, 14, 590, 9),
    red: picture("rifle-range", 183, 429, 17, 14, 599, 11),
    yellow: picture("rifle-range", 273, 429, 17, 14, 610, 11),
    bullseye: picture("rifle-range", 298, 415, 84, 14, 621, 44),
  },
  tally: {
    bullet: picture("rifle-range", 203, 466, 4, 7, 665, 1),
    target: picture("rifle-range", 472, 459, 8, 7, 666, 1),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range", 85, 2, 44, 27, 667, 36),
        picture("rifle-range", 85, 2, 44, 27, 703, 32),
        picture("rifle-range", 85, 2, 44, 27, 735, 32),
        picture("rifle-range", 85, 2, 44, 27, 767, 33),
      ],
      [
        picture("rifle-range", 85, 2, 44, 27, 800, 36),
        picture("rifle-range", 85, 2, 44, 27, 836, 32),
        picture("rifle-range", 85, 2, 44, 27, 868, 32),
        picture("rifle-range", 85, 2, 44, 27, 900, 33),
      ],
    ],
    [
      [
        picture("rifle-range", 85, 2, 44, 27, 933, 36),
        picture("rifle-range", 85, 2, 44, 27, 969, 32),
        picture("rifle-range", 85, 2, 44, 27, 1001, 32),
        picture("rifle-range", 85, 2, 44, 27, 1033, 33),
      ],
      [
        picture("rifle-range", 85, 2, 44, 27, 1066, 36),
        picture("rifle-range", 85, 2, 44, 27, 1102, 32),
        picture("rifle-range", 85, 2, 44, 27, 1134, 32),
        picture("rifle-range", 85, 2, 44, 27, 1166, 33),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range", 144, 268, 32, 22, 1199, 24),
        picture("rifle-range", 144, 268, 32, 22, 1223, 23),
        picture("rifle-range", 144, 268, 32, 22, 1246, 23),
        picture("rifle-range", 144, 268, 32, 22, 1269, 24),
      ],
      [
        picture("rifle-range", 85, 2, 32, 22, 1293, 24),
        picture("rifle-range", 85, 2, 32, 22, 1317, 23),
        picture("rifle-range", 85, 2, 32, 22, 1340, 23),
        picture("rifle-range", 85, 2, 32, 22, 1363, 23),
      ],
    ],
    [
      [
        picture("rifle-range", 144, 268, 32, 22, 1386, 24),
        picture("rifle-range", 144, 268, 32, 22, 1410, 23),
        picture("rifle-range", 144, 268, 32, 22, 1433, 23),
        picture("rifle-range", 144, 268, 32, 22, 1456, 24),
      ],
      [
        picture("rifle-range", 85, 2, 32, 22, 1480, 24),
        picture("rifle-range", 85, 2, 32, 22, 1504, 23),
        picture("rifle-range", 85, 2, 32, 22, 1527, 23),
        picture("rifle-range", 85, 2, 32, 22, 1550, 23),
      ],
    ],
  ],
  dazed: {
    big: [
      picture("rifle-range", 50, 460, 44, 33, 1573, 45),
      picture("rifle-range", 50, 460, 44, 33, 1618, 45),
      picture("rifle-range", 50, 460, 44, 33, 1573, 45),
      picture("rifle-range", 50, 460, 44, 33, 1618, 45),
      picture("rifle-range", 50, 460, 44, 33, 1573, 45),
      picture("rifle-range", 50, 460, 44, 33, 1618, 45),
    ],
    small: [
      picture("rifle-range", 50, 460, 32, 28, 1663, 35),
      picture("rifle-range", 50, 460, 32, 28, 1698, 35),
      picture("rifle-range", 50, 460, 32, 28, 1663, 35),
      picture("rifle-range", 50, 460, 32, 28, 1698, 35),
      picture("rifle-range", 50, 460, 32, 28, 1663, 35),
      picture("rifle-range", 50, 460, 32, 28, 1698, 35),
    ],
  },
  banner: picture("rifle-range", 240, 256, 176, 48, 1733, 1),
  icon: picture("rifle-range", 325, 352, 28, 28, 1734, 1),
  cover: picture("rifle-range", 352, 96, 120, 80, 1735, 1),
  medalPicture: picture("rifle-range", 352, 176, 120, 80, 1736, 1),
  missedPicture: picture("rifle-range", 0, 222, 120, 80, 1737, 1),
  gallery: {
    scenes: [
      {
        strips: [
          picture("rifle-range", 0, 302, 160, 48, 1738, 1),
          picture("rifle-range", 448, 0, 32, 96, 1739, 1),
          picture("rifle-range", 160, 352, 40, 42, 1740, 1),
        ],
        prop: picture("rifle-range", 441, 352, 23, 23, 1741, 22),
      },
      {
        strips: [
          picture("rifle-range", 160, 304, 160, 48, 1763, 1),
          picture("rifle-range", 320, 0, 64, 96, 1764, 1),
          picture("rifle-range", 200, 352, 40, 42, 1765, 1),
        ],
        prop: picture("rifle-range", 34, 26, 59, 38, 1766, 6),
      },
      {
        strips: [
          picture("rifle-range", 320, 304, 160, 48, 1772, 1),
          picture("rifle-range", 384, 0, 64, 96, 1773, 1),
          picture("rifle-range", 240, 352, 40, 42, 1774, 1),
        ],
        prop: picture("rifle-range", 31, 430, 47, 11, 1775, 1),
      },
      {
        strips: [
          picture("rifle-range", 0, 350, 160, 48, 1776, 1),
          picture("rifle-range", 320, 96, 32, 96, 1777, 1),
          picture("rifle-range", 280, 352, 40, 42, 1778, 1),
        ],
        prop: picture("rifle-range", 85, 7, 19, 19, 1779, 16),
      },
    ],
    wheel: picture("rifle-range", 0, 212, 85, 85, 1795, 48),
    ammunitionBox: picture("rifle-range", 85, 2, 31, 21, 1843, 9),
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
            picture("rifle-range", 0, 212, 35, 35, 1852, 13),
            picture("rifle-range", 107, 534, 35, 35, 1865, 7),
            picture("rifle-range", 443, 477, 35, 35, 1872, 2),
          ],
          [
            picture("rifle-range", 0, 212, 35, 35, 1852, 13),
            picture("rifle-range", 107, 534, 35, 35, 1865, 7),
            picture("rifle-range", 443, 477, 35, 35, 1872, 2),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 35, 35, 1874, 9),
          picture("rifle-range", 85, 2, 35, 35, 1883, 11),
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
            picture("rifle-range", 85, 2, 35, 35, 1894, 13),
            picture("rifle-range", 85, 2, 35, 35, 1907, 18),
            picture("rifle-range", 85, 2, 35, 35, 1894, 13),
            picture("rifle-range", 85, 2, 35, 35, 1925, 18),
            picture("rifle-range", 85, 2, 35, 35, 1894, 13),
          ],
          [
            picture("rifle-range", 85, 2, 35, 35, 1894, 13),
            picture("rifle-range", 85, 2, 35, 35, 1907, 18),
            picture("rifle-range", 85, 2, 35, 35, 1894, 13),
            picture("rifle-range", 85, 2, 35, 35, 1925, 18),
            picture("rifle-range", 85, 2, 35, 35, 1894, 13),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 35, 35, 1894, 13),
          picture("rifle-range", 85, 2, 35, 35, 1925, 18),
        ],
      },
      duck: {
        poses: [
          [
            picture("rifle-range", 85, 2, 27, 23, 1943, 16),
          ],
          [
            picture("rifle-range", 85, 2, 27, 23, 1959, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 27, 23, 1975, 11),
            picture("rifle-range", 212, 395, 27, 23, 1986, 7),
            picture("rifle-range", 85, 2, 27, 23, 1993, 4),
          ],
          [
            picture("rifle-range", 85, 2, 27, 23, 1997, 11),
            picture("rifle-range", 212, 395, 27, 23, 2008, 7),
            picture("rifle-range", 269, 536, 27, 23, 2015, 4),
          ],
        ],
        rise: [
        ],
      },
      duckling: {
        poses: [
          [
            picture("rifle-range", 85, 2, 19, 17, 2019, 16),
          ],
          [
            picture("rifle-range", 85, 2, 19, 17, 2035, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 19, 17, 2051, 10),
            picture("rifle-range", 218, 539, 19, 17, 2061, 5),
            picture("rifle-range", 440, 535, 19, 17, 2066, 2),
          ],
          [
            picture("rifle-range", 85, 2, 19, 17, 2068, 10),
            picture("rifle-range", 226, 539, 19, 17, 2078, 5),
            picture("rifle-range", 457, 535, 19, 17, 2083, 2),
          ],
        ],
        rise: [
        ],
      },
      knight: {
        poses: [
          [
            picture("rifle-range", 422, 472, 27, 23, 2085, 17),
          ],
          [
            picture("rifle-range", 85, 2, 27, 23, 2102, 17),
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
            picture("rifle-range", 0, 432, 25, 25, 2119, 6),
            picture("rifle-range", 85, 2, 25, 25, 2125, 13),
            picture("rifle-range", 85, 2, 25, 25, 2138, 19),
            picture("rifle-range", 85, 2, 25, 25, 2157, 15),
            picture("rifle-range", 85, 2, 25, 25, 2172, 8),
            picture("rifle-range", 0, 496, 25, 25, 2180, 12),
            picture("rifle-range", 163, 247, 25, 25, 2192, 18),
            picture("rifle-range", 210, 466, 25, 25, 2210, 15),
            picture("rifle-range", 210, 466, 25, 25, 2225, 8),
            picture("rifle-range", 478, 428, 25, 25, 2233, 12),
            picture("rifle-range", 85, 2, 25, 25, 2245, 17),
            picture("rifle-range", 85, 2, 25, 25, 2262, 16),
            picture("rifle-range", 85, 2, 25, 25, 2278, 9),
            picture("rifle-range", 85, 2, 25, 25, 2287, 12),
            picture("rifle-range", 85, 2, 25, 25, 2299, 17),
            picture("rifle-range", 85, 2, 25, 25, 2316, 16),
          ],
          [
            picture("rifle-range", 0, 432, 25, 25, 2119, 6),
            picture("rifle-range", 85, 2, 25, 25, 2125, 13),
            picture("rifle-range", 85, 2, 25, 25, 2138, 19),
            picture("rifle-range", 85, 2, 25, 25, 2157, 15),
            picture("rifle-range", 85, 2, 25, 25, 2172, 8),
            picture("rifle-range", 0, 496, 25, 25, 2180, 12),
            picture("rifle-range", 163, 247, 25, 25, 2192, 18),
            picture("rifle-range", 210, 466, 25, 25, 2210, 15),
            picture("rifle-range", 210, 466, 25, 25, 2225, 8),
            picture("rifle-range", 478, 428, 25, 25, 2233, 12),
            picture("rifle-range", 85, 2, 25, 25, 2245, 17),
            picture("rifle-range", 85, 2, 25, 25, 2262, 16),
            picture("rifle-range", 85, 2, 25, 25, 2278, 9),
            picture("rifle-range", 85, 2, 25, 25, 2287, 12),
            picture("rifle-range", 85, 2, 25, 25, 2299, 17),
            picture("rifle-range", 85, 2, 25, 25, 2316, 16),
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
            picture("rifle-range", 85, 2, 31, 31, 2332, 16),
          ],
          [
            picture("rifle-range", 85, 2, 31, 31, 2332, 16),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 31, 31, 2348, 25),
            picture("rifle-range", 85, 2, 31, 31, 2373, 25),
            picture("rifle-range", 85, 2, 31, 31, 2348, 25),
            picture("rifle-range", 85, 2, 31, 31, 2373, 25),
          ],
          [
            picture("rifle-range", 85, 2, 31, 31, 2348, 25),
            picture("rifle-range", 85, 2, 31, 31, 2373, 25),
            picture("rifle-range", 85, 2, 31, 31, 2348, 25),
            picture("rifle-range", 85, 2, 31, 31, 2373, 25),
          ],
        ],
        rise: [
        ],
      },
      gopher: {
        poses: [
          [
            picture("rifle-range", 85, 2, 23, 29, 2398, 12),
            picture("rifle-range", 85, 2, 23, 29, 2410, 12),
          ],
          [
            picture("rifle-range", 85, 2, 23, 29, 2398, 12),
            picture("rifle-range", 85, 2, 23, 29, 2410, 12),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 23, 29, 2422, 12),
            picture("rifle-range", 85, 2, 23, 29, 2422, 12),
            picture("rifle-range", 85, 2, 23, 29, 2422, 12),
            picture("rifle-range", 85, 2, 23, 29, 2434, 11),
            picture("rifle-range", 85, 2, 23, 29, 2445, 8),
          ],
          [
            picture("rifle-range", 85, 2, 23, 29, 2422, 12),
            picture("rifle-range", 85, 2, 23, 29, 2422, 12),
            picture("rifle-range", 85, 2, 23, 29, 2422, 12),
            picture("rifle-range", 85, 2, 23, 29, 2434, 11),
            picture("rifle-range", 85, 2, 23, 29, 2445, 8),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 23, 29, 2453, 8),
          picture("rifle-range", 85, 2, 23, 29, 2461, 11),
        ],
      },
      bottle: {
        poses: [
          [
            picture("rifle-range", 85, 2, 15, 29, 2472, 8),
          ],
          [
            picture("rifle-range", 85, 2, 15, 29, 2472, 8),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 15, 29, 2480, 8),
          ],
          [
            picture("rifle-range", 85, 2, 15, 29, 2480, 8),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 15, 29, 2488, 3),
          picture("rifle-range", 85, 2, 15, 29, 2491, 7),
        ],
      },
      hen: {
        poses: [
          [
            picture("rifle-range", 85, 2, 23, 27, 2498, 29),
            picture("rifle-range", 85, 2, 23, 27, 2527, 19),
          ],
          [
            picture("rifle-range", 85, 2, 23, 27, 2546, 29),
            picture("rifle-range", 479, 352, 23, 27, 2575, 19),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 23, 27, 2594, 29),
            picture("rifle-range", 85, 2, 23, 27, 2527, 19),
            picture("rifle-range", 85, 2, 23, 27, 2594, 29),
            picture("rifle-range", 85, 2, 23, 27, 2527, 19),
            picture("rifle-range", 85, 2, 23, 27, 2594, 29),
          ],
          [
            picture("rifle-range", 85, 2, 23, 27, 2623, 29),
            picture("rifle-range", 479, 352, 23, 27, 2575, 19),
            picture("rifle-range", 85, 2, 23, 27, 2623, 29),
            picture("rifle-range", 479, 352, 23, 27, 2575, 19),
            picture("rifle-range", 85, 2, 23, 27, 2623, 29),
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 23, 27, 2652, 11),
          picture("rifle-range", 85, 2, 23, 27, 2663, 15),
        ],
      },
      barrel: {
        poses: [
          [
            picture("rifle-range", 0, 212, 25, 25, 2678, 8),
          ],
          [
            picture("rifle-range", 0, 212, 25, 25, 2678, 8),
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
            picture("rifle-range", 85, 2, 47, 41, 2686, 24),
            picture("rifle-range", 85, 2, 47, 41, 2710, 25),
          ],
          [
            picture("rifle-range", 85, 2, 47, 41, 2686, 24),
            picture("rifle-range", 85, 2, 47, 41, 2710, 25),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 442, 151, 47, 41, 2735, 42),
          ],
          [
            picture("rifle-range", 442, 151, 47, 41, 2735, 42),
          ],
        ],
        rise: [
        ],
      },
      thief: {
        poses: [
          [
            picture("rifle-range", 85, 2, 33, 27, 2777, 28),
            picture("rifle-range", 85, 2, 33, 27, 2805, 29),
            picture("rifle-range", 85, 2, 33, 27, 2834, 29),
            picture("rifle-range", 85, 2, 33, 27, 2863, 26),
          ],
          [
            picture("rifle-range", 85, 2, 33, 27, 2889, 31),
            picture("rifle-range", 85, 2, 33, 27, 2920, 28),
            picture("rifle-range", 85, 2, 33, 27, 2948, 28),
            picture("rifle-range", 85, 2, 33, 27, 2976, 28),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 146, 496, 33, 27, 3004, 28),
          ],
          [
            picture("rifle-range", 152, 496, 33, 27, 3032, 28),
          ],
        ],
        rise: [
        ],
      },
      bat: {
        poses: [
          [
            picture("rifle-range", 85, 2, 27, 19, 3060, 23),
            picture("rifle-range", 85, 2, 27, 19, 3083, 13),
            picture("rifle-range", 85, 2, 27, 19, 3096, 21),
            picture("rifle-range", 85, 2, 27, 19, 3083, 13),
          ],
          [
            picture("rifle-range", 85, 2, 27, 19, 3060, 23),
            picture("rifle-range", 85, 2, 27, 19, 3083, 13),
            picture("rifle-range", 85, 2, 27, 19, 3096, 21),
            picture("rifle-range", 85, 2, 27, 19, 3083, 13),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 27, 19, 3117, 21),
          ],
          [
            picture("rifle-range", 85, 2, 27, 19, 3117, 21),
          ],
        ],
        rise: [
        ],
      },
      gem: {
        poses: [
          [
            picture("rifle-range", 85, 2, 17, 21, 3138, 12),
            picture("rifle-range", 85, 2, 17, 21, 3150, 12),
          ],
          [
            picture("rifle-range", 85, 2, 17, 21, 3138, 12),
            picture("rifle-range", 85, 2, 17, 21, 3150, 12),
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
          picture("rifle-range", 85, 2, 17, 21, 3162, 6),
          picture("rifle-range", 85, 2, 17, 21, 3168, 10),
        ],
      },
      dynamite: {
        poses: [
          [
            picture("rifle-range", 85, 19, 23, 25, 3178, 8),
            picture("rifle-range", 0, 16, 23, 25, 3186, 9),
          ],
          [
            picture("rifle-range", 85, 19, 23, 25, 3178, 8),
            picture("rifle-range", 0, 16, 23, 25, 3186, 9),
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
            picture("rifle-range", 13, 460, 35, 33, 3195, 25),
          ],
          [
            picture("rifle-range", 33, 496, 35, 33, 3220, 25),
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
            picture("rifle-range", 85, 2, 33, 25, 3245, 19),
          ],
          [
            picture("rifle-range", 85, 2, 33, 25, 3245, 19),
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
            picture("rifle-range", 97, 450, 33, 25, 3264, 12),
          ],
          [
            picture("rifle-range", 97, 450, 33, 25, 3264, 12),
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
            picture("rifle-range", 85, 2, 33, 31, 3276, 28),
          ],
          [
            picture("rifle-range", 85, 2, 33, 31, 3276, 28),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 85, 2, 33, 31, 3304, 28),
          ],
          [
            picture("rifle-range", 85, 2, 33, 31, 3304, 28),
          ],
        ],
        rise: [
        ],
      },
      letter: {
        poses: [
          [
            picture("rifle-range", 0, 212, 23, 23, 3332, 3),
            picture("rifle-range", 404, 103, 23, 23, 3335, 3),
            picture("rifle-range", 0, 212, 23, 23, 3338, 3),
            picture("rifle-range", 404, 103, 23, 23, 3341, 3),
            picture("rifle-range", 0, 212, 23, 23, 3344, 3),
            picture("rifle-range", 404, 103, 23, 23, 3347, 3),
            picture("rifle-range", 0, 212, 23, 23, 3350, 3),
            picture("rifle-range", 404, 103, 23, 23, 3353, 3),
            picture("rifle-range", 0, 212, 23, 23, 3356, 3),
            picture("rifle-range", 404, 103, 23, 23, 3359, 3),
          ],
          [
            picture("rifle-range", 0, 212, 23, 23, 3332, 3),
            picture("rifle-range", 404, 103, 23, 23, 3335, 3),
            picture("rifle-range", 0, 212, 23, 23, 3338, 3),
            picture("rifle-range", 404, 103, 23, 23, 3341, 3),
            picture("rifle-range", 0, 212, 23, 23, 3344, 3),
            picture("rifle-range", 404, 103, 23, 23, 3347, 3),
            picture("rifle-range", 0, 212, 23, 23, 3350, 3),
            picture("rifle-range", 404, 103, 23, 23, 3353, 3),
            picture("rifle-range", 0, 212, 23, 23, 3356, 3),
            picture("rifle-range", 404, 103, 23, 23, 3359, 3),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 324, 401, 23, 23, 3362, 1),
            picture("rifle-range", 324, 408, 23, 23, 3363, 1),
            picture("rifle-range", 436, 502, 23, 23, 3364, 1),
          ],
          [
            picture("rifle-range", 324, 401, 23, 23, 3362, 1),
            picture("rifle-range", 324, 408, 23, 23, 3363, 1),
            picture("rifle-range", 436, 502, 23, 23, 3364, 1),
          ],
        ],
        rise: [
        ],
      },
      balloon: {
        poses: [
          [
            picture("rifle-range", 85, 2, 21, 27, 3365, 16),
            picture("rifle-range", 85, 2, 21, 27, 3381, 16),
          ],
          [
            picture("rifle-range", 85, 2, 21, 27, 3365, 16),
            picture("rifle-range", 85, 2, 21, 27, 3381, 16),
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
            picture("rifle-range", 108, 2, 43, 55, 3397, 34),
          ],
          [
            picture("rifle-range", 108, 2, 43, 55, 3397, 34),
          ],
        ],
        fall: [
          [
            picture("rifle-range", 108, 2, 43, 55, 3431, 35),
          ],
          [
            picture("rifle-range", 108, 2, 43, 55, 3431, 35),
          ],
        ],
        rise: [
        ],
      },
    },
    turnerEdge: picture("rifle-range", 85, 2, 35, 35, 3466, 3),
    rounds: {
      live: picture("rifle-range", 216, 279, 5, 12, 3469, 3),
      spent: picture("rifle-range", 240, 364, 5, 12, 3472, 1),
    },
    sightLine: picture("rifle-range", 89, 5, 1, 136, 3473, 17),
    stars: {
      big: picture("rifle-range", 85, 2, 25, 23, 3490, 16),
      noBig: picture("rifle-range", 0, 66, 25, 23, 3506, 16),
      small: picture("rifle-range", 85, 19, 9, 9, 3522, 9),
      noSmall: picture("rifle-range", 0, 66, 9, 9, 3531, 9),
    },
    bulb: picture("rifle-range", 135, 459, 8, 8, 3540, 1),
    laugh: [
      picture("rifle-range", 85, 2, 47, 41, 3541, 24),
      picture("rifle-range", 85, 2, 47, 41, 3565, 25),
    ],
    trophy: picture("rifle-range", 165, 243, 45, 46, 3590, 30),
    championPicture: picture("rifle-range", 120, 222, 120, 80, 3620, 1),
  },
});
