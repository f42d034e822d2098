// Made by `npm run assets` from assets/art/go. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  squares: picture("go", 175, 80, 42, 21, 22, 1),
  rowNumbers: picture("go", 0, 0, 4, 173, 1, 1),
  columnLetters: picture("go", 0, 176, 173, 5, 84, 1),
  star: picture("go", 217, 80, 21, 21, 23, 2),
  barred: picture("go", 175, 101, 21, 21, 25, 1),
  lastMove: picture("go", 239, 98, 5, 5, 85, 2),
  brackets: picture("go", 152, 80, 23, 23, 6, 16),
  rowArrow: picture("go", 239, 80, 5, 9, 74, 5),
  turnMark: picture("go", 239, 89, 5, 9, 79, 5),
  stone: [
    picture("go", 196, 101, 21, 21, 26, 1),
    picture("go", 217, 101, 21, 21, 27, 1),
  ],
  startled: [
    picture("go", 152, 103, 21, 21, 28, 1),
    picture("go", 124, 108, 21, 21, 29, 1),
  ],
  dead: [
    picture("go", 173, 122, 21, 21, 30, 1),
    picture("go", 194, 122, 21, 21, 31, 1),
  ],
  land: [
    picture("go", 215, 122, 21, 21, 32, 1),
    picture("go", 145, 124, 21, 21, 33, 1),
  ],
  burst: [
    picture("go", 124, 129, 21, 21, 34, 4),
    picture("go", 166, 143, 21, 21, 38, 4),
  ],
  held: [
    picture("go", 151, 145, 13, 13, 66, 4),
    picture("go", 151, 158, 13, 13, 70, 4),
  ],
  bowl: [
    picture("go", 187, 143, 26, 19, 42, 10),
    picture("go", 213, 143, 26, 19, 52, 10),
  ],
  face: {
    thinking: [
      picture("go", 124, 150, 27, 16, 62, 1),
      picture("go", 4, 160, 27, 16, 63, 1),
    ],
    pleased: picture("go", 31, 160, 27, 16, 64, 1),
    shocked: picture("go", 58, 160, 27, 16, 65, 1),
  },
  icon: picture("go", 124, 80, 28, 28, 5, 1),
  cover: picture("go", 4, 0, 120, 80, 2, 1),
  wonPicture: picture("go", 124, 0, 120, 80, 3, 1),
  lostPicture: picture("go", 4, 80, 120, 80, 4, 1),
});
