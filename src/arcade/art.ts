// Made by `npm run assets` from assets/art/arcade. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  keyCaps: [
    [
      picture("arcade", 280, 114, 80, 18, 337, 1),
      picture("arcade", 193, 116, 80, 18, 338, 1),
    ],
    [
      picture("arcade", 0, 123, 80, 18, 339, 1),
      picture("arcade", 80, 123, 80, 18, 340, 1),
    ],
    [
      picture("arcade", 273, 132, 80, 18, 341, 1),
      picture("arcade", 160, 134, 80, 18, 342, 1),
    ],
    [
      picture("arcade", 0, 141, 80, 18, 343, 1),
      picture("arcade", 80, 141, 80, 18, 344, 1),
    ],
  ],
  sign: picture("arcade", 287, 85, 80, 29, 239, 1),
  wallpaper: picture("arcade", 328, 44, 64, 32, 238, 1),
  arrows: {
    left: picture("arcade", 393, 105, 7, 11, 381, 6),
    right: picture("arcade", 393, 116, 7, 11, 387, 6),
    up: picture("arcade", 369, 122, 15, 10, 393, 8),
    down: picture("arcade", 384, 127, 15, 10, 401, 8),
  },
  medals: [
    picture("arcade", 384, 105, 9, 11, 360, 7),
    picture("arcade", 384, 116, 9, 11, 367, 7),
    picture("arcade", 360, 122, 9, 11, 374, 7),
  ],
  scoresIcon: picture("arcade", 224, 88, 28, 28, 274, 1),
  settingsIcon: picture("arcade", 252, 88, 28, 28, 275, 1),
  dusk: picture("arcade", 0, 0, 64, 118, 1, 1),
  mesas: picture("arcade", 64, 63, 160, 38, 237, 1),
  bigTarget: [
    picture("arcade", 64, 0, 63, 63, 2, 19),
    picture("arcade", 127, 0, 63, 63, 21, 19),
  ],
  sights: picture("arcade", 190, 0, 45, 45, 40, 49),
  spark: [
    picture("arcade", 367, 105, 17, 17, 345, 15),
    picture("arcade", 367, 76, 29, 29, 240, 34),
    picture("arcade", 287, 44, 41, 41, 207, 30),
  ],
  logo: [
    picture("arcade", 269, 0, 30, 44, 108, 19),
    picture("arcade", 387, 0, 12, 44, 204, 3),
    picture("arcade", 359, 0, 28, 44, 179, 9),
    picture("arcade", 263, 44, 24, 44, 198, 6),
    picture("arcade", 235, 44, 28, 44, 188, 10),
    picture("arcade", 269, 0, 30, 44, 108, 19),
    picture("arcade", 299, 0, 30, 44, 127, 26),
    picture("arcade", 235, 0, 34, 44, 89, 19),
    picture("arcade", 329, 0, 30, 44, 153, 26),
    picture("arcade", 235, 44, 28, 44, 188, 10),
  ],
  subtitle: picture("arcade", 64, 101, 129, 22, 276, 61),
});
