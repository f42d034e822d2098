// Made by `npm run assets` from assets/art/go. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  squares: picture("go", 28, 240, 42, 21, 1, 1),
  star: picture("go", 113, 35, 21, 21, 2, 2),
  barred: picture("go", 112, 253, 21, 21, 4, 1),
  lastMove: picture("go", 117, 274, 5, 5, 5, 2),
  brackets: picture("go", 113, 282, 23, 23, 7, 16),
  rowArrow: picture("go", 117, 240, 5, 9, 23, 5),
  turnMark: picture("go", 118, 240, 5, 9, 28, 5),
  stone: [
    picture("go", 70, 240, 21, 21, 33, 1),
    picture("go", 91, 240, 21, 21, 34, 1),
  ],
  startled: [
    picture("go", 28, 261, 21, 21, 35, 1),
    picture("go", 49, 261, 21, 21, 36, 1),
  ],
  dead: [
    picture("go", 97, 261, 21, 21, 37, 1),
    picture("go", 97, 274, 21, 21, 38, 1),
  ],
  land: [
    picture("go", 112, 260, 21, 21, 39, 1),
    picture("go", 110, 267, 21, 21, 40, 1),
  ],
  burst: [
    picture("go", 112, 274, 21, 21, 41, 4),
    picture("go", 110, 282, 21, 21, 45, 4),
  ],
  held: [
    picture("go", 6, 242, 13, 13, 49, 4),
    picture("go", 112, 240, 13, 13, 53, 4),
  ],
  bowl: [
    picture("go", 75, 278, 24, 20, 57, 11),
    picture("go", 18, 242, 24, 20, 68, 11),
  ],
  face: {
    thinking: [
      picture("go", 70, 261, 27, 16, 79, 1),
      picture("go", 0, 268, 27, 16, 80, 1),
    ],
    pleased: picture("go", 49, 181, 27, 16, 81, 1),
    shocked: picture("go", 49, 101, 27, 16, 82, 1),
  },
  icon: picture("go", 0, 240, 28, 28, 83, 1),
  cover: picture("go", 0, 0, 120, 80, 84, 1),
  wonPicture: picture("go", 0, 80, 120, 80, 85, 1),
  lostPicture: picture("go", 0, 160, 120, 80, 86, 1),
});
