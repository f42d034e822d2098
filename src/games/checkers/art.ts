// Made by `npm run assets` from assets/art/checkers. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  squares: {
    light: picture("checkers", 218, 107, 26, 26, 20, 1),
    dark: picture("checkers", 190, 108, 26, 26, 21, 1),
    trail: picture("checkers", 0, 118, 26, 26, 22, 1),
    lit: picture("checkers", 26, 118, 26, 26, 23, 1),
    ready: picture("checkers", 52, 118, 26, 26, 24, 1),
  },
  frame: {
    rail: picture("checkers", 106, 153, 52, 7, 173, 1),
    post: picture("checkers", 240, 0, 7, 52, 3, 1),
    corner: picture("checkers", 238, 141, 7, 7, 212, 1),
  },
  plank: picture("checkers", 0, 144, 49, 12, 167, 1),
  men: [
    picture("checkers", 168, 118, 22, 20, 73, 10),
    picture("checkers", 216, 133, 22, 20, 83, 10),
  ],
  kings: [
    picture("checkers", 78, 118, 22, 24, 25, 12),
    picture("checkers", 100, 118, 22, 24, 37, 12),
  ],
  tallies: [
    picture("checkers", 209, 134, 7, 8, 171, 1),
    picture("checkers", 183, 138, 7, 8, 172, 1),
  ],
  arrows: [
    picture("checkers", 122, 139, 14, 14, 110, 12),
    picture("checkers", 136, 139, 14, 14, 122, 12),
    picture("checkers", 150, 139, 14, 14, 134, 10),
    picture("checkers", 78, 142, 14, 14, 144, 10),
  ],
  cross: picture("checkers", 92, 142, 14, 14, 154, 13),
  spot: picture("checkers", 238, 133, 8, 8, 168, 3),
  puff: [
    picture("checkers", 190, 134, 19, 18, 93, 9),
    picture("checkers", 122, 118, 23, 21, 49, 18),
    picture("checkers", 145, 118, 23, 21, 67, 6),
  ],
  sparkle: [
    picture("checkers", 168, 138, 15, 15, 102, 8),
    picture("checkers", 218, 80, 27, 27, 10, 10),
  ],
  portraits: {
    hare: picture("checkers", 0, 80, 38, 38, 4, 1),
    hog: picture("checkers", 38, 80, 38, 38, 5, 1),
    owl: picture("checkers", 76, 80, 38, 38, 6, 1),
    red: picture("checkers", 114, 80, 38, 38, 7, 1),
    white: picture("checkers", 152, 80, 38, 38, 8, 1),
  },
  eyes: {
    calm: picture("checkers", 49, 144, 18, 7, 174, 4),
    watching: picture("checkers", 49, 151, 18, 7, 178, 4),
    pondering: picture("checkers", 183, 152, 18, 7, 182, 4),
    glad: picture("checkers", 158, 153, 18, 7, 186, 12),
    hurt: picture("checkers", 201, 153, 18, 7, 198, 14),
  },
  icon: picture("checkers", 190, 80, 28, 28, 9, 1),
  cover: picture("checkers", 0, 0, 120, 80, 1, 1),
  victory: picture("checkers", 120, 0, 120, 80, 2, 1),
});
