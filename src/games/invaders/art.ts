// Made by `npm run assets` from assets/art/invaders. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

const shared0 = picture("invaders", 21, 32, 16, 12, 31, 8);
const shared1 = picture("invaders", 45, 17, 16, 12, 39, 8);
const shared2 = picture("invaders", 159, 116, 16, 12, 47, 7);
const shared3 = picture("invaders", 89, 11, 16, 12, 54, 9);
const shared4 = picture("invaders", 183, 129, 15, 10, 252, 1);
const shared5 = picture("invaders", 211, 124, 19, 10, 253, 1);
const shared6 = picture("invaders", 179, 129, 19, 10, 254, 1);

/** Where each picture lies on its sheet. */
export const ART = frozen({
  stars: picture("invaders", 0, 80, 88, 42, 1, 1),
  glow: picture("invaders", 88, 114, 32, 33, 2, 1),
  planet: picture("invaders", 120, 114, 31, 31, 3, 1),
  horizon: picture("invaders", 88, 80, 144, 34, 4, 1),
  ground: picture("invaders", 0, 122, 72, 14, 5, 1),
  bar: picture("invaders", 179, 114, 32, 15, 6, 1),
  aliens: [
    [
      picture("invaders", 3, 4, 16, 12, 7, 11),
      picture("invaders", 80, 122, 16, 12, 18, 13),
    ],
    [
      shared0,
      shared1,
    ],
    [
      shared0,
      shared1,
    ],
    [
      shared2,
      shared3,
    ],
    [
      shared2,
      shared3,
    ],
  ],
  saucer: [
    picture("invaders", 57, 1, 27, 11, 63, 8),
    picture("invaders", 57, 1, 27, 11, 71, 8),
  ],
  bombs: [
    [
      picture("invaders", 57, 11, 5, 9, 79, 8),
      picture("invaders", 57, 11, 5, 9, 87, 8),
    ],
    [
      picture("invaders", 178, 142, 5, 9, 95, 3),
      picture("invaders", 87, 16, 5, 9, 98, 4),
    ],
    [
      picture("invaders", 3, 4, 5, 9, 102, 4),
      picture("invaders", 239, 80, 5, 9, 106, 2),
    ],
  ],
  cannon: [
    picture("invaders", 85, 140, 21, 13, 108, 7),
    picture("invaders", 85, 140, 21, 13, 115, 7),
  ],
  cannonFiring: picture("invaders", 65, 57, 21, 13, 122, 9),
  shot: picture("invaders", 68, 42, 3, 9, 131, 2),
  shield: picture("invaders", 6, 52, 32, 18, 133, 1),
  life: picture("invaders", 72, 132, 14, 8, 134, 1),
  burst: [
    picture("invaders", 72, 122, 18, 14, 135, 3),
    picture("invaders", 15, 10, 18, 14, 138, 8),
    picture("invaders", 213, 114, 18, 14, 146, 9),
    picture("invaders", 56, 11, 18, 14, 155, 8),
  ],
  spark: [
    picture("invaders", 239, 96, 7, 7, 163, 3),
    picture("invaders", 56, 11, 7, 7, 166, 9),
  ],
  dust: [
    picture("invaders", 48, 7, 9, 5, 175, 3),
    picture("invaders", 57, 13, 9, 5, 178, 5),
  ],
  wreck: [
    picture("invaders", 48, 7, 25, 20, 183, 11),
    picture("invaders", 213, 114, 25, 20, 194, 8),
    picture("invaders", 64, 20, 25, 20, 202, 12),
    picture("invaders", 236, 80, 25, 20, 214, 19),
    picture("invaders", 236, 96, 25, 20, 233, 19),
  ],
  prizes: [
    shared4,
    shared4,
    shared5,
    shared5,
    shared5,
    shared6,
    shared6,
    picture("invaders", 211, 114, 23, 10, 255, 1),
  ],
  icon: picture("invaders", 151, 114, 28, 28, 256, 1),
  cover: picture("invaders", 0, 0, 120, 80, 257, 1),
  conquestPicture: picture("invaders", 120, 0, 120, 80, 258, 1),
});
