#include "fonts.h"

/* Where a glyph's fields lie in its entry. */
enum { CODE_AT = 0, X_AT = 4, Y_AT = 6, WIDTH_AT = 8, HEIGHT_AT = 10, TOP_AT = 14, ADVANCE_AT = 16 };

Font fonts[FONT_COUNT];

/* Reads a field a byte at a time, since the table is not aligned. */
static inline int fieldOf(const Font *font, int place, int at)
{
	const uint8_t *field = font->glyphs + place * GLYPH_BYTES + at;
	return field[0] | field[1] << 8;
}

int findGlyph(const Font *font, int character)
{
	/* Every font starts with the whole of printable ASCII. */
	if (character >= ' ' && character <= '~') return character - ' ';
	for (int place = '~' - ' ' + 1; place < font->glyphCount; place++) {
		if (fieldOf(font, place, CODE_AT) == character) return place;
	}
	return NO_GLYPH;
}

Glyph glyphAt(const Font *font, int place)
{
	return (Glyph){
		.x = fieldOf(font, place, X_AT),
		.y = fieldOf(font, place, Y_AT),
		.width = fieldOf(font, place, WIDTH_AT),
		.height = fieldOf(font, place, HEIGHT_AT),
		.top = fieldOf(font, place, TOP_AT),
	};
}

int advanceAt(const Font *font, int place)
{
	return fieldOf(font, place, ADVANCE_AT);
}
