// Made by `npm run assets` from assets/art/go. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  squares: picture("go", 51, 240, 42, 21, 21, 1),
  star: picture("go", 93, 240, 21, 21, 22, 2),
  barred: picture("go", 51, 261, 21, 21, 24, 1),
  lastMove: picture("go", 0, 339, 5, 5, 85, 2),
  brackets: picture("go", 28, 240, 23, 23, 5, 16),
  rowArrow: picture("go", 54, 324, 5, 9, 75, 5),
  turnMark: picture("go", 54, 333, 5, 9, 80, 5),
  stone: [
    picture("go", 72, 261, 21, 21, 25, 1),
    picture("go", 93, 261, 21, 21, 26, 1),
  ],
  startled: [
    picture("go", 28, 263, 21, 21, 27, 1),
    picture("go", 0, 268, 21, 21, 28, 1),
  ],
  dead: [
    picture("go", 49, 282, 21, 21, 29, 1),
    picture("go", 70, 282, 21, 21, 30, 1),
  ],
  land: [
    picture("go", 91, 282, 21, 21, 31, 1),
    picture("go", 21, 284, 21, 21, 32, 1),
  ],
  burst: [
    picture("go", 0, 289, 21, 21, 33, 4),
    picture("go", 42, 303, 21, 21, 37, 4),
  ],
  held: [
    picture("go", 0, 326, 13, 13, 67, 4),
    picture("go", 13, 326, 13, 13, 71, 4),
  ],
  bowl: [
    picture("go", 63, 303, 24, 20, 41, 11),
    picture("go", 87, 303, 24, 20, 52, 11),
  ],
  face: {
    thinking: [
      picture("go", 0, 310, 27, 16, 63, 1),
      picture("go", 63, 323, 27, 16, 64, 1),
    ],
    pleased: picture("go", 90, 323, 27, 16, 65, 1),
    shocked: picture("go", 27, 324, 27, 16, 66, 1),
  },
  icon: picture("go", 0, 240, 28, 28, 4, 1),
  cover: picture("go", 0, 0, 120, 80, 1, 1),
  wonPicture: picture("go", 0, 80, 120, 80, 2, 1),
  lostPicture: picture("go", 0, 160, 120, 80, 3, 1),
});
