// Made by `npm run assets` from assets/art/blocks. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen({
  crates: [
    picture("blocks", 136, 163, 10, 10, 107, 1),
    picture("blocks", 146, 163, 10, 10, 108, 1),
    picture("blocks", 136, 173, 10, 10, 109, 1),
    picture("blocks", 146, 173, 10, 10, 110, 1),
    picture("blocks", 136, 183, 10, 10, 111, 1),
    picture("blocks", 146, 183, 10, 10, 112, 1),
    picture("blocks", 86, 184, 10, 10, 113, 1),
  ],
  markers: [
    picture("blocks", 96, 184, 10, 10, 114, 1),
    picture("blocks", 106, 184, 10, 10, 115, 1),
    picture("blocks", 116, 184, 10, 10, 116, 1),
    picture("blocks", 126, 184, 10, 10, 117, 1),
    picture("blocks", 136, 193, 10, 10, 118, 1),
    picture("blocks", 146, 193, 10, 10, 119, 1),
    picture("blocks", 86, 194, 10, 10, 120, 1),
  ],
  flash: picture("blocks", 96, 194, 10, 10, 121, 1),
  sparkle: picture("blocks", 106, 194, 10, 10, 122, 1),
  abandoned: picture("blocks", 116, 194, 10, 10, 123, 1),
  dust: [
    picture("blocks", 48, 203, 28, 5, 147, 4),
    picture("blocks", 0, 209, 38, 5, 143, 4),
    picture("blocks", 84, 204, 44, 5, 141, 2),
  ],
  wellWall: picture("blocks", 86, 174, 50, 10, 106, 1),
  sky: picture("blocks", 0, 0, 8, 160, 1, 1),
  sea: picture("blocks", 128, 92, 32, 20, 32, 1),
  sun: picture("blocks", 130, 151, 26, 12, 98, 8),
  cloud: picture("blocks", 32, 195, 34, 8, 126, 7),
  town: picture("blocks", 86, 160, 44, 14, 33, 6),
  lighthouse: picture("blocks", 128, 0, 30, 64, 4, 11),
  lamp: [
    picture("blocks", 32, 203, 8, 6, 138, 1),
    picture("blocks", 40, 203, 8, 6, 139, 1),
  ],
  ship: picture("blocks", 0, 160, 86, 35, 15, 16),
  bollard: picture("blocks", 66, 195, 10, 8, 133, 3),
  gull: {
    standing: picture("blocks", 130, 125, 15, 13, 40, 13),
    lookingBack: picture("blocks", 145, 125, 15, 13, 53, 13),
    flapping: [
      picture("blocks", 130, 138, 15, 13, 66, 19),
      picture("blocks", 145, 138, 15, 13, 85, 13),
    ],
  },
  beam: picture("blocks", 130, 112, 16, 13, 39, 1),
  leg: picture("blocks", 126, 194, 8, 10, 124, 1),
  alarm: [
    picture("blocks", 76, 195, 8, 7, 136, 1),
    picture("blocks", 76, 202, 8, 7, 137, 1),
  ],
  chain: picture("blocks", 156, 151, 3, 6, 140, 1),
  quay: picture("blocks", 0, 195, 32, 9, 125, 1),
  icon: picture("blocks", 128, 64, 28, 28, 31, 1),
  cover: picture("blocks", 8, 0, 120, 80, 2, 1),
  spillPicture: picture("blocks", 8, 80, 120, 80, 3, 1),
});
