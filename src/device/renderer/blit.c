#include "blit.h"
#include <string.h>
#include "commodettoPocoBlit.h"
#include "fonts.h"
#include "sheets.h"

/* Poco's display list is drawn whenever it has this many commands, so it cannot overflow. None takes twelve words. */
enum { LIST_COMMANDS = 32, COMMAND_WORDS = 12 };

static PocoRecord poco = {.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT};
static void *displayList[LIST_COMMANDS * COMMAND_WORDS];
static int commandCount;
static uint16_t *stripPixels;
static Area strip;

/* The pixels are sent only when the strip is finished, so Poco's news of them is not needed. */
static void ignorePixels(PocoPixel *pixels, int byteCount, void *refCon) {}

void beginStrip(uint16_t *pixels, Area area)
{
	stripPixels = pixels;
	strip = area;
	commandCount = 0;
	poco.displayList = (char *)displayList;
	poco.displayListEnd = (char *)displayList + sizeof displayList;
	PocoDrawingBegin(&poco, area.left, area.top, widthOf(area), heightOf(area));
}

void endStrip(void)
{
	PocoDrawingEnd(&poco, stripPixels, pixelsIn(strip) * sizeof(PocoPixel), ignorePixels, NULL);
}

/* Returns Poco, with room for one more command. Later commands draw over the pixels that earlier ones have left. */
static inline Poco withRoom(void)
{
	if (commandCount == LIST_COMMANDS) {
		endStrip();
		beginStrip(stripPixels, strip);
	}
	commandCount++;
	return &poco;
}

/* A piece's pixels, as Poco wants them. */
static inline PocoBitmapRecord bitmapOf(const Sheet *sheet, const Piece *piece)
{
	PocoPixel *pixels = (PocoPixel *)sheet->pixels + piece->firstPixel;
	return (PocoBitmapRecord){.width = piece->stride, .height = piece->height, .format = kPocoPixelFormat, .pixels = pixels};
}

/* Rows of pixels that Poco has no blitter for: flipped ones, which are read backwards, or faint ones. */
typedef struct {
	const uint16_t *from;
	int16_t direction, opacity;
	uint16_t stride;
} Source;

/* Mixes one channel of two colours, which a mask picks out. */
static inline int mixChannel(int over, int under, int opacity, int mask)
{
	return ((over & mask) * opacity + (under & mask) * (OPAQUE - opacity) + (mask & -mask) * OPAQUE / 2) / OPAQUE & mask;
}

/* Poco calls this to draw a Source. */
static void drawSource(Poco poco, uint8_t *data, PocoPixel *to, PocoDimension width, PocoDimension height, uint8_t phase)
{
	Source source;
	/* Poco does not align a command's data for a pointer. */
	memcpy(&source, data, sizeof source);
	for (int row = 0; row < height; row++) {
		const uint16_t *from = source.from + row * source.stride;
		PocoPixel *line = (PocoPixel *)((char *)to + row * poco->rowBytes);
		for (int column = 0; column < width; column++) {
			int over = from[column * source.direction], under = line[column], opacity = source.opacity;
			line[column] = opacity == OPAQUE ? over
				: mixChannel(over, under, opacity, 0xf800) | mixChannel(over, under, opacity, 0x07e0) | mixChannel(over, under, opacity, 0x001f);
		}
	}
}

static void blitPicture(int number, int x, int y, bool isFlipped, int opacity, const Area *clip)
{
	const Sheet *sheet = sheetOf(number);
	const Picture *picture = pictureOn(sheet, number);
	const Piece *piece = sheet->pieces + picture->firstPiece, *end = piece + picture->pieceCount;
	for (Area part; piece < end; piece++) {
		int left = x + (isFlipped ? picture->width - piece->x - piece->width : piece->x), top = y + piece->y;
		if (!clipTo(clip, left, top, piece->width, piece->height, &part)) continue;
		PocoBitmapRecord bitmap = bitmapOf(sheet, piece);
		int across = part.left - left, down = part.top - top;
		if (isFlipped || opacity < OPAQUE) {
			const uint16_t *from = bitmap.pixels + down * piece->stride + (isFlipped ? piece->width - 1 - across : across);
			Source source = {from, isFlipped ? -1 : 1, opacity, piece->stride};
			PocoDrawExternal(withRoom(), drawSource, (uint8_t *)&source, sizeof source, part.left, part.top, widthOf(part), heightOf(part));
		} else PocoBitmapDraw(withRoom(), &bitmap, part.left, part.top, across, down, widthOf(part), heightOf(part));
	}
}

