declare module "*.tmx" {
  /** A map from the Tiled editor. */
  const map: import("rifle-range/engine").MapData;
  export default map;
}

declare module "*.tmj" {
  /** A map from the Tiled editor. */
  const map: import("rifle-range/engine").MapData;
  export default map;
}
