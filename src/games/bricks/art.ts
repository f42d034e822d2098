// Made by `npm run assets` from assets/art/bricks. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "bricks", index, width, height });

const shared0 = picture(22, 16, 8);

/** The pictures of assets/generated/sheets/bricks.sheet. */
export const ART = frozen({
  mole: {
    standing: picture(0, 12, 14),
    running: [
      picture(1, 12, 14),
      picture(2, 12, 14),
    ],
    braced: picture(3, 12, 14),
    dismayed: picture(4, 12, 14),
    dancing: [
      picture(5, 12, 14),
      picture(6, 12, 14),
    ],
  },
  girder: {
    wide: [
      picture(7, 40, 6),
      picture(8, 40, 6),
    ],
    narrow: [
      picture(9, 24, 6),
      picture(10, 24, 6),
    ],
  },
  ball: picture(11, 6, 6),
  hotBall: picture(12, 6, 6),
  bricks: [
    picture(13, 16, 8),
    picture(14, 16, 8),
    picture(15, 16, 8),
    picture(16, 16, 8),
    picture(17, 16, 8),
    picture(18, 16, 8),
    picture(19, 16, 8),
    picture(20, 16, 8),
    picture(21, 16, 8),
  ],
  rubble: [
    [
      shared0,
      picture(23, 19, 11),
      picture(24, 22, 13),
    ],
    [
      shared0,
      picture(25, 19, 11),
      picture(26, 22, 13),
    ],
    [
      shared0,
      picture(27, 19, 11),
      picture(28, 22, 13),
    ],
    [
      shared0,
      picture(29, 19, 11),
      picture(30, 22, 13),
    ],
    [
      shared0,
      picture(31, 19, 11),
      picture(32, 22, 13),
    ],
  ],
  blast: [
    picture(33, 22, 14),
    picture(34, 44, 26),
    picture(35, 26, 16),
  ],
  spark: [
    picture(36, 9, 9),
    picture(37, 11, 11),
  ],
  dust: [
    picture(38, 14, 8),
    picture(39, 22, 12),
    picture(40, 24, 9),
  ],
  foreman: picture(41, 44, 44),
  faces: {
    watching: picture(42, 20, 17),
    pleased: picture(43, 20, 17),
    wincing: picture(44, 20, 17),
  },
  ballMarks: [
    picture(45, 15, 11),
    picture(46, 15, 11),
  ],
  speedMarks: [
    picture(47, 12, 13),
    picture(48, 12, 13),
  ],
  skyline: picture(49, 88, 52),
  craneJib: picture(50, 76, 14),
  craneMast: picture(51, 7, 53),
  moon: picture(52, 21, 21),
  star: picture(53, 3, 3),
  scaffold: picture(54, 8, 12),
  topBeam: picture(55, 32, 8),
  ground: picture(56, 32, 10),
  planks: picture(57, 16, 16),
  icon: picture(58, 28, 28),
  cover: picture(59, 120, 80),
  teaBreak: picture(60, 120, 80),
});
