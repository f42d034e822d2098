// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  header: picture("rifle-range-scenery", 0, 234, 320, 26),
  range: picture("rifle-range-scenery", 0, 0, 320, 186),
  fence: picture("rifle-range-scenery", 320, 240, 64, 10),
  rifle: picture("rifle-range-sprites", 0, 0, 11, 36),
  flash: picture("rifle-range-sprites", 84, 79, 13, 9),
  bullet: picture("rifle-range-sprites", 394, 54, 5, 9),
  target: picture("rifle-range-sprites", 11, 0, 35, 35),
  hole: picture("rifle-range-sprites", 394, 63, 5, 5),
  puff: [
    picture("rifle-range-sprites", 298, 76, 23, 19),
    picture("rifle-range-sprites", 76, 54, 30, 25),
    picture("rifle-range-sprites", 44, 54, 32, 25),
    picture("rifle-range-sprites", 11, 35, 33, 26),
  ],
  points: {
    varmit: picture("rifle-range-sprites", 321, 76, 18, 14),
    white: picture("rifle-range-sprites", 339, 76, 18, 14),
    red: picture("rifle-range-sprites", 357, 76, 17, 14),
    yellow: picture("rifle-range-sprites", 374, 76, 17, 14),
    bullseye: picture("rifle-range-sprites", 0, 83, 84, 14),
  },
  tally: {
    bullet: picture("rifle-range-scenery", 392, 240, 4, 7),
    target: picture("rifle-range-scenery", 384, 240, 8, 7),
  },
  bigVarmit: [
    [
      [
        picture("rifle-range-sprites", 46, 0, 44, 27),
        picture("rifle-range-sprites", 90, 0, 44, 27),
        picture("rifle-range-sprites", 134, 0, 44, 27),
        picture("rifle-range-sprites", 178, 0, 44, 27),
      ],
      [
        picture("rifle-range-sprites", 222, 0, 44, 27),
        picture("rifle-range-sprites", 266, 0, 44, 27),
        picture("rifle-range-sprites", 310, 0, 44, 27),
        picture("rifle-range-sprites", 354, 0, 44, 27),
      ],
    ],
    [
      [
        picture("rifle-range-sprites", 46, 27, 44, 27),
        picture("rifle-range-sprites", 90, 27, 44, 27),
        picture("rifle-range-sprites", 134, 27, 44, 27),
        picture("rifle-range-sprites", 178, 27, 44, 27),
      ],
      [
        picture("rifle-range-sprites", 222, 27, 44, 27),
        picture("rifle-range-sprites", 266, 27, 44, 27),
        picture("rifle-range-sprites", 310, 27, 44, 27),
        picture("rifle-range-sprites", 354, 27, 44, 27),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture("rifle-range-sprites", 106, 54, 32, 22),
        picture("rifle-range-sprites", 138, 54, 32, 22),
        picture("rifle-range-sprites", 170, 54, 32, 22),
        picture("rifle-range-sprites", 202, 54, 32, 22),
      ],
      [
        picture("rifle-range-sprites", 234, 54, 32, 22),
        picture("rifle-range-sprites", 266, 54, 32, 22),
        picture("rifle-range-sprites", 298, 54, 32, 22),
        picture("rifle-range-sprites", 330, 54, 32, 22),
      ],
    ],
    [
      [
        picture("rifle-range-sprites", 362, 54, 32, 22),
        picture("rifle-range-sprites", 0, 61, 32, 22),
        picture("rifle-range-sprites", 106, 76, 32, 22),
        picture("rifle-range-sprites", 138, 76, 32, 22),
      ],
      [
        picture("rifle-range-sprites", 170, 76, 32, 22),
        picture("rifle-range-sprites", 202, 76, 32, 22),
        picture("rifle-range-sprites", 234, 76, 32, 22),
        picture("rifle-range-sprites", 266, 76, 32, 22),
      ],
    ],
  ],
  banner: picture("rifle-range-scenery", 0, 186, 176, 48),
  icon: picture("rifle-range-scenery", 176, 186, 28, 28),
  cover: picture("rifle-range-scenery", 320, 0, 120, 80),
  medalPicture: picture("rifle-range-scenery", 320, 80, 120, 80),
  missedPicture: picture("rifle-range-scenery", 320, 160, 120, 80),
});
