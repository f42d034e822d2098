// Made by `npm run assets` from assets/art/arcade. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  keyCaps: [
    [
      picture("arcade-scenery", 128, 67, 80, 18),
      picture("arcade-scenery", 64, 85, 80, 18),
    ],
    [
      picture("arcade-scenery", 144, 94, 80, 18),
      picture("arcade-scenery", 64, 103, 80, 18),
    ],
    [
      picture("arcade-scenery", 144, 112, 80, 18),
      picture("arcade-scenery", 0, 121, 80, 18),
    ],
    [
      picture("arcade-scenery", 80, 130, 80, 18),
      picture("arcade-scenery", 160, 130, 80, 18),
    ],
  ],
  sign: picture("arcade-scenery", 128, 38, 80, 29),
  wallpaper: picture("arcade-scenery", 64, 38, 64, 32),
  arrows: {
    left: picture("arcade-sprites", 513, 41, 7, 11),
    right: picture("arcade-sprites", 465, 45, 7, 11),
    up: picture("arcade-sprites", 504, 52, 15, 10),
    down: picture("arcade-sprites", 447, 56, 15, 10),
  },
  medals: [
    picture("arcade-sprites", 504, 41, 9, 11),
    picture("arcade-sprites", 447, 45, 9, 11),
    picture("arcade-sprites", 456, 45, 9, 11),
  ],
  scoresIcon: picture("arcade-scenery", 208, 38, 28, 28),
  settingsIcon: picture("arcade-scenery", 208, 66, 28, 28),
  dusk: picture("arcade-scenery", 0, 0, 64, 118),
  mesas: picture("arcade-scenery", 64, 0, 160, 38),
  bigTarget: [
    picture("arcade-sprites", 304, 0, 63, 63),
    picture("arcade-sprites", 367, 0, 63, 63),
  ],
  sights: picture("arcade-sprites", 430, 0, 45, 45),
  spark: [
    picture("arcade-sprites", 430, 45, 17, 17),
    picture("arcade-sprites", 475, 41, 29, 29),
    picture("arcade-sprites", 475, 0, 41, 41),
  ],
  logo: picture("arcade-sprites", 0, 0, 304, 69),
});
