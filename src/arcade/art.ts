// Made by `npm run assets` from assets/art/arcade. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

const shared0 = picture("arcade", 201, 115, 30, 44, 267, 19);
const shared1 = picture("arcade", 201, 115, 28, 44, 306, 10);

/** Where each picture lies on its sheet. */
export const ART = frozen({
  keyCaps: [
    [
      picture("arcade", 227, 61, 80, 18, 1, 1),
      picture("arcade", 64, 66, 80, 18, 2, 1),
    ],
    [
      picture("arcade", 144, 76, 80, 18, 3, 1),
      picture("arcade", 224, 79, 80, 18, 4, 1),
    ],
    [
      picture("arcade", 64, 84, 80, 18, 5, 1),
      picture("arcade", 144, 94, 80, 18, 6, 1),
    ],
    [
      picture("arcade", 224, 97, 80, 18, 7, 1),
      picture("arcade", 64, 102, 80, 18, 8, 1),
    ],
  ],
  sign: picture("arcade", 236, 32, 80, 29, 9, 1),
  wallpaper: picture("arcade", 236, 0, 64, 32, 10, 1),
  arrows: {
    left: picture("arcade", 334, 89, 7, 11, 11, 6),
    right: picture("arcade", 334, 89, 7, 11, 17, 6),
    up: picture("arcade", 0, 0, 15, 10, 23, 8),
    down: picture("arcade", 138, 143, 15, 10, 31, 8),
  },
  medals: [
    picture("arcade", 0, 96, 9, 11, 39, 7),
    picture("arcade", 0, 96, 9, 11, 46, 7),
    picture("arcade", 0, 96, 9, 11, 53, 7),
  ],
  scoresIcon: picture("arcade", 76, 38, 28, 28, 60, 1),
  settingsIcon: picture("arcade", 104, 38, 28, 28, 61, 1),
  dusk: picture("arcade", 0, 0, 64, 118, 62, 1),
  mesas: picture("arcade", 76, 0, 160, 38, 63, 1),
  bigTarget: [
    picture("arcade", 0, 0, 63, 63, 64, 36),
    picture("arcade", 0, 0, 63, 63, 100, 36),
  ],
  sights: picture("arcade", 0, 0, 45, 45, 136, 52),
  spark: [
    picture("arcade", 168, 38, 17, 17, 188, 15),
    picture("arcade", 168, 38, 29, 29, 203, 34),
    picture("arcade", 168, 38, 41, 41, 237, 30),
  ],
  logo: [
    shared0,
    picture("arcade", 0, 0, 12, 44, 286, 5),
    picture("arcade", 201, 115, 28, 44, 291, 9),
    picture("arcade", 0, 0, 24, 44, 300, 6),
    shared1,
    shared0,
    picture("arcade", 0, 0, 30, 44, 316, 24),
    picture("arcade", 0, 0, 34, 44, 340, 27),
    picture("arcade", 0, 0, 30, 44, 367, 28),
    shared1,
  ],
  subtitle: picture("arcade", 0, 0, 129, 22, 395, 61),
});
