// Made by `npm run assets` from assets/art/bricks. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "bricks", index, width, height });

const shared0 = picture(24, 16, 8);

/** The pictures of assets/generated/sheets/bricks.sheet. */
export const ART = frozen({
  mole: {
    standing: picture(0, 12, 14),
    runningRight: [
      picture(1, 12, 14),
      picture(2, 12, 14),
    ],
    runningLeft: [
      picture(3, 12, 14),
      picture(4, 12, 14),
    ],
    braced: picture(5, 12, 14),
    dismayed: picture(6, 12, 14),
    dancing: [
      picture(7, 12, 14),
      picture(8, 12, 14),
    ],
  },
  girder: {
    wide: [
      picture(9, 40, 6),
      picture(10, 40, 6),
    ],
    narrow: [
      picture(11, 24, 6),
      picture(12, 24, 6),
    ],
  },
  ball: picture(13, 6, 6),
  hotBall: picture(14, 6, 6),
  bricks: [
    picture(15, 16, 8),
    picture(16, 16, 8),
    picture(17, 16, 8),
    picture(18, 16, 8),
    picture(19, 16, 8),
    picture(20, 16, 8),
    picture(21, 16, 8),
    picture(22, 16, 8),
    picture(23, 16, 8),
  ],
  rubble: [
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
    [
      shared0,
      picture(33, 19, 11),
      picture(34, 22, 13),
    ],
  ],
  blast: [
    picture(35, 22, 14),
    picture(36, 44, 26),
    picture(37, 26, 16),
  ],
  spark: [
    picture(38, 9, 9),
    picture(39, 11, 11),
  ],
  dust: [
    picture(40, 14, 8),
    picture(41, 22, 12),
    picture(42, 24, 9),
  ],
  foreman: picture(43, 44, 44),
  faces: {
    watching: picture(44, 20, 17),
    pleased: picture(45, 20, 17),
    wincing: picture(46, 20, 17),
  },
  ballMarks: [
    picture(47, 15, 11),
    picture(48, 15, 11),
  ],
  speedMarks: [
    picture(49, 12, 13),
    picture(50, 12, 13),
  ],
  skyline: picture(51, 88, 52),
  craneJib: picture(52, 76, 14),
  craneMast: picture(53, 7, 53),
  moon: picture(54, 21, 21),
  star: picture(55, 3, 3),
  scaffold: picture(56, 8, 12),
  topBeam: picture(57, 32, 8),
  ground: picture(58, 32, 10),
  planks: picture(59, 16, 16),
  icon: picture(60, 28, 28),
  cover: picture(61, 120, 80),
  teaBreak: picture(62, 120, 80),
});
