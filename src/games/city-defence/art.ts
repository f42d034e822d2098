// Made by `npm run assets` from assets/art/city-defence. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  bombs: [
    [
      picture("city-defence", 466, 100, 13, 13, 484, 10),
      picture("city-defence", 446, 101, 13, 13, 494, 10),
    ],
    [
      picture("city-defence", 234, 102, 13, 13, 504, 11),
      picture("city-defence", 247, 102, 13, 13, 515, 11),
    ],
    [
      picture("city-defence", 142, 103, 13, 13, 526, 9),
      picture("city-defence", 155, 103, 13, 13, 535, 9),
    ],
    [
      picture("city-defence", 168, 103, 13, 13, 544, 11),
      picture("city-defence", 181, 103, 13, 13, 555, 11),
    ],
    [
      picture("city-defence", 194, 103, 13, 13, 566, 10),
      picture("city-defence", 380, 103, 13, 13, 576, 10),
    ],
  ],
  wreck: [
    picture("city-defence", 393, 103, 13, 13, 586, 3),
    picture("city-defence", 406, 103, 13, 13, 589, 5),
    picture("city-defence", 350, 104, 13, 13, 594, 4),
  ],
  lamp: {
    empty: picture("city-defence", 479, 100, 9, 11, 695, 1),
    loaded: picture("city-defence", 582, 100, 9, 11, 696, 1),
  },
  dot: picture("city-defence", 207, 103, 3, 3, 724, 2),
  barrel: [
    picture("city-defence", 12, 109, 24, 9, 701, 6),
    picture("city-defence", 260, 106, 24, 12, 618, 10),
    picture("city-defence", 210, 101, 24, 14, 463, 11),
    picture("city-defence", 304, 90, 23, 16, 435, 14),
    picture("city-defence", 422, 83, 22, 18, 397, 15),
    picture("city-defence", 380, 83, 21, 20, 359, 19),
    picture("city-defence", 210, 80, 20, 21, 327, 16),
    picture("city-defence", 142, 80, 18, 23, 267, 16),
    picture("city-defence", 178, 80, 16, 23, 299, 14),
    picture("city-defence", 336, 52, 13, 24, 222, 11),
    picture("city-defence", 349, 52, 11, 24, 244, 9),
    picture("city-defence", 580, 76, 9, 24, 262, 5),
    picture("city-defence", 349, 76, 11, 24, 253, 9),
    picture("city-defence", 336, 76, 13, 24, 233, 11),
    picture("city-defence", 194, 80, 16, 23, 313, 14),
    picture("city-defence", 160, 80, 18, 23, 283, 16),
    picture("city-defence", 360, 83, 20, 21, 343, 16),
    picture("city-defence", 401, 83, 21, 20, 378, 19),
    picture("city-defence", 444, 83, 22, 18, 412, 15),
    picture("city-defence", 327, 100, 23, 16, 449, 14),
    picture("city-defence", 422, 101, 24, 14, 474, 10),
    picture("city-defence", 284, 106, 24, 12, 628, 10),
    picture("city-defence", 36, 109, 24, 9, 707, 6),
  ],
  turret: picture("city-defence", 520, 107, 19, 11, 689, 6),
  shell: picture("city-defence", 131, 107, 5, 5, 721, 2),
  marker: picture("city-defence", 459, 101, 7, 7, 713, 5),
  burst: [
    picture("city-defence", 360, 0, 45, 45, 5, 26),
    picture("city-defence", 405, 0, 45, 45, 31, 26),
    picture("city-defence", 450, 0, 45, 45, 57, 58),
  ],
  impact: [
    picture("city-defence", 466, 83, 17, 17, 427, 7),
    picture("city-defence", 520, 76, 31, 31, 129, 17),
    picture("city-defence", 115, 80, 27, 27, 207, 15),
  ],
  bonus: [
    picture("city-defence", 363, 104, 17, 12, 638, 19),
    picture("city-defence", 308, 106, 17, 12, 657, 16),
    picture("city-defence", 115, 107, 16, 12, 673, 16),
    picture("city-defence", 551, 105, 31, 12, 598, 20),
  ],
  wave: picture("city-defence", 483, 114, 32, 4, 723, 1),
  stars: picture("city-defence", 272, 0, 88, 52, 4, 1),
  glow: picture("city-defence", 240, 0, 32, 64, 3, 1),
  moon: {
    scowling: picture("city-defence", 551, 76, 29, 29, 146, 15),
    gloating: picture("city-defence", 0, 80, 29, 29, 161, 15),
    startled: picture("city-defence", 29, 80, 29, 29, 176, 15),
    asleep: picture("city-defence", 58, 80, 29, 29, 191, 15),
  },
  blocks: [
    picture("city-defence", 495, 0, 32, 38, 115, 1),
    picture("city-defence", 527, 0, 32, 38, 116, 1),
    picture("city-defence", 559, 0, 32, 38, 117, 1),
    picture("city-defence", 495, 38, 32, 38, 118, 1),
    picture("city-defence", 527, 38, 32, 38, 119, 1),
    picture("city-defence", 559, 38, 32, 38, 120, 1),
    picture("city-defence", 360, 45, 32, 38, 121, 1),
    picture("city-defence", 392, 45, 32, 38, 122, 1),
    picture("city-defence", 424, 45, 32, 38, 123, 1),
    picture("city-defence", 456, 45, 32, 38, 124, 1),
  ],
  ruins: [
    [
      picture("city-defence", 272, 52, 32, 38, 125, 1),
      picture("city-defence", 304, 52, 32, 38, 126, 1),
    ],
    [
      picture("city-defence", 240, 64, 32, 38, 127, 1),
      picture("city-defence", 488, 76, 32, 38, 128, 1),
    ],
  ],
  wall: picture("city-defence", 272, 90, 32, 16, 434, 1),
  captions: {
    score: picture("city-defence", 60, 109, 24, 5, 718, 1),
    city: picture("city-defence", 60, 114, 14, 5, 720, 1),
    superbombs: picture("city-defence", 459, 113, 24, 5, 719, 1),
  },
  lifeTokens: [
    picture("city-defence", 539, 107, 12, 10, 697, 1),
    picture("city-defence", 87, 108, 12, 10, 698, 1),
  ],
  superbombTokens: [
    picture("city-defence", 99, 108, 12, 10, 699, 1),
    picture("city-defence", 0, 109, 12, 10, 700, 1),
  ],
  icon: picture("city-defence", 87, 80, 28, 28, 206, 1),
  cover: picture("city-defence", 0, 0, 120, 80, 1, 1),
  fallenPicture: picture("city-defence", 120, 0, 120, 80, 2, 1),
});
