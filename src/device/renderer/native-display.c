/* The C half of native-display.ts. It keeps two frames: the one on the screen, and the one being drawn. */
#include <stdlib.h>
#include "arguments.h"
#include "mc.xs.h"
#include "commodettoBitmap.h"
#include "compare.h"
#include "fonts.h"
#include "paint.h"
#include "pen.h"

/* The table of a BMFont file starts this far after the place that parseBMF gives. */
enum { TABLE_SIZE_BYTES = 4 };

static Frame *shown;

void xs_display_destructor(void *frames)
{
	free(frames);
}

/* open(loadSheet) */
void xs_display_open(xsMachine *the)
{
	Frame *frames = calloc(2, sizeof(Frame));
	if (!frames) xsUnknownError("no memory for the frames");
	xsmcSetHostData(xsThis, frames);
	shown = frames;
	pen = (Pen){.frame = frames + 1};
	closeSheets();
	sheetLoader = xsArg(0);
	xsRemember(sheetLoader);
}

/* setFont(index, font), with a font from parseBMF whose two files are resources. */
void xs_display_set_font(xsMachine *the)
{
	Font *font = fonts + xsmcToInteger(xsArg(0));
	void *file;
	xsUnsignedValue bytes;
	xsmcGetBufferReadable(xsArg(1), &file, &bytes);
	xsmcGet(xsResult, xsArg(1), xsID_position);
	font->glyphs = (const uint8_t *)file + xsmcToInteger(xsResult) + TABLE_SIZE_BYTES;
	xsmcGet(xsResult, xsArg(1), xsID_charCount);
	font->glyphCount = xsmcToInteger(xsResult);
	xsmcGet(xsResult, xsArg(1), xsID_height);
	font->height = xsmcToInteger(xsResult);
	xsmcGet(xsResult, xsArg(1), xsID_bitmap);
	CommodettoBitmap bitmap = xsmcGetHostChunk(xsResult);
	font->bitmap = (PocoBitmapRecord){.width = bitmap->w, .height = bitmap->h, .format = bitmap->format, .pixels = bitmap->bits.data};
}

void xs_display_begin(xsMachine *the)
{
	pen.frame->length = 0;
}

void xs_display_set_rows(xsMachine *the)
{
	int top = greater(xsmcToInteger(xsArg(0)), 0), bottom = lesser(xsmcToInteger(xsArg(1)), SCREEN_HEIGHT);
	pen.rows = pen.clip = (Area){0, top, SCREEN_WIDTH, bottom};
	pen.cameraX = pen.cameraY = 0;
}

void xs_display_show(xsMachine *the)
{
	static Damage damage;
	Frame *drawn = pen.frame;
	damage.count = 0;
	if (shown->length) compareFrames(shown, drawn, &damage);
	else addDamage(&damage, (Area){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
	simplifyDamage(&damage);
	sortDamage(&damage);
	paintDamage(the, drawn, &damage);
	/* Until the next frame begins, nothing that a game draws is kept. */
	pen = (Pen){.frame = shown};
	shown = drawn;
}

void xs_display_forget(xsMachine *the)
{
	shown->length = 0;
}
