/* The surface's texts and numbers. src/engine/surface.ts says what each does. */
#include <math.h>
#include <string.h>
#include "arguments.h"
#include "mc.xs.h"
#include "fonts.h"
#include "pen.h"
#include "utf8.h"

/* As in src/engine/surface.ts. */
enum { LINE_CHARACTERS = 1000, NUMBER_DIGITS = 16 };
static const double MOST_NUMBER = 9007199254740991.0;

enum { WHITE = 0xffff, NO_SHADOW = -1 };
enum { LEFT, CENTRE, RIGHT };

static const char *const FONT_NAMES[] = {"title", "text", "tiny", NULL};
static const char *const ALIGNMENTS[] = {"left", "centre", "right", NULL};

typedef struct {
	int font, colour, alignment, shadow;
} Style;

/* A line that is being put together. */
typedef struct {
	const Font *font;
	int length, width;
	uint8_t glyphs[LINE_CHARACTERS];
} Draft;

static int readFont(Call *call, xsSlot *value)
{
	return isGiven(call, value) ? readChoice(call, value, "font", FONT_NAMES, "\"title\", \"text\" or \"tiny\"") : TEXT_FONT;
}

/* Puts a field of the style, which is the fourth argument, in xsResult. It returns false if there is no such field. */
static bool hasStyleField(Call *call, xsIdentifier field)
{
	xsMachine *the = call->the;
	xsSlot *style = argument(call, 3);
	if (!isGiven(call, style)) return false;
	if (xsmcTypeOf(*style) != xsReferenceType) refuse(call, "style", "an object");
	xsmcGet(xsResult, *style, field);
	return isGiven(call, &xsResult);
}

/* Reads the style, and the colour that may follow it. */
static Style readStyle(Call *call)
{
	xsMachine *the = call->the;
	Style style = {TEXT_FONT, WHITE, LEFT, NO_SHADOW};
	if (hasStyleField(call, xsID_font)) style.font = readFont(call, &xsResult);
	if (isGiven(call, argument(call, 4))) style.colour = readColour(call, argument(call, 4), "colour");
	else if (hasStyleField(call, xsID_colour)) style.colour = readColour(call, &xsResult, "colour");
	if (hasStyleField(call, xsID_align)) {
		style.alignment = readChoice(call, &xsResult, "align", ALIGNMENTS, "\"left\", \"centre\" or \"right\"");
	}
	if (hasStyleField(call, xsID_shadow)) style.shadow = readColour(call, &xsResult, "shadow");
	return style;
}

/* Throws for the character that a text starts with. */
static void refuseCharacter(Call *call, const char *text)
{
	xsMachine *the = call->the;
	char character[5] = {text[0]};
	for (int at = 1; at < 4 && isContinuation(text[at]); at++) character[at] = text[at];
	xsRangeError("%s: the font has no \"%s\". Draw it as a picture, or pass the text through printable()", call->method, character);
}

/* Takes the next character off a UTF-8 text, which must not be at its end, and returns its place in a font. */
static int takeGlyph(Call *call, const Font *font, const char **text)
{
	const char *start = *text;
	int place = findGlyph(font, takeCharacter(text));
	if (place == NO_GLYPH) refuseCharacter(call, start);
	return place;
}

static void append(Call *call, Draft *draft, const char *text)
{
	while (*text) {
		int place = takeGlyph(call, draft->font, &text);
		if (draft->length == LINE_CHARACTERS) refuse(call, "text", "at most 1000 characters");
		draft->glyphs[draft->length++] = place;
		draft->width += advanceAt(draft->font, place);
	}
}

static void addLine(xsMachine *the, const Draft *draft, int x, int y, int width, int colour)
{
	Area bounds;
	if (!locate(&x, &y, width, draft->font->height, &bounds)) return;
	Mark *mark = addMark(the, (Mark){bounds, x, y, colour, TEXT, draft->font - fonts}, sizeof(Line) + draft->length);
	lineOf(mark)->length = draft->length;
	memcpy(lineOf(mark)->glyphs, draft->glyphs, draft->length);
}

/* Adds a finished line at the place that the second and third arguments give. */
static void addStyledLine(Call *call, const Draft *draft, Style style)
{
	xsMachine *the = call->the;
	int x = readPixels(call, argument(call, 1), "x") - draft->width * style.alignment / 2;
	int y = readPixels(call, argument(call, 2), "y");
	/* Every glyph ends in a blank column, so the shadow needs no more width than the text. */
	if (style.shadow != NO_SHADOW) addLine(the, draft, x + 1, y + 1, draft->width - 1, style.shadow);
	addLine(the, draft, x, y, draft->width, style.colour);
	xsmcSetUndefined(xsResult);
}

static inline void beginDraft(Draft *draft, Style style)
{
	draft->font = fonts + style.font;
	draft->length = draft->width = 0;
}

void xs_surface_text(xsMachine *the)
{
	Call call = beginCall(the, "text");
	Style style = readStyle(&call);
	Draft draft;
	beginDraft(&draft, style);
	append(&call, &draft, readString(&call, argument(&call, 0), "text"));
	addStyledLine(&call, &draft, style);
}

/* Reads a number, without its fraction. */
static int64_t readNumber(Call *call, xsSlot *value)
{
	xsMachine *the = call->the;
	xsType type = xsmcTypeOf(*value);
	if (type == xsIntegerType) return xsmcToInteger(*value);
	double number = type == xsNumberType ? xsmcToNumber(*value) : NAN;
	if (!(fabs(number) <= MOST_NUMBER)) refuse(call, "value", "a number of at most 16 digits");
	return (int64_t)number;
}

/* Appends a number, with zeros before it to make up some digits. */
static void appendNumber(Call *call, Draft *draft, int64_t number, int leastDigits)
{
	char text[1 + NUMBER_DIGITS + 1], *end = text + sizeof text - 1, *start = end;
	*end = 0;
	uint64_t rest = number < 0 ? -number : number;
	/* The chip divides 64 bits slowly, so it does that only while it must. */
	for (; rest > UINT32_MAX; rest /= 10) *--start = '0' + rest % 10;
	for (uint32_t small = rest; small || end - start < leastDigits; small /= 10) *--start = '0' + small % 10;
	if (number < 0) *--start = '-';
	append(call, draft, start);
}

void xs_surface_number(xsMachine *the)
{
	Call call = beginCall(the, "number");
	Style style = readStyle(&call);
	int64_t number = readNumber(&call, argument(&call, 0));
	int digits = hasStyleField(&call, xsID_digits) ? readPixels(&call, &xsResult, "digits") : 1;
	Draft draft;
	beginDraft(&draft, style);
	if (hasStyleField(&call, xsID_prefix)) append(&call, &draft, readString(&call, &xsResult, "prefix"));
	appendNumber(&call, &draft, number, greater(1, lesser(digits, NUMBER_DIGITS)));
	if (hasStyleField(&call, xsID_suffix)) append(&call, &draft, readString(&call, &xsResult, "suffix"));
	addStyledLine(&call, &draft, style);
}

void xs_surface_measure(xsMachine *the)
{
	Call call = beginCall(the, "measure");
	const Font *font = fonts + readFont(&call, argument(&call, 1));
	const char *text = readString(&call, argument(&call, 0), "text");
	int width = 0;
	while (*text) width += advanceAt(font, takeGlyph(&call, font, &text));
	xsmcSetInteger(xsResult, width);
}
