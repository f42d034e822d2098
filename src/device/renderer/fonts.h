/* The three fonts, which stay in flash as the SDK built them: a BMFont table, and a gray bitmap. */
#pragma once
#include "commodettoPocoBlit.h"

/* In the order of `FONT_NAMES` in src/engine/surface.ts. */
enum { TITLE_FONT, TEXT_FONT, TINY_FONT, FONT_COUNT };

enum { GLYPH_BYTES = 20, NO_GLYPH = -1 };

typedef struct {
	const uint8_t *glyphs;
	int glyphCount, height;
	PocoBitmapRecord bitmap;
} Font;

/* Where a character lies on its font's bitmap, and how far below the top of the line it is drawn. */
typedef struct {
	int x, y, width, height, top;
} Glyph;

extern Font fonts[FONT_COUNT];

/* The place of a character in a font's table, or NO_GLYPH. No font has more than 255. */
int findGlyph(const Font *font, int character);

/* The glyph at a place in a font's table. */
Glyph glyphAt(const Font *font, int place);

/* How far that glyph moves the pen. */
int advanceAt(const Font *font, int place);
