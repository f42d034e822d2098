import { type Rectangle, SCREEN_WIDTH } from "engine/display";
import { drawMap, type LayerSurface } from "engine/draw-map";
import { EMPTY_CELL_CODE, MAX_MAP_TILES, type MapData, type MapLayer, OPAQUE, TILE_BITS } from "engine/map-data";
import { clamp } from "engine/maths";
import { Colour, checkColour } from "engine/palette";
import type { Picture } from "engine/picture";
import {
  type FontName,
  FRAME_MARKS,
  LINE_CHARACTERS,
  NO_TILE,
  NUMBER_DIGITS,
  type NumberStyle,
  type Surface,
  type TextStyle,
} from "engine/surface";
import type { TileMap } from "engine/tile-map";
import { isObject, readFont, readPicture, readPixels, readString, refuse } from "./arguments";
import { type Area, clipTo, type Mark, type PictureMark } from "./marks";
import type { SoftAssets } from "./soft-assets";

/** In the native renderer, a text's glyphs and a grid's cells take the room of marks. These are their sizes there. */
const MARK_BYTES = 16;
const LINE_HEADER_BYTES = 2;
const GRID_HEADER_BYTES = 8;
const CELL_BYTES = 2;

const ALIGNMENTS = ["left", "centre", "right"];
const NOWHERE: Area = { left: 0, top: 0, right: 0, bottom: 0 };

/** A style with every field decided. `alignment` is the halves of the text's width that lie left of its `x`. */
interface Style {
  readonly font: FontName;
  readonly colour: number;
  readonly alignment: number;
  readonly shadow: number | undefined;
}

/** Reads a style, and the colour that may follow it. */
function readStyle(method: string, style: TextStyle = {}, ownColour?: number): Style {
  if (!isObject(style)) refuse(method, "style", "an object");
  const { align = "left", colour: styleColour = Colour.white, shadow } = style;
  const font = readFont(method, style.font);
  const colour = checkColour(ownColour === undefined ? styleColour : ownColour, method);
  const alignment = ALIGNMENTS.indexOf(align);
  if (alignment < 0) refuse(method, "align", '"left", "centre" or "right"');
  return { font, colour, alignment, shadow: shadow === undefined ? undefined : checkColour(shadow, method, "shadow") };
}

/** Reads a rectangle. */
function readRectangle(method: string, x: number, y: number, width: number, height: number): number[] {
  return [
    readPixels(method, x, "x"),
    readPixels(method, y, "y"),
    readPixels(method, width, "width"),
    readPixels(method, height, "height"),
  ];
}

/** The surface of Node and the browser. It lists the marks that show, and refuses just what the native one does. */
export class SoftSurface implements Surface, LayerSurface {
  marks: Mark[] = [];
  /** How much of `FRAME_MARKS` they would take in the native renderer. */
  room = 0;
  private rows = NOWHERE;
  private clipped = NOWHERE;
  private cameraX = 0;
  private cameraY = 0;

  /** Draws with some assets. */
  constructor(private readonly assets: SoftAssets) {}

  /** Starts a new list. */
  begin(): void {
    this.marks = [];
    this.room = 0;
  }

  /** Keeps the next marks to some rows, and resets the camera and the clip. */
  setRows(top: number, bottom: number): void {
    this.rows = this.clipped = { left: 0, top, right: SCREEN_WIDTH, bottom };
    this.cameraX = this.cameraY = 0;
  }

  box(colour: number, x: number, y: number, width: number, height: number): void {
    checkColour(colour, "box");
    [x, y, width, height] = readRectangle("box", x, y, width, height);
    const bounds = this.locate(x, y, width, height);
    if (bounds) this.add({ kind: "box", x: x - this.cameraX, y: y - this.cameraY, bounds, colour });
  }

  frame(colour: number, x: number, y: number, width: number, height: number, thickness = 1): void {
    checkColour(colour, "frame");
    [x, y, width, height] = readRectangle("frame", x, y, width, height);
    const across = Math.min(readPixels("frame", thickness, "thickness"), width);
    const down = Math.min(readPixels("frame", thickness, "thickness"), height);
    this.box(colour, x, y, width, down);
    this.box(colour, x, y + height - down, width, down);
    this.box(colour, x, y, across, height);
    this.box(colour, x + width - across, y, across, height);
  }

