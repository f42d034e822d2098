declare module "*.png" {
  /** The picture, or the first frame of a sheet. */
  const picture: import("rifle-range/engine").Picture;
  export default picture;
  /** Every frame of a sheet: `walk-strip4.png`, `walk-grid16x16.png`, or `walk.png` beside Aseprite's `walk.json`. */
  export const frames: readonly import("rifle-range/engine").Picture[];
  /** The frames of each of Aseprite's tags, by its name, in the order in which they play. */
  export const tags: Readonly<Record<string, readonly import("rifle-range/engine").Picture[]>>;
}
