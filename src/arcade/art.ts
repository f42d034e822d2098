// Made by `npm run assets` from assets/art/arcade. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "arcade", index, width, height });

const shared0 = picture(27, 30, 44);
const shared1 = picture(31, 28, 44);

/** The pictures of assets/generated/sheets/arcade.sheet. */
export const ART = frozen({
  keyCaps: [
    [
      picture(0, 80, 18),
      picture(1, 80, 18),
    ],
    [
      picture(2, 80, 18),
      picture(3, 80, 18),
    ],
    [
      picture(4, 80, 18),
      picture(5, 80, 18),
    ],
    [
      picture(6, 80, 18),
      picture(7, 80, 18),
    ],
  ],
  sign: picture(8, 80, 29),
  wallpaper: picture(9, 64, 32),
  arrows: {
    left: picture(10, 7, 11),
    right: picture(11, 7, 11),
    up: picture(12, 15, 10),
    down: picture(13, 15, 10),
  },
  medals: [
    picture(14, 9, 11),
    picture(15, 9, 11),
    picture(16, 9, 11),
  ],
  scoresIcon: picture(17, 28, 28),
  settingsIcon: picture(18, 28, 28),
  dusk: picture(19, 64, 118),
  mesas: picture(20, 160, 38),
  bigTarget: [
    picture(21, 63, 63),
    picture(22, 63, 63),
  ],
  sights: picture(23, 45, 45),
  spark: [
    picture(24, 17, 17),
    picture(25, 29, 29),
    picture(26, 41, 41),
  ],
  logo: [
    shared0,
    picture(28, 12, 44),
    picture(29, 28, 44),
    picture(30, 24, 44),
    shared1,
    shared0,
    picture(32, 30, 44),
    picture(33, 34, 44),
    picture(34, 30, 44),
    shared1,
  ],
  subtitle: picture(35, 129, 22),
});
