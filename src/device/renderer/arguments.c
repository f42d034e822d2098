#include "arguments.h"
#include <math.h>
#include <string.h>
#include "mc.xs.h"
#include "area.h"

enum { MOST_PIXELS = 1 << 28 };

xsSlot sheetLoader;

void refuse(Call *call, const char *name, const char *wanted)
{
	xsMachine *the = call->the;
	xsTypeError("%s: %s must be %s", call->method, name, wanted);
}

int readPixels(Call *call, xsSlot *value, const char *name)
{
	xsMachine *the = call->the;
	xsType type = xsmcTypeOf(*value);
	if (type == xsIntegerType) return greater(-MOST_PIXELS, lesser(xsmcToInteger(*value), MOST_PIXELS));
	double number = type == xsNumberType ? xsmcToNumber(*value) : NAN;
	if (!isfinite(number)) refuse(call, name, "a number");
	return number < -MOST_PIXELS ? -MOST_PIXELS : number > MOST_PIXELS ? MOST_PIXELS : (int)number;
}

/* A whole number from 0 to `most`, or -1 for any other value. */
static int readWhole(xsMachine *the, xsSlot *value, int most)
{
	xsType type = xsmcTypeOf(*value);
	if (type == xsIntegerType) {
		int integer = xsmcToInteger(*value);
		return integer >= 0 && integer <= most ? integer : -1;
	}
	double number = type == xsNumberType ? xsmcToNumber(*value) : -1;
	return number >= 0 && number <= most && number == (int)number ? (int)number : -1;
}

uint16_t readColour(Call *call, xsSlot *value, const char *name)
{
	int colour = readWhole(call->the, value, UINT16_MAX);
	if (colour < 0) refuse(call, name, "a colour from Colour or rgb()");
	return colour;
}

static inline bool isString(xsMachine *the, xsSlot *value)
{
	return xsmcTypeOf(*value) == xsStringType;
}

const char *readString(Call *call, xsSlot *value, const char *name)
{
	xsMachine *the = call->the;
	if (!isString(the, value)) refuse(call, name, "a string");
	return xsmcToString(*value);
}

int readChoice(Call *call, xsSlot *value, const char *name, const char *const choices[], const char *wanted)
{
	xsMachine *the = call->the;
	const char *text = isString(the, value) ? xsmcToString(*value) : "";
	int choice = 0;
	while (choices[choice] && strcmp(text, choices[choice])) choice++;
	if (!choices[choice]) refuse(call, name, wanted);
	return choice;
}

/* The sheet that xsResult names, or NULL. */
static const Sheet *namedSheet(xsMachine *the)
{
	if (!isString(the, &xsResult)) return NULL;
	const char *text = xsmcToString(xsResult);
	const Sheet *sheet = findSheet(text);
	if (sheet || strlen(text) >= SHEET_NAME_BYTES) return sheet;

	char name[SHEET_NAME_BYTES];
	strcpy(name, text);
	xsResult = xsCallFunction1(xsAccess(sheetLoader), xsUndefined, xsResult);
	if (!xsmcTest(xsResult)) return NULL;
	void *file;
	xsUnsignedValue bytes;
	return xsmcGetBufferReadable(xsResult, &file, &bytes) == xsBufferNonrelocatable ? openSheet(name, file, bytes) : NULL;
}

NamedPicture readPicture(Call *call, xsSlot *value, const char *name)
{
	xsMachine *the = call->the;
	const Sheet *sheet = NULL;
	int index = -1;
	if (xsmcTypeOf(*value) == xsReferenceType) {
		xsmcGet(xsResult, *value, xsID_sheet);
		sheet = namedSheet(the);
		xsmcGet(xsResult, *value, xsID_index);
		if (sheet) index = readWhole(the, &xsResult, sheet->pictureCount - 1);
		xsmcSetUndefined(xsResult);
	}
	if (index < 0) refuse(call, name, "a picture");
	return (NamedPicture){sheet->firstNumber + index, sheet->pictures[index].width, sheet->pictures[index].height};
}
