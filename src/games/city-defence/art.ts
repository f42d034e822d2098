// Made by `npm run assets` from assets/art/city-defence. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "city-defence", index, width, height });

const shared0 = picture(32, 31, 31);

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
  ],
  wreck: [
    picture(6, 15, 15),
    picture(7, 15, 15),
    picture(8, 15, 15),
  ],
  hatch: {
    empty: picture(9, 9, 11),
    loaded: picture(10, 9, 11),
  },
  dot: picture(11, 5, 5),
  barrel: [
    picture(12, 24, 9),
    picture(13, 24, 13),
    picture(14, 23, 16),
    picture(15, 22, 19),
    picture(16, 21, 20),
    picture(17, 18, 22),
    picture(18, 15, 24),
    picture(19, 12, 24),
    picture(20, 9, 24),
    picture(21, 12, 24),
    picture(22, 15, 24),
    picture(23, 18, 22),
    picture(24, 21, 20),
    picture(25, 22, 19),
    picture(26, 23, 16),
    picture(27, 24, 13),
    picture(28, 24, 9),
  ],
  turret: picture(29, 19, 11),
  shell: picture(30, 7, 7),
  marker: picture(31, 9, 9),
  burst: [
    shared0,
    picture(33, 45, 45),
    picture(34, 45, 45),
  ],
  impact: [
    picture(35, 17, 17),
    shared0,
    picture(36, 27, 27),
  ],
  bonus: [
    picture(37, 17, 12),
    picture(38, 17, 12),
    picture(39, 16, 12),
    picture(40, 31, 12),
  ],
  wave: picture(41, 32, 4),
  stars: picture(42, 72, 36),
  glow: picture(43, 32, 52),
  moon: {
    scowling: picture(44, 29, 29),
    gloating: picture(45, 29, 29),
    startled: picture(46, 29, 29),
    asleep: picture(47, 29, 29),
  },
  blocks: [
    picture(48, 32, 38),
    picture(49, 32, 38),
    picture(50, 32, 38),
    picture(51, 32, 38),
    picture(52, 32, 38),
    picture(53, 32, 38),
    picture(54, 32, 38),
    picture(55, 32, 38),
    picture(56, 32, 38),
    picture(57, 32, 38),
  ],
  ruins: [
    [
      picture(58, 32, 38),
      picture(59, 32, 38),
    ],
    [
      picture(60, 32, 38),
      picture(61, 32, 38),
    ],
  ],
  wall: picture(62, 32, 16),
  captions: {
    score: picture(63, 24, 5),
    city: picture(64, 14, 5),
    superbombs: picture(65, 24, 5),
  },
  lifeTokens: [
    picture(66, 12, 10),
    picture(67, 12, 10),
  ],
  superbombTokens: [
    picture(68, 12, 10),
    picture(69, 12, 10),
  ],
  icon: picture(70, 28, 28),
  cover: picture(71, 120, 80),
  fallenPicture: picture(72, 120, 80),
});
