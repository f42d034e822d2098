import { Actor, type ActorHost } from "./actor";
import { type Display, FILL_BYTES, type Font, GLYPH_BYTES, PATTERN_BYTES, type Sheet } from "./display";
import { alignedLeft, type TextStyle } from "./label";
import { Colour } from "./palette";
import type { Picture } from "./picture";
import { Watch } from "./watch";

/** The kinds of mark. Pictures and texts are both drawn as characters of a font. */
const NOTHING = 0;
const FILL = 1;
const PICTURE = 2;
const TEXT = 3;
const PATTERN = 4;
const PART = 5;

/** What Poco keeps of the display list while a clip is set. */
const CLIP_BYTES = 8;

/** A part's place on its picture is kept as one number. */
const PART_SHIFT = 16;
const PART_MASK = 0xffff;

const PLAIN: TextStyle = Object.freeze({});

/** One thing on a card. Its edges count from the card's corner. */
class Mark {
  top = 0;
  bottom = 0;
  left = 0;
  right = 0;
  kind = NOTHING;
  content: Picture | string | null = null;
  font: Font | null = null;
  /** The colour of a fill or a text, or where a part lies on its picture. */
  detail = 0;
}

/**
 * A clear rectangle of the stage that holds a list of marks: fills, pictures and texts, drawn in order and clipped to
 * the card. It suits a crowd, a panel of words, or a figure of many parts that moves as one.
 *
 * A view writes all of the marks between `begin` and `end`. The card compares each with the one that had its place in
 * the list before, and repaints only those that differ. So keep each thing at one place in the list, with `gap`.
 */
export class Card extends Actor {
  private readonly marks: Mark[] = [];
  private written = 0;
  private needsClip = false;
  private watch: Watch | null = null;

  /** Makes a blank card. */
  constructor(
    private readonly host: ActorHost,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    super(host, x, y, width, height);
  }

  /** Starts the list afresh. */
  begin(): this {
    this.written = 0;
    return this;
  }

  /** Starts the list afresh and returns true, unless it was last written from these very values. */
  beginIfChanged(first: unknown, second?: unknown, third?: unknown, fourth?: unknown): boolean {
    this.watch ??= new Watch();
    if (!this.watch.hasChanged(first, second, third, fourth)) return false;
    this.begin();
    return true;
  }

  /** Adds a filled rectangle. */
  box(colour: number, x: number, y: number, width: number, height: number): this {
    return this.put(FILL, null, null, colour, x, y, x + width, y + height);
  }

  /** Adds the four sides of a rectangle. */
  frame(colour: number, x: number, y: number, width: number, height: number, thickness = 1): this {
    this.box(colour, x, y, width, thickness).box(colour, x, y + height - thickness, width, thickness);
    return this.box(colour, x, y, thickness, height).box(colour, x + width - thickness, y, thickness, height);
  }

  /** Adds a rectangle with an edge of another colour. */
  plate(fill: number, edge: number, x: number, y: number, width: number, height: number, thickness = 1): this {
    this.box(edge, x, y, width, height);
    return this.box(fill, x + thickness, y + thickness, width - 2 * thickness, height - 2 * thickness);
  }

  /** Adds a picture. */
  picture(picture: Picture, x: number, y: number): this {
    // A crowd is mostly pictures that have not changed, so that case is kept short.
    const mark = this.marks[this.written];
    if (mark && mark.content === picture && mark.left === x && mark.top === y && mark.kind === PICTURE) {
      this.written++;
      return this;
    }
    return this.put(PICTURE, picture, this.host.sheet(picture.sheet), 0, x, y, x + picture.width, y + picture.height);
  }

  /** Covers a rectangle with copies of a picture that has no clear pixels. */
  pattern(picture: Picture, x: number, y: number, width: number, height: number): this {
    return this.put(PATTERN, picture, this.host.sheet(picture.sheet), 0, x, y, x + width, y + height);
  }

  /** Adds one rectangle of a picture that has no clear pixels. It starts `across` and `down` from that one's corner. */
  part(picture: Picture, across: number, down: number, width: number, height: number, x: number, y: number): this {
    const sheet = this.host.sheet(picture.sheet);
    return this.put(PART, picture, sheet, (down << PART_SHIFT) | across, x, y, x + width, y + height);
  }

  /** Adds one line of text. `x` is its left edge, centre or right edge, as the style aligns it. */
  text(text: string, x: number, y: number, style: TextStyle = PLAIN, colour = style.colour ?? Colour.white): this {
    const font = this.host.font(style.font ?? "text");
    const width = this.host.measure(text, style.font);
    const left = alignedLeft(style, x, width);
    if (style.shadow !== undefined)
      this.put(TEXT, text, font, style.shadow, left + 1, y + 1, left + width, y + font.height + 1);
    return this.put(TEXT, text, font, colour, left, y, left + width, y + font.height);
  }

