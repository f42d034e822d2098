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
    picture(9, 22, 20),
    picture(10, 22, 20),
  ],
  kings: [
    picture(11, 22, 24),
    picture(12, 22, 24),
  ],
  tallies: [
    picture(13, 7, 8),
    picture(14, 7, 8),
  ],
  arrows: [
    picture(15, 14, 14),
    picture(16, 14, 14),
    picture(17, 14, 14),
    picture(18, 14, 14),
  ],
  cross: picture(19, 14, 14),
  spot: picture(20, 8, 8),
  puff: [
    picture(21, 19, 18),
    picture(22, 23, 21),
    picture(23, 23, 21),
  ],
  sparkle: [
    picture(24, 15, 15),
    picture(25, 27, 27),
  ],
  portraits: {
    hare: picture(26, 38, 38),
    hog: picture(27, 38, 38),
    owl: picture(28, 38, 38),
    red: picture(29, 38, 38),
    white: picture(30, 38, 38),
  },
  eyes: {
    calm: picture(31, 18, 7),
    watching: picture(32, 18, 7),
    pondering: picture(33, 18, 7),
    glad: picture(34, 18, 7),
    hurt: picture(35, 18, 7),
  },
  icon: picture(36, 28, 28),
  cover: picture(37, 120, 80),
  victory: picture(38, 120, 80),
});
