// Made by `npm run assets` from assets/art/go. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "go", index, width, height });

/** The pictures of assets/generated/sheets/go.sheet. */
export const ART = frozen({
  squares: picture(0, 42, 21),
  star: picture(1, 21, 21),
  barred: picture(2, 21, 21),
  lastMove: picture(3, 5, 5),
  brackets: picture(4, 23, 23),
  rowArrow: picture(5, 5, 9),
  turnMark: picture(6, 5, 9),
  stone: [
    picture(7, 21, 21),
    picture(8, 21, 21),
  ],
  startled: [
    picture(9, 21, 21),
    picture(10, 21, 21),
  ],
  dead: [
    picture(11, 21, 21),
    picture(12, 21, 21),
  ],
  land: [
    picture(13, 21, 21),
    picture(14, 21, 21),
  ],
  burst: [
    picture(15, 21, 21),
    picture(16, 21, 21),
  ],
  held: [
    picture(17, 13, 13),
    picture(18, 13, 13),
  ],
  bowl: [
    picture(19, 24, 20),
    picture(20, 24, 20),
  ],
  face: {
    thinking: [
      picture(21, 27, 16),
      picture(22, 27, 16),
    ],
    pleased: picture(23, 27, 16),
    shocked: picture(24, 27, 16),
  },
  icon: picture(25, 28, 28),
  cover: picture(26, 120, 80),
  wonPicture: picture(27, 120, 80),
  lostPicture: picture(28, 120, 80),
});
