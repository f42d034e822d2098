// Made by `npm run assets` from assets/art/city-defence. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  bombs: [
    [
      picture("city-defence", 78, 173, 15, 15, 387, 11),
      picture("city-defence", 284, 173, 15, 15, 398, 11),
    ],
    [
      picture("city-defence", 299, 173, 15, 15, 409, 10),
      picture("city-defence", 57, 176, 15, 15, 419, 10),
    ],
    [
      picture("city-defence", 217, 176, 15, 15, 429, 8),
      picture("city-defence", 232, 176, 15, 15, 437, 8),
    ],
    [
      picture("city-defence", 165, 177, 15, 15, 445, 10),
      picture("city-defence", 180, 177, 15, 15, 455, 10),
    ],
    [
      picture("city-defence", 195, 177, 15, 15, 465, 11),
      picture("city-defence", 21, 178, 15, 15, 476, 11),
    ],
  ],
  wreck: [
    picture("city-defence", 36, 178, 15, 15, 487, 3),
    picture("city-defence", 123, 178, 15, 15, 490, 5),
    picture("city-defence", 138, 178, 15, 15, 495, 4),
  ],
  hatch: {
    empty: picture("city-defence", 153, 178, 9, 11, 596, 1),
    loaded: picture("city-defence", 308, 188, 9, 11, 597, 1),
  },
  dot: picture("city-defence", 278, 189, 5, 5, 629, 2),
  barrel: [
    picture("city-defence", 177, 192, 24, 9, 602, 6),
    picture("city-defence", 93, 181, 24, 13, 499, 10),
    picture("city-defence", 293, 157, 23, 16, 363, 12),
    picture("city-defence", 217, 157, 22, 19, 321, 17),
    picture("city-defence", 57, 156, 21, 20, 283, 19),
    picture("city-defence", 21, 156, 18, 22, 247, 18),
    picture("city-defence", 123, 154, 15, 24, 196, 13),
    picture("city-defence", 153, 154, 12, 24, 222, 10),
    picture("city-defence", 12, 156, 9, 24, 242, 5),
    picture("city-defence", 0, 156, 12, 24, 232, 10),
    picture("city-defence", 138, 154, 15, 24, 209, 13),
    picture("city-defence", 39, 156, 18, 22, 265, 18),
    picture("city-defence", 196, 157, 21, 20, 302, 19),
    picture("city-defence", 239, 157, 22, 19, 338, 17),
    picture("city-defence", 261, 173, 23, 16, 375, 12),
    picture("city-defence", 284, 188, 24, 13, 509, 10),
    picture("city-defence", 12, 193, 24, 9, 608, 6),
  ],
  turret: picture("city-defence", 210, 191, 19, 11, 590, 6),
  shell: picture("city-defence", 36, 193, 7, 7, 623, 3),
  marker: picture("city-defence", 201, 192, 9, 9, 614, 9),
  burst: [
    picture("city-defence", 168, 118, 31, 31, 103, 17),
    picture("city-defence", 272, 0, 45, 45, 4, 26),
    picture("city-defence", 272, 45, 45, 45, 30, 58),
  ],
  impact: [
    picture("city-defence", 78, 156, 17, 17, 355, 7),
    picture("city-defence", 168, 118, 31, 31, 103, 17),
    picture("city-defence", 96, 154, 27, 27, 181, 15),
  ],
  bonus: [
    picture("city-defence", 0, 180, 17, 12, 539, 19),
    picture("city-defence", 72, 188, 17, 12, 558, 16),
    picture("city-defence", 51, 191, 16, 12, 574, 16),
    picture("city-defence", 247, 189, 31, 12, 519, 20),
  ],
  wave: picture("city-defence", 127, 199, 32, 4, 631, 1),
  stars: picture("city-defence", 96, 118, 72, 36, 102, 1),
  glow: picture("city-defence", 240, 0, 32, 52, 3, 1),
  moon: {
    scowling: picture("city-defence", 199, 128, 29, 29, 120, 15),
    gloating: picture("city-defence", 228, 128, 29, 29, 135, 15),
    startled: picture("city-defence", 257, 128, 29, 29, 150, 15),
    asleep: picture("city-defence", 286, 128, 29, 29, 165, 15),
  },
  blocks: [
    picture("city-defence", 240, 52, 32, 38, 88, 1),
    picture("city-defence", 0, 80, 32, 38, 89, 1),
    picture("city-defence", 32, 80, 32, 38, 90, 1),
    picture("city-defence", 64, 80, 32, 38, 91, 1),
    picture("city-defence", 96, 80, 32, 38, 92, 1),
    picture("city-defence", 128, 80, 32, 38, 93, 1),
    picture("city-defence", 160, 80, 32, 38, 94, 1),
    picture("city-defence", 192, 80, 32, 38, 95, 1),
    picture("city-defence", 224, 90, 32, 38, 96, 1),
    picture("city-defence", 256, 90, 32, 38, 97, 1),
  ],
  ruins: [
    [
      picture("city-defence", 288, 90, 32, 38, 98, 1),
      picture("city-defence", 0, 118, 32, 38, 99, 1),
    ],
    [
      picture("city-defence", 32, 118, 32, 38, 100, 1),
      picture("city-defence", 64, 118, 32, 38, 101, 1),
    ],
  ],
  wall: picture("city-defence", 261, 157, 32, 16, 362, 1),
  captions: {
    score: picture("city-defence", 117, 193, 24, 5, 626, 1),
    city: picture("city-defence", 113, 198, 14, 5, 628, 1),
    superbombs: picture("city-defence", 89, 194, 24, 5, 627, 1),
  },
  lifeTokens: [
    picture("city-defence", 153, 189, 12, 10, 598, 1),
    picture("city-defence", 229, 191, 12, 10, 599, 1),
  ],
  superbombTokens: [
    picture("city-defence", 0, 192, 12, 10, 600, 1),
    picture("city-defence", 165, 192, 12, 10, 601, 1),
  ],
  icon: picture("city-defence", 168, 149, 28, 28, 180, 1),
  cover: picture("city-defence", 0, 0, 120, 80, 1, 1),
  fallenPicture: picture("city-defence", 120, 0, 120, 80, 2, 1),
});
