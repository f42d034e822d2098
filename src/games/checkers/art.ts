// Made by `npm run assets` from assets/art/checkers. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  squares: {
    light: picture("checkers", 197, 108, 26, 26, 1, 1),
    dark: picture("checkers", 7, 118, 26, 26, 2, 1),
    trail: picture("checkers", 33, 118, 26, 26, 3, 1),
    lit: picture("checkers", 59, 118, 26, 26, 4, 1),
    ready: picture("checkers", 85, 118, 26, 26, 5, 1),
  },
  frame: {
    rail: picture("checkers", 111, 130, 52, 7, 6, 1),
    post: picture("checkers", 0, 80, 7, 52, 7, 1),
    corner: picture("checkers", 189, 118, 7, 7, 8, 1),
  },
  plank: picture("checkers", 111, 118, 49, 12, 9, 1),
  men: [
    picture("checkers", 0, 4, 22, 20, 10, 10),
    picture("checkers", 0, 4, 22, 20, 20, 10),
  ],
  kings: [
    picture("checkers", 0, 4, 22, 24, 30, 12),
    picture("checkers", 0, 4, 22, 24, 42, 12),
  ],
  tallies: [
    picture("checkers", 232, 104, 7, 8, 54, 1),
    picture("checkers", 232, 112, 7, 8, 55, 1),
  ],
  arrows: [
    picture("checkers", 207, 134, 14, 14, 56, 12),
    picture("checkers", 216, 134, 14, 14, 68, 12),
    picture("checkers", 231, 104, 14, 14, 80, 10),
    picture("checkers", 231, 104, 14, 14, 90, 10),
  ],
  cross: picture("checkers", 236, 127, 14, 14, 100, 13),
  spot: picture("checkers", 223, 114, 8, 8, 113, 3),
  puff: [
    picture("checkers", 52, 20, 19, 18, 116, 9),
    picture("checkers", 230, 86, 23, 21, 125, 18),
    picture("checkers", 234, 80, 23, 21, 143, 6),
  ],
  sparkle: [
    picture("checkers", 206, 9, 15, 15, 149, 8),
    picture("checkers", 206, 9, 27, 27, 157, 10),
  ],
  portraits: {
    hare: picture("checkers", 7, 80, 38, 38, 167, 1),
    hog: picture("checkers", 45, 80, 38, 38, 168, 1),
    owl: picture("checkers", 83, 80, 38, 38, 169, 1),
    red: picture("checkers", 121, 80, 38, 38, 170, 1),
    white: picture("checkers", 159, 80, 38, 38, 171, 1),
  },
  eyes: {
    calm: picture("checkers", 52, 22, 18, 7, 172, 4),
    watching: picture("checkers", 92, 25, 18, 7, 176, 4),
    pondering: picture("checkers", 223, 122, 18, 7, 180, 4),
    glad: picture("checkers", 0, 4, 18, 7, 184, 12),
    hurt: picture("checkers", 0, 4, 18, 7, 196, 14),
  },
  icon: picture("checkers", 197, 80, 28, 28, 210, 1),
  cover: picture("checkers", 0, 0, 120, 80, 211, 1),
  victory: picture("checkers", 120, 0, 120, 80, 212, 1),
});
