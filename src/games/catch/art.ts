// Made by `npm run assets` from assets/art/catch. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  items: [
    [
      picture("catch", 42, 17, 14, 15, 1, 10),
      picture("catch", 78, 14, 15, 15, 11, 14),
      picture("catch", 37, 20, 17, 15, 25, 15),
      picture("catch", 188, 122, 15, 14, 40, 10),
      picture("catch", 37, 20, 15, 15, 50, 16),
      picture("catch", 356, 104, 15, 17, 66, 14),
      picture("catch", 6, 51, 14, 15, 80, 10),
    ],
    [
      picture("catch", 61, 14, 16, 14, 90, 11),
      picture("catch", 61, 14, 18, 14, 101, 12),
      picture("catch", 61, 14, 16, 16, 113, 17),
      picture("catch", 60, 18, 14, 16, 130, 11),
      picture("catch", 63, 18, 14, 18, 141, 13),
      picture("catch", 97, 174, 16, 16, 154, 17),
      picture("catch", 227, 100, 16, 14, 171, 11),
    ],
    [
      picture("catch", 10, 17, 18, 12, 182, 11),
      picture("catch", 5, 15, 15, 14, 193, 15),
      picture("catch", 5, 17, 13, 17, 208, 15),
      picture("catch", 6, 15, 12, 18, 223, 12),
      picture("catch", 5, 18, 14, 15, 235, 14),
      picture("catch", 10, 17, 17, 13, 249, 15),
      picture("catch", 234, 164, 18, 12, 264, 11),
    ],
    [
      picture("catch", 103, 15, 18, 10, 275, 12),
      picture("catch", 104, 13, 18, 14, 287, 12),
      picture("catch", 104, 13, 13, 18, 299, 16),
      picture("catch", 104, 13, 10, 18, 315, 12),
      picture("catch", 104, 13, 14, 18, 327, 15),
      picture("catch", 104, 13, 18, 13, 342, 15),
      picture("catch", 215, 66, 18, 10, 357, 12),
    ],
    [
      picture("catch", 188, 136, 13, 14, 369, 5),
      picture("catch", 102, 50, 13, 18, 374, 15),
      picture("catch", 44, 18, 15, 18, 389, 12),
      picture("catch", 286, 179, 14, 13, 401, 5),
      picture("catch", 61, 14, 18, 13, 406, 15),
      picture("catch", 108, 42, 18, 15, 421, 12),
      picture("catch", 252, 180, 13, 14, 433, 5),
    ],
    [
      picture("catch", 78, 14, 10, 17, 438, 6),
      picture("catch", 226, 179, 12, 15, 444, 12),
      picture("catch", 146, 154, 15, 12, 456, 11),
      picture("catch", 174, 165, 17, 10, 467, 5),
      picture("catch", 300, 181, 15, 12, 472, 11),
      picture("catch", 178, 15, 12, 15, 483, 11),
      picture("catch", 178, 15, 10, 17, 494, 6),
    ],
  ],
  bonuses: {
    life: picture("catch", 60, 18, 19, 19, 500, 8),
    wide: picture("catch", 60, 18, 19, 19, 508, 8),
    slow: picture("catch", 60, 18, 19, 19, 516, 8),
  },
  basket: {
    narrow: picture("catch", 12, 184, 36, 12, 524, 4),
    wide: picture("catch", 0, 184, 60, 12, 528, 4),
    fading: picture("catch", 112, 184, 60, 12, 532, 4),
  },
  mouse: {
    standing: picture("catch", 108, 181, 20, 15, 536, 22),
    glad: picture("catch", 108, 181, 20, 15, 558, 22),
    sad: picture("catch", 108, 181, 20, 15, 580, 22),
    running: [
      [
        picture("catch", 46, 51, 20, 15, 602, 15),
        picture("catch", 46, 51, 20, 15, 617, 15),
        picture("catch", 46, 51, 20, 15, 632, 15),
      ],
      [
        picture("catch", 46, 51, 20, 15, 647, 15),
        picture("catch", 46, 51, 20, 15, 662, 15),
        picture("catch", 46, 51, 20, 15, 677, 15),
      ],
    ],
    dashing: [
      [
        picture("catch", 46, 51, 20, 15, 692, 16),
        picture("catch", 46, 51, 20, 15, 708, 16),
      ],
      [
        picture("catch", 46, 51, 20, 15, 724, 16),
        picture("catch", 46, 51, 20, 15, 740, 16),
      ],
    ],
  },
  tags: {
    points: picture("catch", 30, 147, 32, 14, 756, 2),
    level: picture("catch", 276, 140, 60, 14, 758, 2),
    life: picture("catch", 147, 139, 41, 14, 760, 2),
    wide: picture("catch", 0, 148, 32, 14, 762, 2),
    slow: picture("catch", 334, 140, 36, 14, 764, 2),
  },
  smash: [
    picture("catch", 104, 13, 19, 13, 766, 15),
    picture("catch", 230, 97, 17, 12, 781, 8),
    picture("catch", 104, 13, 22, 15, 789, 7),
  ],
  pop: picture("catch", 104, 25, 15, 8, 796, 5),
  cloud: picture("catch", 0, 0, 116, 11, 801, 23),
  moon: {
    watching: picture("catch", 221, 12, 25, 25, 824, 13),
    wincing: picture("catch", 221, 12, 25, 25, 837, 13),
    dozing: picture("catch", 221, 12, 25, 25, 850, 13),
  },
  stars: picture("catch", 0, 132, 30, 16, 863, 1),
  village: picture("catch", 80, 80, 116, 42, 864, 1),
  grass: picture("catch", 103, 166, 58, 10, 865, 1),
  life: picture("catch", 202, 164, 13, 10, 866, 1),
  plank: picture("catch", 108, 122, 80, 17, 867, 1),
  curtain: picture("catch", 87, 163, 16, 11, 868, 1),
  earlyBird: {
    setUp: picture("catch", 196, 80, 80, 36, 869, 1),
    middle: picture("catch", 240, 0, 16, 68, 870, 1),
    punchLine: picture("catch", 288, 0, 80, 52, 871, 1),
  },
  rapunzel: {
    setUp: picture("catch", 276, 104, 80, 36, 872, 1),
    middle: picture("catch", 256, 0, 16, 68, 873, 1),
    punchLine: picture("catch", 288, 52, 80, 52, 874, 1),
  },
  angler: {
    setUp: picture("catch", 196, 116, 80, 36, 875, 1),
    middle: picture("catch", 272, 0, 16, 68, 876, 1),
    punchLine: picture("catch", 0, 80, 80, 52, 877, 1),
  },
  icon: picture("catch", 80, 122, 28, 28, 878, 1),
  cover: picture("catch", 0, 0, 120, 80, 879, 1),
  lostPicture: picture("catch", 120, 0, 120, 80, 880, 1),
});
