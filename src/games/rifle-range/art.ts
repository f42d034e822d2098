// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  backdrop: picture("rifle-range", 0, 0, 320, 222, 1, 1),
  rifle: picture("rifle-range", 440, 0, 11, 36, 6, 9),
  flash: picture("rifle-range", 282, 271, 13, 9, 1124, 13),
  bullet: picture("rifle-range", 508, 270, 5, 9, 1137, 3),
  target: picture("rifle-range", 451, 0, 35, 35, 15, 19),
  hole: picture("rifle-range", 513, 270, 5, 5, 1142, 5),
  puff: [
    picture("rifle-range", 128, 270, 23, 19, 1026, 12),
    picture("rifle-range", 484, 113, 30, 25, 636, 16),
    picture("rifle-range", 484, 88, 32, 25, 595, 41),
    picture("rifle-range", 484, 62, 33, 26, 567, 28),
  ],
  points: {
    varmit: picture("rifle-range", 151, 270, 18, 14, 1082, 11),
    white: picture("rifle-range", 264, 271, 18, 14, 1093, 9),
    red: picture("rifle-range", 169, 276, 17, 14, 1102, 11),
    yellow: picture("rifle-range", 186, 276, 17, 14, 1113, 11),
    bullseye: picture("rifle-range", 424, 273, 84, 14, 1038, 44),
  },
  tally: {
    bullet: picture("rifle-range", 516, 88, 4, 7, 1141, 1),
    target: picture("rifle-range", 203, 276, 8, 7, 1140, 1),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range", 451, 35, 44, 27, 35, 36),
        picture("rifle-range", 440, 62, 44, 27, 71, 32),
        picture("rifle-range", 440, 89, 44, 27, 103, 32),
        picture("rifle-range", 440, 116, 44, 27, 135, 33),
      ],
      [
        picture("rifle-range", 440, 143, 44, 27, 168, 36),
        picture("rifle-range", 440, 170, 44, 27, 204, 32),
        picture("rifle-range", 440, 197, 44, 27, 236, 32),
        picture("rifle-range", 176, 222, 44, 27, 268, 33),
      ],
    ],
    [
      [
        picture("rifle-range", 220, 222, 44, 27, 301, 36),
        picture("rifle-range", 264, 222, 44, 27, 337, 32),
        picture("rifle-range", 440, 224, 44, 27, 369, 32),
        picture("rifle-range", 308, 240, 44, 27, 401, 33),
      ],
      [
        picture("rifle-range", 352, 240, 44, 27, 434, 36),
        picture("rifle-range", 396, 240, 44, 27, 470, 32),
        picture("rifle-range", 176, 249, 44, 27, 502, 32),
        picture("rifle-range", 220, 249, 44, 27, 534, 33),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range", 484, 138, 32, 22, 652, 24),
        picture("rifle-range", 484, 160, 32, 22, 676, 23),
        picture("rifle-range", 484, 182, 32, 22, 699, 23),
        picture("rifle-range", 484, 204, 32, 22, 722, 24),
      ],
      [
        picture("rifle-range", 484, 226, 32, 22, 746, 24),
        picture("rifle-range", 484, 248, 32, 22, 770, 23),
        picture("rifle-range", 264, 249, 32, 22, 793, 23),
        picture("rifle-range", 440, 251, 32, 22, 816, 23),
      ],
    ],
    [
      [
        picture("rifle-range", 296, 267, 32, 22, 839, 24),
        picture("rifle-range", 328, 267, 32, 22, 863, 23),
        picture("rifle-range", 360, 267, 32, 22, 886, 23),
        picture("rifle-range", 392, 267, 32, 22, 909, 24),
      ],
      [
        picture("rifle-range", 0, 270, 32, 22, 933, 24),
        picture("rifle-range", 32, 270, 32, 22, 957, 23),
        picture("rifle-range", 64, 270, 32, 22, 980, 23),
        picture("rifle-range", 96, 270, 32, 22, 1003, 23),
      ],
    ],
  ],
  banner: picture("rifle-range", 0, 222, 176, 48, 5, 1),
  icon: picture("rifle-range", 486, 0, 28, 28, 34, 1),
  cover: picture("rifle-range", 320, 0, 120, 80, 2, 1),
  medalPicture: picture("rifle-range", 320, 80, 120, 80, 3, 1),
  missedPicture: picture("rifle-range", 320, 160, 120, 80, 4, 1),
});
