// Made by `npm run assets` from assets/art/catch. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "catch", index, width, height });

/** The pictures of assets/generated/sheets/catch.sheet. */
export const ART = frozen({
  items: [
    [
      picture(0, 14, 15),
      picture(1, 15, 15),
      picture(2, 17, 15),
      picture(3, 15, 14),
      picture(4, 15, 15),
      picture(5, 15, 17),
      picture(6, 14, 15),
    ],
    [
      picture(7, 16, 14),
      picture(8, 18, 14),
      picture(9, 16, 16),
      picture(10, 14, 16),
      picture(11, 14, 18),
      picture(12, 16, 16),
      picture(13, 16, 14),
    ],
    [
      picture(14, 18, 12),
      picture(15, 15, 14),
      picture(16, 13, 17),
      picture(17, 12, 18),
      picture(18, 14, 15),
      picture(19, 17, 13),
      picture(20, 18, 12),
    ],
    [
      picture(21, 18, 10),
      picture(22, 18, 14),
      picture(23, 13, 18),
      picture(24, 10, 18),
      picture(25, 14, 18),
      picture(26, 18, 13),
      picture(27, 18, 10),
    ],
    [
      picture(28, 13, 14),
      picture(29, 13, 18),
      picture(30, 15, 18),
      picture(31, 14, 13),
      picture(32, 18, 13),
      picture(33, 18, 15),
      picture(34, 13, 14),
    ],
    [
      picture(35, 10, 17),
      picture(36, 12, 15),
      picture(37, 15, 12),
      picture(38, 17, 10),
      picture(39, 15, 12),
      picture(40, 12, 15),
      picture(41, 10, 17),
    ],
  ],
  bonuses: {
    life: picture(42, 19, 19),
    wide: picture(43, 19, 19),
    slow: picture(44, 19, 19),
  },
  basket: {
    narrow: picture(45, 36, 12),
    wide: picture(46, 60, 12),
    fading: picture(47, 60, 12),
  },
  mouse: {
    standing: picture(48, 20, 15),
    glad: picture(49, 20, 15),
    sad: picture(50, 20, 15),
    running: [
      picture(51, 20, 15),
      picture(52, 20, 15),
      picture(53, 20, 15),
    ],
    dashing: [
      picture(54, 20, 15),
      picture(55, 20, 15),
    ],
  },
  tags: {
    points: picture(56, 32, 14),
    level: picture(57, 60, 14),
    life: picture(58, 41, 14),
    wide: picture(59, 32, 14),
    slow: picture(60, 36, 14),
  },
  smash: [
    picture(61, 19, 13),
    picture(62, 17, 12),
    picture(63, 22, 15),
  ],
  pop: picture(64, 15, 8),
  cloud: picture(65, 116, 11),
  moon: {
    watching: picture(66, 25, 25),
    wincing: picture(67, 25, 25),
    dozing: picture(68, 25, 25),
  },
  stars: picture(69, 30, 16),
  village: picture(70, 116, 42),
  grass: picture(71, 58, 10),
  life: picture(72, 13, 10),
  plank: picture(73, 80, 17),
  curtain: picture(74, 16, 11),
  earlyBird: {
    setUp: picture(75, 80, 36),
    middle: picture(76, 16, 68),
    punchLine: picture(77, 80, 52),
  },
  rapunzel: {
    setUp: picture(78, 80, 36),
    middle: picture(79, 16, 68),
    punchLine: picture(80, 80, 52),
  },
  angler: {
    setUp: picture(81, 80, 36),
    middle: picture(82, 16, 68),
    punchLine: picture(83, 80, 52),
  },
  icon: picture(84, 28, 28),
  cover: picture(85, 120, 80),
  lostPicture: picture(86, 120, 80),
});
