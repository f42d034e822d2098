/* A frame is a list of marks, from the back to the front. */
#pragma once
#include <stddef.h>
#include "area.h"

/* As in src/engine/surface.ts. */
enum { FRAME_MARKS = 1280 };

/* The opacity of what hides everything behind it. As in src/engine/map-data.ts. */
enum { OPAQUE = 256 };

typedef enum { BOX, PICTURE, FLIPPED_PICTURE, PATTERN, TEXT, GRID } MarkKind;

/* One thing on the screen. */
typedef struct {
	/* The part of it that shows. */
	Area bounds;
	/* Its top left corner, which may be outside that part. */
	int16_t x, y;
	/* The colour of a box or a text, the number of a picture, or the opacity of a grid. */
	uint16_t look;
	uint16_t kind : 3, font : 2;
	/* The glyphs of a text and the cells of a grid follow it in the list, and take the room of this many marks. */
	uint16_t tailLength : 11;
} Mark;

/* A text's tail. Each glyph is a place in the font's table. */
typedef struct {
	uint16_t length;
	uint8_t glyphs[];
} Line;

/* A grid's tail: only the cells that show, row by row. Each is the number of a picture, or NO_PICTURE. */
typedef struct {
	uint16_t tileWidth, tileHeight, columns, rows;
	uint16_t cells[];
} Grid;

typedef struct {
	int length;
	Mark marks[FRAME_MARKS];
} Frame;

static inline const Mark *nextMark(const Mark *mark) { return mark + 1 + mark->tailLength; }
static inline const Mark *endOf(const Frame *frame) { return frame->marks + frame->length; }
static inline Line *lineOf(const Mark *text) { return (Line *)(text + 1); }
static inline Grid *gridOf(const Mark *grid) { return (Grid *)(grid + 1); }
