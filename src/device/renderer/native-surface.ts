import { drawMap, type LayerSurface } from "engine/draw-map";
import type { MapData, MapLayer } from "engine/map-data";
import type { Picture } from "engine/picture";
import type { FontName, NumberStyle, Surface, TextStyle } from "engine/surface";
import type { TileMap } from "engine/tile-map";

/**
 * The XS compiler binds this call to the C function of that name. A method that only passes its own parameters on
 * becomes that function, with no script between the game and the C.
 */
declare function native(name: string): (...values: unknown[]) => number;

/** The surface of the native renderer. */
export class NativeSurface implements Surface, LayerSurface {
  picture(picture: Picture, x: number, y: number, isFlipped?: boolean): void {
    native("xs_surface_picture").call(this, picture, x, y, isFlipped);
  }

  box(colour: number, x: number, y: number, width: number, height: number): void {
    native("xs_surface_box").call(this, colour, x, y, width, height);
  }

  text(text: string, x: number, y: number, style?: TextStyle, colour?: number): void {
    native("xs_surface_text").call(this, text, x, y, style, colour);
  }

  number(value: number, x: number, y: number, style?: NumberStyle, colour?: number): void {
    native("xs_surface_number").call(this, value, x, y, style, colour);
  }

  pattern(picture: Picture, x: number, y: number, width: number, height: number): void {
    native("xs_surface_pattern").call(this, picture, x, y, width, height);
  }

  frame(colour: number, x: number, y: number, width: number, height: number, thickness?: number): void {
    native("xs_surface_frame").call(this, colour, x, y, width, height, thickness);
  }

  grid(tiles: readonly Picture[], cells: Uint8Array, columns: number, x: number, y: number): void {
    native("xs_surface_grid").call(this, tiles, cells, columns, x, y);
  }

  map(map: MapData | TileMap, x: number, y: number, layer?: string): void {
    drawMap(this, map, x, y, layer);
  }

  mapLayer(
    data: MapData,
    layer: MapLayer,
    x: number,
    y: number,
    changes?: ArrayBufferLike,
    changeCount?: number,
  ): void {
    native("xs_surface_map_layer").call(this, data, layer, x, y, changes, changeCount);
  }

  clip(x?: number, y?: number, width?: number, height?: number): void {
    native("xs_surface_clip").call(this, x, y, width, height);
  }

  camera(x: number, y: number): void {
    native("xs_surface_camera").call(this, x, y);
  }

  measure(text: string, font?: FontName): number {
    return native("xs_surface_measure").call(this, text, font);
  }
}