static void blitPattern(const Mark *mark, const Area *clip)
{
	const Sheet *sheet = sheetOf(mark->look);
	const Picture *picture = pictureOn(sheet, mark->look);
	int width = picture->width, height = picture->height;
	/* The corner of the first copy that shows. */
	int left = clip->left - (clip->left - mark->x) % width, top = clip->top - (clip->top - mark->y) % height;
	if (!picture->isSolid) {
		for (int y = top; y < clip->bottom; y += height) {
			for (int x = left; x < clip->right; x += width) blitPicture(mark->look, x, y, false, OPAQUE, clip);
		}
		return;
	}
	PocoBitmapRecord bitmap = bitmapOf(sheet, sheet->pieces + picture->firstPiece);
	PocoClipPush(withRoom(), clip->left, clip->top, widthOf(*clip), heightOf(*clip));
	PocoBitmapPattern(&poco, &bitmap, left, top, clip->right - left, clip->bottom - top, 0, 0, width, height);
	PocoClipPop(&poco);
}

static void blitText(const Mark *mark, const Area *clip)
{
	Font *font = fonts + mark->font;
	const Line *line = lineOf(mark);
	int x = mark->x;
	for (int index = 0; index < line->length && x < clip->right; index++) {
		int left = x;
		x += advanceAt(font, line->glyphs[index]);
		if (x <= clip->left) continue;
		Glyph glyph = glyphAt(font, line->glyphs[index]);
		int top = mark->y + glyph.top;
		Area part;
		if (!clipTo(clip, left, top, glyph.width, glyph.height, &part)) continue;
		PocoGrayBitmapDraw(withRoom(), &font->bitmap, mark->look, kPocoOpaque, part.left, part.top,
			glyph.x + part.left - left, glyph.y + part.top - top, widthOf(part), heightOf(part));
	}
}

static void blitGrid(const Mark *mark, const Area *clip)
{
	const Grid *grid = gridOf(mark);
	int firstColumn = (clip->left - mark->x) / grid->tileWidth, lastColumn = (clip->right - 1 - mark->x) / grid->tileWidth;
	int firstRow = (clip->top - mark->y) / grid->tileHeight, lastRow = (clip->bottom - 1 - mark->y) / grid->tileHeight;
	for (int row = firstRow; row <= lastRow; row++) {
		for (int column = firstColumn; column <= lastColumn; column++) {
			int tile = grid->cells[row * grid->columns + column];
			int x = mark->x + column * grid->tileWidth, y = mark->y + row * grid->tileHeight;
			Area cell;
			/* A tile is kept to its cell, which is all that is painted again when it changes. */
			if (tile == NO_PICTURE || !clipTo(clip, x, y, grid->tileWidth, grid->tileHeight, &cell)) continue;
			blitPicture(tile, x, y, false, mark->look, &cell);
		}
	}
}

void blitMark(const Mark *mark)
{
	Area clip;
	if (!clipTo(&strip, mark->bounds.left, mark->bounds.top, widthOf(mark->bounds), heightOf(mark->bounds), &clip)) return;
	switch (mark->kind) {
	case BOX:
		PocoRectangleFill(withRoom(), mark->look, kPocoOpaque, clip.left, clip.top, widthOf(clip), heightOf(clip));
		break;
	case PICTURE:
	case FLIPPED_PICTURE: blitPicture(mark->look, mark->x, mark->y, mark->kind == FLIPPED_PICTURE, OPAQUE, &clip); break;
	case PATTERN: blitPattern(mark, &clip); break;
	case TEXT: blitText(mark, &clip); break;
	case GRID: blitGrid(mark, &clip); break;
	}
}
