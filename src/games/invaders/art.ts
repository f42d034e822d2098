// Made by `npm run assets` from assets/art/invaders. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "invaders", index, width, height });

const shared0 = picture(8, 16, 12);
const shared1 = picture(9, 16, 12);
const shared2 = picture(10, 16, 12);
const shared3 = picture(11, 16, 12);
const shared4 = picture(51, 15, 10);
const shared5 = picture(52, 19, 10);
const shared6 = picture(53, 19, 10);

/** The pictures of assets/generated/sheets/invaders.sheet. */
export const ART = frozen({
  stars: picture(0, 88, 42),
  glow: picture(1, 32, 33),
  planet: picture(2, 31, 31),
  horizon: picture(3, 144, 34),
  ground: picture(4, 72, 14),
  bar: picture(5, 32, 15),
  aliens: [
    [
      picture(6, 16, 12),
      picture(7, 16, 12),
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
    picture(12, 27, 11),
    picture(13, 27, 11),
  ],
  bombs: [
    [
      picture(14, 5, 9),
      picture(15, 5, 9),
    ],
    [
      picture(16, 5, 9),
      picture(17, 5, 9),
    ],
    [
      picture(18, 5, 9),
      picture(19, 5, 9),
    ],
  ],
  cannon: [
    picture(20, 21, 13),
    picture(21, 21, 13),
  ],
  cannonFiring: picture(22, 21, 13),
  shot: picture(23, 3, 9),
  shieldTiles: [
    picture(24, 2, 2),
    picture(25, 2, 2),
    picture(26, 2, 2),
    picture(27, 2, 2),
    picture(28, 2, 2),
    picture(29, 2, 2),
    picture(30, 2, 2),
    picture(31, 2, 2),
    picture(32, 2, 2),
    picture(33, 2, 2),
    picture(34, 2, 2),
    picture(35, 2, 2),
    picture(36, 2, 2),
  ],
  life: picture(37, 14, 8),
  burst: [
    picture(38, 18, 14),
    picture(39, 18, 14),
    picture(40, 18, 14),
    picture(41, 18, 14),
  ],
  spark: [
    picture(42, 7, 7),
    picture(43, 7, 7),
  ],
  dust: [
    picture(44, 9, 5),
    picture(45, 9, 5),
  ],
  wreck: [
    picture(46, 25, 20),
    picture(47, 25, 20),
    picture(48, 25, 20),
    picture(49, 25, 20),
    picture(50, 25, 20),
  ],
  prizes: [
    shared4,
    shared4,
    shared5,
    shared5,
    shared5,
    shared6,
    shared6,
    picture(54, 23, 10),
  ],
  icon: picture(55, 28, 28),
  cover: picture(56, 120, 80),
  conquestPicture: picture(57, 120, 80),
});
