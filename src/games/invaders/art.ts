// Made by `npm run assets` from assets/art/invaders. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  stars: picture("invaders", 0, 80, 88, 42, 3, 1),
  glow: picture("invaders", 240, 0, 32, 33, 5, 1),
  planet: picture("invaders", 272, 0, 31, 31, 6, 1),
  horizon: picture("invaders", 88, 80, 144, 34, 4, 1),
  ground: picture("invaders", 88, 114, 72, 14, 85, 1),
  bar: picture("invaders", 264, 99, 32, 15, 84, 1),
  aliens: [
    [
      picture("invaders", 214, 114, 16, 12, 137, 11),
      picture("invaders", 21, 122, 16, 12, 148, 13),
    ],
    [
      picture("invaders", 37, 122, 16, 12, 161, 8),
      picture("invaders", 53, 122, 16, 12, 169, 8),
    ],
    [
      picture("invaders", 37, 122, 16, 12, 161, 8),
      picture("invaders", 53, 122, 16, 12, 169, 8),
    ],
    [
      picture("invaders", 69, 122, 16, 12, 177, 7),
      picture("invaders", 230, 125, 16, 12, 184, 9),
    ],
    [
      picture("invaders", 69, 122, 16, 12, 177, 7),
      picture("invaders", 230, 125, 16, 12, 184, 9),
    ],
  ],
  saucer: [
    picture("invaders", 246, 127, 27, 11, 193, 8),
    picture("invaders", 273, 127, 27, 11, 201, 8),
  ],
  bombs: [
    [
      picture("invaders", 146, 128, 5, 9, 213, 8),
      picture("invaders", 151, 128, 5, 9, 221, 8),
    ],
    [
      picture("invaders", 156, 128, 5, 9, 229, 3),
      picture("invaders", 161, 128, 5, 9, 232, 4),
    ],
    [
      picture("invaders", 166, 128, 5, 9, 236, 4),
      picture("invaders", 171, 128, 5, 9, 240, 2),
    ],
  ],
  cannon: [
    picture("invaders", 250, 114, 21, 13, 114, 7),
    picture("invaders", 271, 114, 21, 13, 121, 7),
  ],
  cannonFiring: picture("invaders", 0, 122, 21, 13, 128, 9),
  shot: picture("invaders", 300, 31, 3, 9, 242, 2),
  shield: picture("invaders", 232, 93, 32, 18, 77, 7),
  life: picture("invaders", 176, 128, 14, 8, 244, 1),
  burst: [
    picture("invaders", 232, 111, 18, 14, 86, 3),
    picture("invaders", 160, 114, 18, 14, 89, 8),
    picture("invaders", 178, 114, 18, 14, 97, 9),
    picture("invaders", 196, 114, 18, 14, 106, 8),
  ],
  spark: [
    picture("invaders", 190, 128, 7, 7, 245, 3),
    picture("invaders", 197, 128, 7, 7, 248, 9),
  ],
  dust: [
    picture("invaders", 204, 128, 9, 5, 257, 3),
    picture("invaders", 204, 133, 9, 5, 260, 5),
  ],
  wreck: [
    picture("invaders", 240, 33, 25, 20, 8, 11),
    picture("invaders", 240, 53, 25, 20, 19, 8),
    picture("invaders", 265, 59, 25, 20, 27, 12),
    picture("invaders", 240, 73, 25, 20, 39, 19),
    picture("invaders", 265, 79, 25, 20, 58, 19),
  ],
  prizes: [
    picture("invaders", 214, 126, 15, 10, 212, 1),
    picture("invaders", 214, 126, 15, 10, 212, 1),
    picture("invaders", 108, 128, 19, 10, 210, 1),
    picture("invaders", 108, 128, 19, 10, 210, 1),
    picture("invaders", 108, 128, 19, 10, 210, 1),
    picture("invaders", 127, 128, 19, 10, 211, 1),
    picture("invaders", 127, 128, 19, 10, 211, 1),
    picture("invaders", 85, 128, 23, 10, 209, 1),
  ],
  icon: picture("invaders", 272, 31, 28, 28, 7, 1),
  cover: picture("invaders", 0, 0, 120, 80, 1, 1),
  conquestPicture: picture("invaders", 120, 0, 120, 80, 2, 1),
});