  /** Leaves a place in the list empty, so that the marks after it keep theirs. */
  gap(): this {
    if (this.marks[this.written]?.kind !== NOTHING) return this.put(NOTHING, null, null, 0, 0, 0, 0, 0);
    this.written++;
    return this;
  }

  /** Ends the list. Any marks beyond it go. */
  end(): void {
    const { marks, written } = this;
    if (written === marks.length) return;
    for (let index = written; index < marks.length; index++) this.repaintMark(marks[index]);
    marks.length = written;
  }

  /** Changes its size. The marks stay as they are. */
  override resize(width: number, height: number): void {
    if (width < this.width || height < this.height) this.needsClip = true;
    super.resize(width, height);
  }

  /** Draws the marks that the area touches. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { marks, x, y, needsClip } = this;
    let bytes = CLIP_BYTES;
    if (needsClip) display.clip(x, y, this.width, this.height);
    left -= x;
    right -= x;
    top -= y;
    bottom -= y;
    for (let index = 0, count = marks.length; index < count; index++) {
      const mark = marks[index];
      if (mark.top >= bottom || mark.bottom <= top || mark.left >= right || mark.right <= left) continue;
      if (mark.kind === PICTURE) {
        const picture = mark.content as Picture;
        display.drawText(picture.pieces, mark.font as Sheet, 0, x + mark.left, y + mark.top);
        bytes += picture.bytes;
      } else if (mark.kind === FILL) {
        display.fillRectangle(mark.detail, x + mark.left, y + mark.top, mark.right - mark.left, mark.bottom - mark.top);
        bytes += FILL_BYTES;
      } else if (mark.kind === TEXT) {
        const text = mark.content as string;
        display.drawText(text, mark.font as Font, mark.detail, x + mark.left, y + mark.top);
        // Poco drops the glyphs outside the area, and none is under two pixels wide.
        bytes += Math.min(text.length, ((right - left) >> 1) + 2) * GLYPH_BYTES;
      } else if (mark.kind !== NOTHING) bytes += this.drawCopies(display, mark);
    }
    if (needsClip) display.clip();
    return bytes;
  }

  /** Draws a pattern or a part. */
  private drawCopies(display: Display, { kind, content, font, detail, left, top, right, bottom }: Mark): number {
    const picture = content as Picture;
    const source = kind === PART ? null : picture;
    const width = right - left;
    const height = bottom - top;
    const sourceX = picture.x + (detail & PART_MASK);
    const sourceY = picture.y + (detail >> PART_SHIFT);
    const { bitmap } = font as Sheet;
    display.fillPattern(
      bitmap,
      this.x + left,
      this.y + top,
      width,
      height,
      sourceX,
      sourceY,
      source?.width ?? width,
      source?.height ?? height,
    );
    return PATTERN_BYTES;
  }

  /** Writes the next mark of the list. If it differs from the one there, both are repainted. */
  private put(
    kind: number,
    content: Mark["content"],
    font: Font | null,
    detail: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): this {
    left |= 0;
    top |= 0;
    right |= 0;
    bottom |= 0;
    if (kind !== NOTHING && (right <= left || bottom <= top)) return this.gap();
    if (this.written === this.marks.length) this.marks.push(new Mark());
    const mark = this.marks[this.written++];
    const isInPlace = mark.left === left && mark.top === top && mark.right === right && mark.bottom === bottom;
    if (isInPlace && mark.content === content && mark.detail === detail && mark.font === font && mark.kind === kind)
      return this;
    if (!isInPlace) this.repaintMark(mark);
    mark.kind = kind;
    mark.content = content;
    mark.font = font;
    mark.detail = detail;
    mark.left = left;
    mark.top = top;
    mark.right = right;
    mark.bottom = bottom;
    if (left < 0 || top < 0 || right > this.width || bottom > this.height) this.needsClip = true;
    this.repaintMark(mark);
    return this;
  }

  /** Repaints as much of a mark's place as is on the card. */
  private repaintMark({ kind, left, top, right, bottom }: Mark): void {
    if (kind === NOTHING || this.change) return;
    const { width, height } = this;
    if (left < 0) left = 0;
    if (top < 0) top = 0;
    if (right > width) right = width;
    if (bottom > height) bottom = height;
    if (right <= left || bottom <= top) return;
    this.repaintPart(left, top, right, bottom);
  }
}