  picture(picture: Picture, x: number, y: number, isFlipped?: boolean): void {
    const pixels = readPicture("picture", picture, "picture", this.assets);
    const left = readPixels("picture", x, "x") - this.cameraX;
    const top = readPixels("picture", y, "y") - this.cameraY;
    const bounds = clipTo(this.clipped, left, top, pixels.width, pixels.height);
    if (bounds) this.add({ kind: "picture", x: left, y: top, bounds, picture, pixels, isFlipped: Boolean(isFlipped) });
  }

  pattern(picture: Picture, x: number, y: number, width: number, height: number): void {
    const pixels = readPicture("pattern", picture, "picture", this.assets);
    [x, y, width, height] = readRectangle("pattern", x, y, width, height);
    const bounds = this.locate(x, y, width, height);
    if (!bounds) return;
    this.add({ kind: "pattern", x: x - this.cameraX, y: y - this.cameraY, bounds, picture, pixels, isFlipped: false });
  }

  text(text: string, x: number, y: number, style?: TextStyle, colour?: number): void {
    const look = readStyle("text", style, colour);
    this.addLine("text", readString("text", text, "text"), x, y, look);
  }

  number(value: number, x: number, y: number, style: NumberStyle = {}, colour?: number): void {
    const look = readStyle("number", style, colour);
    if (typeof value !== "number" || !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
      refuse("number", "value", `a number of at most ${NUMBER_DIGITS} digits`);
    }
    const { digits = 1, prefix = "", suffix = "" } = style;
    const leastDigits = clamp(readPixels("number", digits, "digits"), 1, NUMBER_DIGITS);
    const figures = (value <= -1 ? "-" : "") + String(Math.trunc(Math.abs(value))).padStart(leastDigits, "0");
    const line = readString("number", prefix, "prefix") + figures + readString("number", suffix, "suffix");
    this.addLine("number", line, x, y, look);
  }

  grid(tiles: readonly Picture[], cells: Uint8Array, columns: number, x: number, y: number): void {
    if (!isObject(tiles)) refuse("grid", "tiles", "a list of pictures");
    const { width, height } = readPicture("grid", tiles[0], "the tile of every cell", this.assets);
    if (!(cells instanceof Uint8Array)) refuse("grid", "cells", "a Uint8Array");
    columns = readPixels("grid", columns, "columns");
    if (columns < 1) refuse("grid", "columns", "at least 1");
    const corner = { x: readPixels("grid", x, "x"), y: readPixels("grid", y, "y") };
    this.addCells({ ...corner, width, height }, columns, Math.floor(cells.length / columns), OPAQUE, (column, row) => {
      const index = cells[row * columns + column];
      if (index === NO_TILE) return undefined;
      const pixels = readPicture("grid", tiles[index], "the tile of every cell", this.assets);
      if (pixels.width !== width || pixels.height !== height) refuse("grid", "tiles", "of one size");
      return { picture: tiles[index], pixels };
    });
  }

  map(map: MapData | TileMap, x: number, y: number, layer?: string): void {
    drawMap(this, map, x, y, layer);
  }

  mapLayer(data: MapData, layer: MapLayer, x: number, y: number, changes?: ArrayBufferLike, changeCount = 0): void {
    const { firstTile, columns, rows } = data;
    const { width, height } = readPicture("map", firstTile, "the first tile", this.assets);
    const corner = { x: readPixels("map", x, "x") + layer.x, y: readPixels("map", y, "y") + layer.y };
    const entries = changes ? [...new Int32Array(changes, 0, changeCount)] : [];
    const changed = new Map(entries.map((entry) => [entry >> TILE_BITS, entry & MAX_MAP_TILES]));
    this.addCells({ ...corner, width, height }, columns, rows, layer.opacity, (column, row) => {
      const tile = changed.get(row * columns + column) ?? layer.rows[row].charCodeAt(column) - EMPTY_CELL_CODE;
      if (!tile) return undefined;
      const picture = { ...firstTile, index: firstTile.index + tile - 1 };
      return { picture, pixels: readPicture("map", picture, "each tile", this.assets) };
    });
  }

