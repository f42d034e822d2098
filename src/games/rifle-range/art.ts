// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  header: picture("rifle-range", 88, 240, 320, 26, 520, 1),
  range: picture("rifle-range", 0, 0, 320, 186, 1, 1),
  fence: picture("rifle-range", 440, 273, 64, 10, 1078, 1),
  rifle: picture("rifle-range", 440, 0, 11, 36, 6, 8),
  flash: picture("rifle-range", 504, 270, 13, 9, 1079, 13),
  bullet: picture("rifle-range", 401, 266, 5, 9, 1092, 3),
  target: picture("rifle-range", 451, 0, 35, 35, 14, 11),
  hole: picture("rifle-range", 512, 279, 5, 5, 1097, 5),
  puff: [
    picture("rifle-range", 224, 266, 23, 19, 980, 12),
    picture("rifle-range", 484, 113, 30, 25, 590, 16),
    picture("rifle-range", 484, 88, 32, 25, 549, 41),
    picture("rifle-range", 484, 62, 33, 26, 521, 28),
  ],
  points: {
    varmit: picture("rifle-range", 331, 266, 18, 14, 1036, 11),
    white: picture("rifle-range", 349, 266, 18, 14, 1047, 9),
    red: picture("rifle-range", 367, 266, 17, 14, 1056, 11),
    yellow: picture("rifle-range", 384, 266, 17, 14, 1067, 11),
    bullseye: picture("rifle-range", 247, 266, 84, 14, 992, 44),
  },
  tally: {
    bullet: picture("rifle-range", 401, 275, 4, 7, 1096, 1),
    target: picture("rifle-range", 504, 279, 8, 7, 1095, 1),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range", 451, 35, 44, 27, 26, 31),
        picture("rifle-range", 440, 62, 44, 27, 57, 30),
        picture("rifle-range", 440, 89, 44, 27, 87, 30),
        picture("rifle-range", 440, 116, 44, 27, 117, 32),
      ],
      [
        picture("rifle-range", 440, 143, 44, 27, 149, 32),
        picture("rifle-range", 440, 170, 44, 27, 181, 30),
        picture("rifle-range", 176, 186, 44, 27, 211, 30),
        picture("rifle-range", 220, 186, 44, 27, 241, 32),
      ],
    ],
    [
      [
        picture("rifle-range", 264, 186, 44, 27, 273, 31),
        picture("rifle-range", 440, 197, 44, 27, 304, 30),
        picture("rifle-range", 176, 213, 44, 27, 334, 30),
        picture("rifle-range", 220, 213, 44, 27, 364, 32),
      ],
      [
        picture("rifle-range", 264, 213, 44, 27, 396, 32),
        picture("rifle-range", 440, 224, 44, 27, 428, 30),
        picture("rifle-range", 0, 234, 44, 27, 458, 30),
        picture("rifle-range", 44, 234, 44, 27, 488, 32),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range", 484, 138, 32, 22, 606, 24),
        picture("rifle-range", 484, 160, 32, 22, 630, 23),
        picture("rifle-range", 484, 182, 32, 22, 653, 23),
        picture("rifle-range", 484, 204, 32, 22, 676, 24),
      ],
      [
        picture("rifle-range", 484, 226, 32, 22, 700, 24),
        picture("rifle-range", 408, 240, 32, 22, 724, 23),
        picture("rifle-range", 484, 248, 32, 22, 747, 23),
        picture("rifle-range", 440, 251, 32, 22, 770, 23),
      ],
    ],
    [
      [
        picture("rifle-range", 0, 261, 32, 22, 793, 24),
        picture("rifle-range", 32, 261, 32, 22, 817, 23),
        picture("rifle-range", 408, 262, 32, 22, 840, 23),
        picture("rifle-range", 64, 266, 32, 22, 863, 24),
      ],
      [
        picture("rifle-range", 96, 266, 32, 22, 887, 24),
        picture("rifle-range", 128, 266, 32, 22, 911, 23),
        picture("rifle-range", 160, 266, 32, 22, 934, 23),
        picture("rifle-range", 192, 266, 32, 22, 957, 23),
      ],
    ],
  ],
  banner: picture("rifle-range", 0, 186, 176, 48, 5, 1),
  icon: picture("rifle-range", 486, 0, 28, 28, 25, 1),
  cover: picture("rifle-range", 320, 0, 120, 80, 2, 1),
  medalPicture: picture("rifle-range", 320, 80, 120, 80, 3, 1),
  missedPicture: picture("rifle-range", 320, 160, 120, 80, 4, 1),
});
