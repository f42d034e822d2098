// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  backdrop: picture("rifle-range", 0, 0, 320, 222, 1, 1),
  rifle: picture("rifle-range", 85, 2, 11, 36, 2, 9),
  flash: picture("rifle-range", 85, 19, 13, 9, 11, 13),
  bullet: picture("rifle-range", 382, 40, 5, 9, 24, 3),
  target: picture("rifle-range", 85, 2, 35, 35, 27, 19),
  hole: picture("rifle-range", 380, 18, 5, 5, 46, 5),
  puff: [
    picture("rifle-range", 235, 222, 23, 19, 51, 12),
    picture("rifle-range", 204, 222, 30, 25, 63, 16),
    picture("rifle-range", 259, 1, 32, 25, 79, 41),
    picture("rifle-range", 259, 1, 33, 26, 120, 28),
  ],
  points: {
    varmit: picture("rifle-range", 85, 2, 18, 14, 148, 11),
    white: picture("rifle-range", 275, 236, 18, 14, 159, 9),
    red: picture("rifle-range", 251, 239, 17, 14, 168, 11),
    yellow: picture("rifle-range", 264, 239, 17, 14, 179, 11),
    bullseye: picture("rifle-range", 308, 222, 84, 14, 190, 44),
  },
  tally: {
    bullet: picture("rifle-range", 435, 240, 4, 7, 234, 1),
    target: picture("rifle-range", 228, 241, 8, 7, 235, 1),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range", 85, 2, 44, 27, 236, 36),
        picture("rifle-range", 85, 2, 44, 27, 272, 32),
        picture("rifle-range", 85, 2, 44, 27, 304, 32),
        picture("rifle-range", 85, 2, 44, 27, 336, 33),
      ],
      [
        picture("rifle-range", 85, 2, 44, 27, 369, 36),
        picture("rifle-range", 85, 2, 44, 27, 405, 32),
        picture("rifle-range", 85, 2, 44, 27, 437, 32),
        picture("rifle-range", 85, 2, 44, 27, 469, 33),
      ],
    ],
    [
      [
        picture("rifle-range", 85, 2, 44, 27, 502, 36),
        picture("rifle-range", 85, 2, 44, 27, 538, 32),
        picture("rifle-range", 85, 2, 44, 27, 570, 32),
        picture("rifle-range", 85, 2, 44, 27, 602, 33),
      ],
      [
        picture("rifle-range", 85, 2, 44, 27, 635, 36),
        picture("rifle-range", 85, 2, 44, 27, 671, 32),
        picture("rifle-range", 85, 2, 44, 27, 703, 32),
        picture("rifle-range", 85, 2, 44, 27, 735, 33),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range", 438, 247, 32, 22, 768, 24),
        picture("rifle-range", 438, 247, 32, 22, 792, 23),
        picture("rifle-range", 438, 247, 32, 22, 815, 23),
        picture("rifle-range", 438, 247, 32, 22, 838, 24),
      ],
      [
        picture("rifle-range", 85, 2, 32, 22, 862, 24),
        picture("rifle-range", 85, 2, 32, 22, 886, 23),
        picture("rifle-range", 85, 2, 32, 22, 909, 23),
        picture("rifle-range", 85, 2, 32, 22, 932, 23),
      ],
    ],
    [
      [
        picture("rifle-range", 438, 247, 32, 22, 955, 24),
        picture("rifle-range", 438, 247, 32, 22, 979, 23),
        picture("rifle-range", 438, 247, 32, 22, 1002, 23),
        picture("rifle-range", 438, 247, 32, 22, 1025, 24),
      ],
      [
        picture("rifle-range", 85, 2, 32, 22, 1049, 24),
        picture("rifle-range", 85, 2, 32, 22, 1073, 23),
        picture("rifle-range", 85, 2, 32, 22, 1096, 23),
        picture("rifle-range", 85, 2, 32, 22, 1119, 23),
      ],
    ],
  ],
  banner: picture("rifle-range", 0, 222, 176, 48, 1142, 1),
  icon: picture("rifle-range", 176, 222, 28, 28, 1143, 1),
  cover: picture("rifle-range", 320, 0, 120, 80, 1144, 1),
  medalPicture: picture("rifle-range", 320, 80, 120, 80, 1145, 1),
  missedPicture: picture("rifle-range", 320, 160, 120, 80, 1146, 1),
});
