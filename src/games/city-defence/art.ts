// Made by `npm run assets` from assets/art/city-defence. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "city-defence", index, width, height });

const shared0 = picture(36, 31, 31);

/** The pictures of assets/generated/sheets/city-defence.sheet. */
export const ART = frozen({
  bombs: [
    [
      picture(0, 15, 15),
      picture(1, 15, 15),
    ],
    [
      picture(2, 15, 15),
      picture(3, 15, 15),
    ],
    [
      picture(4, 15, 15),
      picture(5, 15, 15),
    ],
    [
      picture(6, 15, 15),
      picture(7, 15, 15),
    ],
    [
      picture(8, 15, 15),
      picture(9, 15, 15),
    ],
  ],
  wreck: [
    picture(10, 15, 15),
    picture(11, 15, 15),
    picture(12, 15, 15),
  ],
  hatch: {
    empty: picture(13, 9, 11),
    loaded: picture(14, 9, 11),
  },
  dot: picture(15, 5, 5),
  barrel: [
    picture(16, 24, 9),
    picture(17, 24, 13),
    picture(18, 23, 16),
    picture(19, 22, 19),
    picture(20, 21, 20),
    picture(21, 18, 22),
    picture(22, 15, 24),
    picture(23, 12, 24),
    picture(24, 9, 24),
    picture(25, 12, 24),
    picture(26, 15, 24),
    picture(27, 18, 22),
    picture(28, 21, 20),
    picture(29, 22, 19),
    picture(30, 23, 16),
    picture(31, 24, 13),
    picture(32, 24, 9),
  ],
  turret: picture(33, 19, 11),
  shell: picture(34, 7, 7),
  marker: picture(35, 9, 9),
  burst: [
    shared0,
    picture(37, 45, 45),
    picture(38, 45, 45),
  ],
  impact: [
    picture(39, 17, 17),
    shared0,
    picture(40, 27, 27),
  ],
  bonus: [
    picture(41, 17, 12),
    picture(42, 17, 12),
    picture(43, 16, 12),
    picture(44, 31, 12),
  ],
  wave: picture(45, 32, 4),
  stars: picture(46, 72, 36),
  glow: picture(47, 32, 52),
  moon: {
    scowling: picture(48, 29, 29),
    gloating: picture(49, 29, 29),
    startled: picture(50, 29, 29),
    asleep: picture(51, 29, 29),
  },
  blocks: [
    picture(52, 32, 38),
    picture(53, 32, 38),
    picture(54, 32, 38),
    picture(55, 32, 38),
    picture(56, 32, 38),
    picture(57, 32, 38),
    picture(58, 32, 38),
    picture(59, 32, 38),
    picture(60, 32, 38),
    picture(61, 32, 38),
  ],
  ruins: [
    [
      picture(62, 32, 38),
      picture(63, 32, 38),
    ],
    [
      picture(64, 32, 38),
      picture(65, 32, 38),
    ],
  ],
  wall: picture(66, 32, 16),
  captions: {
    score: picture(67, 24, 5),
    city: picture(68, 14, 5),
    superbombs: picture(69, 24, 5),
  },
  lifeTokens: [
    picture(70, 12, 10),
    picture(71, 12, 10),
  ],
  superbombTokens: [
    picture(72, 12, 10),
    picture(73, 12, 10),
  ],
  icon: picture(74, 28, 28),
  cover: picture(75, 120, 80),
  fallenPicture: picture(76, 120, 80),
});
