declare module "*.png" {
  /** The picture, or the first frame of a strip. */
  const picture: import("rifle-range/engine").Picture;
  export default picture;
  /** Every frame of a strip, which is a file named like `walk-strip4.png`. */
  export const frames: readonly import("rifle-range/engine").Picture[];
}
