import type { Picture } from "./picture";
import type { Surface, TextStyle } from "./surface";

/** What a mural's part is drawn with. */
export class Brush {
  /** Draws on a surface. */
  constructor(
    private readonly surface: Surface,
    private readonly style: TextStyle,
  ) {}

  reaches(_x: number, _y: number, _width: number, _height: number): boolean {
    return true;
  }

  box(colour: number, x: number, y: number, width: number, height: number): void {
    this.surface.box(colour, x, y, width, height);
  }

  pattern(tile: Picture, x: number, y: number, width: number, height: number): void {
    this.surface.pattern(tile, x, y, width, height);
  }

  picture(picture: Picture, x: number, y: number): void {
    this.surface.picture(picture, x, y);
  }

  text(text: string, colour: number, x: number, y: number): void {
    this.surface.text(text, x, y, this.style, colour);
  }
}
