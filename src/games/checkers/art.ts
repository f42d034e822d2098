// Made by `npm run assets` from assets/art/checkers. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "checkers", index, width, height });

/** The pictures of assets/generated/sheets/checkers.sheet. */
export const ART = frozen({
  squares: {
    light: picture(0, 26, 26),
    dark: picture(1, 26, 26),
    trail: picture(2, 26, 26),
    lit: picture(3, 26, 26),
    ready: picture(4, 26, 26),
  },
  frame: {
    rail: picture(5, 52, 7),
    post: picture(6, 7, 52),
    corner: picture(7, 7, 7),
  },
  plank: picture(8, 49, 12),
  men: [
    picture(9, 26, 26),
    picture(10, 26, 26),
  ],
  kings: [
    picture(11, 26, 26),
    picture(12, 26, 26),
  ],
  tallies: [
    picture(13, 7, 8),
    picture(14, 7, 8),
  ],
  arrows: [
    picture(15, 14, 14),
    picture(16, 14, 14),
  ],
  cross: picture(17, 14, 14),
  spot: picture(18, 8, 8),
  puff: [
    picture(19, 19, 18),
    picture(20, 23, 21),
    picture(21, 23, 21),
  ],
  sparkle: [
    picture(22, 15, 15),
    picture(23, 27, 27),
  ],
  portraits: {
    hare: picture(24, 38, 38),
    hog: picture(25, 38, 38),
    owl: picture(26, 38, 38),
    red: picture(27, 38, 38),
    white: picture(28, 38, 38),
  },
  eyes: {
    calm: picture(29, 18, 7),
    watching: picture(30, 18, 7),
    pondering: picture(31, 18, 7),
    glad: picture(32, 18, 7),
    hurt: picture(33, 18, 7),
  },
  icon: picture(34, 28, 28),
  cover: picture(35, 120, 80),
  victory: picture(36, 120, 80),
});