  clip(...rectangle: [number, number, number, number] | []): void {
    if (rectangle.length === 0) {
      this.clipped = this.rows;
      return;
    }
    const [x, y, width, height] = readRectangle("clip", ...rectangle);
    this.clipped = clipTo(this.rows, x - this.cameraX, y - this.cameraY, width, height) ?? NOWHERE;
  }

  camera(x: number, y: number): void {
    [this.cameraX, this.cameraY] = [readPixels("camera", x, "x"), readPixels("camera", y, "y")];
  }

  measure(text: string, font?: FontName): number {
    const name = readFont("measure", font);
    return this.widthOf("measure", readString("measure", text, "text"), name);
  }

  /** How wide a text is. It throws for a character that the font lacks. */
  private widthOf(method: string, text: string, font: FontName): number {
    const { glyphs } = this.assets.font(font);
    let width = 0;
    for (const character of text) {
      const glyph = glyphs.get(character);
      if (glyph === undefined) {
        const advice = "Draw it as a picture, or pass the text through printable()";
        throw new RangeError(`${method}: the font has no "${character}". ${advice}`);
      }
      width += glyph.advance;
    }
    return width;
  }

  /** The part of a rectangle of the game's world that would show, if any. */
  private locate(x: number, y: number, width: number, height: number): Area | undefined {
    return clipTo(this.clipped, x - this.cameraX, y - this.cameraY, width, height);
  }

  /** Adds the tiles of the cells that show, given the first cell's rectangle. */
  private addCells(
    { x, y, width, height }: Rectangle,
    columns: number,
    rows: number,
    opacity: number,
    tileAt: (column: number, row: number) => Pick<PictureMark, "picture" | "pixels"> | undefined,
  ): void {
    const whole = this.locate(x, y, columns * width, rows * height);
    if (!whole) return;
    const [left, top] = [x - this.cameraX, y - this.cameraY];
    const [firstColumn, endColumn] = [Math.floor((whole.left - left) / width), Math.ceil((whole.right - left) / width)];
    const [firstRow, endRow] = [Math.floor((whole.top - top) / height), Math.ceil((whole.bottom - top) / height)];
    this.reserve(GRID_HEADER_BYTES + CELL_BYTES * (endColumn - firstColumn) * (endRow - firstRow));
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const tile = tileAt(column, row);
        if (!tile) continue;
        const { picture, pixels } = tile;
        const [cellX, cellY] = [left + column * width, top + row * height];
        const bounds = clipTo(whole, cellX, cellY, width, height) as Area;
        this.marks.push({ kind: "picture", x: cellX, y: cellY, bounds, picture, pixels, isFlipped: false, opacity });
      }
    }
  }

  /** Adds a line of text, over its shadow. */
  private addLine(method: string, text: string, x: number, y: number, style: Style): void {
    const { font, alignment, shadow } = style;
    const width = this.widthOf(method, text, font);
    if (text.length > LINE_CHARACTERS) refuse(method, "text", `at most ${LINE_CHARACTERS} characters`);
    const left = readPixels(method, x, "x") - ((width * alignment) >> 1) - this.cameraX;
    const top = readPixels(method, y, "y") - this.cameraY;
    const add = (shift: number, colour: number): void => {
      const bounds = clipTo(this.clipped, left + shift, top + shift, width - shift, this.assets.font(font).height);
      if (!bounds) return;
      this.add(
        { kind: "text", x: left + shift, y: top + shift, bounds, text, font, colour },
        LINE_HEADER_BYTES + text.length,
      );
    };
    if (shadow !== undefined) add(1, shadow);
    add(0, style.colour);
  }

  /** Adds a mark. */
  private add(mark: Mark, tailBytes = 0): void {
    this.reserve(tailBytes);
    this.marks.push(mark);
  }

  /** Takes the room of a mark and of what follows it. It throws if the frame is full. */
  private reserve(tailBytes: number): void {
    const room = this.room + 1 + Math.ceil(tailBytes / MARK_BYTES);
    if (room > FRAME_MARKS) throw new RangeError(`too much is drawn: a frame holds ${FRAME_MARKS} marks`);
    this.room = room;
  }
}
