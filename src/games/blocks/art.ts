// Made by `npm run assets` from assets/art/blocks. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "blocks", index, width, height });

/** The pictures of assets/generated/sheets/blocks.sheet. */
export const ART = frozen({
  crates: [
    picture(0, 10, 10),
    picture(1, 10, 10),
    picture(2, 10, 10),
    picture(3, 10, 10),
    picture(4, 10, 10),
    picture(5, 10, 10),
    picture(6, 10, 10),
  ],
  markers: [
    picture(7, 10, 10),
    picture(8, 10, 10),
    picture(9, 10, 10),
    picture(10, 10, 10),
    picture(11, 10, 10),
    picture(12, 10, 10),
    picture(13, 10, 10),
  ],
  flash: picture(14, 10, 10),
  sparkle: picture(15, 10, 10),
  abandoned: picture(16, 10, 10),
  dust: [
    picture(17, 28, 5),
    picture(18, 38, 5),
    picture(19, 44, 5),
  ],
  wellWall: picture(20, 50, 10),
  sky: picture(21, 8, 160),
  sea: picture(22, 32, 20),
  sun: picture(23, 26, 12),
  cloud: picture(24, 34, 8),
  town: picture(25, 44, 14),
  lighthouse: picture(26, 30, 64),
  lamp: [
    picture(27, 8, 6),
    picture(28, 8, 6),
  ],
  ship: picture(29, 86, 35),
  bollard: picture(30, 10, 8),
  gull: {
    standing: picture(31, 15, 13),
    lookingBack: picture(32, 15, 13),
    flapping: [
      picture(33, 15, 13),
      picture(34, 15, 13),
    ],
  },
  beam: picture(35, 16, 13),
  leg: picture(36, 8, 10),
  alarm: [
    picture(37, 8, 7),
    picture(38, 8, 7),
  ],
  chain: picture(39, 3, 6),
  quay: picture(40, 32, 9),
  icon: picture(41, 28, 28),
  cover: picture(42, 120, 80),
  spillPicture: picture(43, 120, 80),
});
