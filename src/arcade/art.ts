// Made by `npm run assets` from assets/art/arcade. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  keyCaps: [
    [
      picture("arcade", 280, 114, 80, 18, 384, 1),
      picture("arcade", 193, 116, 80, 18, 385, 1),
    ],
    [
      picture("arcade", 0, 123, 80, 18, 386, 1),
      picture("arcade", 80, 123, 80, 18, 387, 1),
    ],
    [
      picture("arcade", 273, 132, 80, 18, 388, 1),
      picture("arcade", 160, 134, 80, 18, 389, 1),
    ],
    [
      picture("arcade", 0, 141, 80, 18, 390, 1),
      picture("arcade", 80, 141, 80, 18, 391, 1),
    ],
  ],
  sign: picture("arcade", 287, 85, 80, 29, 286, 1),
  wallpaper: picture("arcade", 328, 44, 64, 32, 285, 1),
  arrows: {
    left: picture("arcade", 393, 105, 7, 11, 428, 6),
    right: picture("arcade", 393, 116, 7, 11, 434, 6),
    up: picture("arcade", 369, 122, 15, 10, 440, 8),
    down: picture("arcade", 384, 127, 15, 10, 448, 8),
  },
  medals: [
    picture("arcade", 384, 105, 9, 11, 407, 7),
    picture("arcade", 384, 116, 9, 11, 414, 7),
    picture("arcade", 360, 122, 9, 11, 421, 7),
  ],
  scoresIcon: picture("arcade", 224, 88, 28, 28, 321, 1),
  settingsIcon: picture("arcade", 252, 88, 28, 28, 322, 1),
  dusk: picture("arcade", 0, 0, 64, 118, 1, 1),
  mesas: picture("arcade", 64, 63, 160, 38, 284, 1),
  bigTarget: [
    picture("arcade", 64, 0, 63, 63, 2, 36),
    picture("arcade", 127, 0, 63, 63, 38, 36),
  ],
  sights: picture("arcade", 190, 0, 45, 45, 74, 52),
  spark: [
    picture("arcade", 367, 105, 17, 17, 392, 15),
    picture("arcade", 367, 76, 29, 29, 287, 34),
    picture("arcade", 287, 44, 41, 41, 254, 30),
  ],
  logo: [
    picture("arcade", 269, 0, 30, 44, 153, 19),
    picture("arcade", 387, 0, 12, 44, 249, 5),
    picture("arcade", 359, 0, 28, 44, 224, 9),
    picture("arcade", 263, 44, 24, 44, 243, 6),
    picture("arcade", 235, 44, 28, 44, 233, 10),
    picture("arcade", 269, 0, 30, 44, 153, 19),
    picture("arcade", 299, 0, 30, 44, 172, 24),
    picture("arcade", 235, 0, 34, 44, 126, 27),
    picture("arcade", 329, 0, 30, 44, 196, 28),
    picture("arcade", 235, 44, 28, 44, 233, 10),
  ],
  subtitle: picture("arcade", 64, 101, 129, 22, 323, 61),
});
