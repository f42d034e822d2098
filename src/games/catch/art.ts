// Made by `npm run assets` from assets/art/catch. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  items: [
    [
      picture("catch", 166, 155, 14, 15, 544, 10),
      picture("catch", 156, 140, 15, 15, 514, 14),
      picture("catch", 134, 155, 17, 15, 499, 15),
      picture("catch", 319, 169, 15, 14, 657, 10),
      picture("catch", 151, 155, 15, 15, 528, 16),
      picture("catch", 171, 122, 15, 17, 173, 14),
      picture("catch", 267, 155, 14, 15, 554, 10),
    ],
    [
      picture("catch", 230, 167, 16, 14, 635, 11),
      picture("catch", 379, 155, 18, 14, 611, 12),
      picture("catch", 171, 139, 16, 16, 215, 17),
      picture("catch", 386, 139, 14, 16, 249, 11),
      picture("catch", 133, 122, 14, 18, 89, 13),
      picture("catch", 118, 140, 16, 16, 232, 17),
      picture("catch", 246, 167, 16, 14, 646, 11),
    ],
    [
      picture("catch", 298, 170, 18, 12, 769, 11),
      picture("catch", 334, 169, 15, 14, 667, 15),
      picture("catch", 356, 122, 13, 17, 187, 15),
      picture("catch", 356, 104, 12, 18, 148, 12),
      picture("catch", 281, 155, 14, 15, 564, 14),
      picture("catch", 86, 170, 17, 13, 737, 15),
      picture("catch", 177, 181, 18, 12, 780, 11),
    ],
    [
      picture("catch", 362, 182, 18, 10, 846, 12),
      picture("catch", 212, 167, 18, 14, 623, 12),
      picture("catch", 387, 103, 13, 18, 117, 16),
      picture("catch", 161, 122, 10, 18, 160, 12),
      picture("catch", 147, 122, 14, 18, 102, 15),
      picture("catch", 381, 169, 18, 13, 707, 15),
      picture("catch", 380, 182, 18, 10, 858, 12),
    ],
    [
      picture("catch", 121, 156, 13, 14, 682, 5),
      picture("catch", 387, 121, 13, 18, 133, 15),
      picture("catch", 118, 122, 15, 18, 77, 12),
      picture("catch", 103, 170, 14, 13, 752, 5),
      picture("catch", 68, 170, 18, 13, 722, 15),
      picture("catch", 100, 141, 18, 15, 487, 12),
      picture("catch", 349, 169, 13, 14, 687, 5),
    ],
    [
      picture("catch", 186, 122, 10, 17, 202, 6),
      picture("catch", 295, 155, 12, 15, 578, 12),
      picture("catch", 212, 181, 15, 12, 799, 11),
      picture("catch", 316, 183, 17, 10, 870, 5),
      picture("catch", 227, 181, 15, 12, 810, 11),
      picture("catch", 307, 155, 12, 15, 590, 11),
      picture("catch", 369, 122, 10, 17, 208, 6),
    ],
  ],
  bonuses: {
    life: picture("catch", 368, 103, 19, 19, 53, 8),
    wide: picture("catch", 80, 122, 19, 19, 61, 8),
    slow: picture("catch", 99, 122, 19, 19, 69, 8),
  },
  basket: {
    narrow: picture("catch", 262, 170, 36, 12, 765, 4),
    wide: picture("catch", 117, 170, 60, 12, 757, 4),
    fading: picture("catch", 0, 178, 60, 12, 761, 4),
  },
  mouse: {
    standing: picture("catch", 276, 140, 20, 15, 267, 22),
    glad: picture("catch", 296, 140, 20, 15, 289, 22),
    sad: picture("catch", 316, 140, 20, 15, 311, 22),
    running: [
      [
        picture("catch", 336, 140, 20, 15, 333, 15),
        picture("catch", 80, 141, 20, 15, 348, 15),
        picture("catch", 0, 149, 20, 15, 363, 15),
      ],
      [
        picture("catch", 20, 149, 20, 15, 378, 15),
        picture("catch", 40, 149, 20, 15, 393, 15),
        picture("catch", 60, 149, 20, 15, 408, 15),
      ],
    ],
    dashing: [
      [
        picture("catch", 187, 152, 20, 15, 423, 16),
        picture("catch", 207, 152, 20, 15, 439, 16),
      ],
      [
        picture("catch", 227, 152, 20, 15, 455, 16),
        picture("catch", 247, 152, 20, 15, 471, 16),
      ],
    ],
  },
  tags: {
    points: picture("catch", 36, 164, 32, 14, 607, 2),
    level: picture("catch", 319, 155, 60, 14, 601, 2),
    life: picture("catch", 80, 156, 41, 14, 603, 2),
    wide: picture("catch", 180, 167, 32, 14, 609, 2),
    slow: picture("catch", 0, 164, 36, 14, 605, 2),
  },
  smash: [
    picture("catch", 362, 169, 19, 13, 692, 15),
    picture("catch", 195, 181, 17, 12, 791, 8),
    picture("catch", 134, 140, 22, 15, 260, 7),
  ],
  pop: picture("catch", 346, 183, 15, 8, 876, 5),
  cloud: picture("catch", 60, 183, 116, 11, 821, 23),
  moon: {
    watching: picture("catch", 368, 28, 25, 25, 14, 13),
    wincing: picture("catch", 368, 53, 25, 25, 27, 13),
    dozing: picture("catch", 368, 78, 25, 25, 40, 13),
  },
  stars: picture("catch", 356, 139, 30, 16, 214, 1),
  village: picture("catch", 80, 80, 116, 42, 9, 1),
  grass: picture("catch", 258, 182, 58, 10, 845, 1),
  life: picture("catch", 333, 183, 13, 10, 875, 1),
  plank: picture("catch", 0, 132, 80, 17, 172, 1),
  curtain: picture("catch", 242, 181, 16, 11, 844, 1),
  earlyBird: {
    setUp: picture("catch", 196, 80, 80, 36, 10, 1),
    middle: picture("catch", 240, 0, 16, 68, 3, 1),
    punchLine: picture("catch", 288, 0, 80, 52, 6, 1),
  },
  rapunzel: {
    setUp: picture("catch", 276, 104, 80, 36, 11, 1),
    middle: picture("catch", 256, 0, 16, 68, 4, 1),
    punchLine: picture("catch", 288, 52, 80, 52, 7, 1),
  },
  angler: {
    setUp: picture("catch", 196, 116, 80, 36, 12, 1),
    middle: picture("catch", 272, 0, 16, 68, 5, 1),
    punchLine: picture("catch", 0, 80, 80, 52, 8, 1),
  },
  icon: picture("catch", 368, 0, 28, 28, 13, 1),
  cover: picture("catch", 0, 0, 120, 80, 1, 1),
  lostPicture: picture("catch", 120, 0, 120, 80, 2, 1),
});
