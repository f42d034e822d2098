// Made by `npm run assets` from assets/art/blocks. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  crates: [
    picture("blocks", 9, 34, 10, 10, 1, 1),
    picture("blocks", 101, 52, 10, 10, 2, 1),
    picture("blocks", 29, 19, 10, 10, 3, 1),
    picture("blocks", 111, 42, 10, 10, 4, 1),
    picture("blocks", 101, 42, 10, 10, 5, 1),
    picture("blocks", 111, 52, 10, 10, 6, 1),
    picture("blocks", 19, 54, 10, 10, 7, 1),
  ],
  markers: [
    picture("blocks", 61, 177, 10, 10, 8, 1),
    picture("blocks", 28, 180, 10, 10, 9, 1),
    picture("blocks", 38, 180, 10, 10, 10, 1),
    picture("blocks", 48, 180, 10, 10, 11, 1),
    picture("blocks", 71, 183, 10, 10, 12, 1),
    picture("blocks", 81, 183, 10, 10, 13, 1),
    picture("blocks", 91, 183, 10, 10, 14, 1),
  ],
  flash: picture("blocks", 101, 183, 10, 10, 15, 1),
  sparkle: picture("blocks", 111, 183, 10, 10, 16, 1),
  abandoned: picture("blocks", 32, 104, 10, 10, 17, 1),
  dust: [
    picture("blocks", 103, 21, 28, 5, 18, 4),
    picture("blocks", 113, 97, 38, 5, 22, 4),
    picture("blocks", 108, 22, 44, 5, 26, 2),
  ],
  wellWall: picture("blocks", 71, 173, 50, 10, 28, 1),
  sky: picture("blocks", 0, 0, 8, 160, 29, 1),
  sea: picture("blocks", 28, 160, 32, 20, 30, 1),
  sun: picture("blocks", 8, 8, 26, 12, 31, 8),
  cloud: picture("blocks", 103, 26, 34, 8, 39, 7),
  town: picture("blocks", 121, 160, 44, 14, 46, 6),
  lighthouse: picture("blocks", 81, 71, 30, 64, 52, 11),
  lamp: [
    picture("blocks", 48, 190, 8, 6, 63, 1),
    picture("blocks", 107, 88, 8, 6, 64, 1),
  ],
  ship: picture("blocks", 81, 42, 86, 35, 65, 16),
  bollard: picture("blocks", 107, 193, 10, 8, 81, 3),
  gull: {
    standing: picture("blocks", 103, 19, 15, 13, 84, 13),
    lookingBack: picture("blocks", 103, 19, 15, 13, 97, 13),
    flapping: [
      picture("blocks", 112, 18, 15, 13, 110, 19),
      picture("blocks", 103, 19, 15, 13, 129, 13),
    ],
  },
  beam: picture("blocks", 71, 160, 16, 13, 142, 1),
  leg: picture("blocks", 58, 187, 8, 10, 143, 1),
  alarm: [
    picture("blocks", 32, 190, 8, 7, 144, 1),
    picture("blocks", 40, 190, 8, 7, 145, 1),
  ],
  chain: picture("blocks", 43, 10, 3, 6, 146, 1),
  quay: picture("blocks", 0, 190, 32, 9, 147, 1),
  icon: picture("blocks", 0, 160, 28, 28, 148, 1),
  cover: picture("blocks", 8, 0, 120, 80, 149, 1),
  spillPicture: picture("blocks", 8, 80, 120, 80, 150, 1),
});
