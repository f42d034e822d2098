/* Reads what a game passes to the surface. Whatever is wrong throws the error that sim/soft/arguments.ts does. */
#pragma once
#include "xsmc.h"
#include "sheets.h"

/* A call of one of the surface's methods. */
typedef struct {
	xsMachine *the;
	const char *method;
	int count;
	/* Stands for an argument that was left out. */
	xsSlot missing;
} Call;

/* A picture that a game named. */
typedef struct {
	int number, width, height;
} NamedPicture;

/* A function that gives the file of a sheet by its name, or undefined. */
extern xsSlot sheetLoader;

/* Starts to read a call. */
static inline Call beginCall(xsMachine *the, const char *method)
{
	Call call = {the, method, xsmcArgc};
	xsmcSetUndefined(call.missing);
	return call;
}

static inline xsSlot *argument(Call *call, int index)
{
	xsMachine *the = call->the;
	return index < call->count ? &xsArg(index) : &call->missing;
}

static inline bool isGiven(Call *call, xsSlot *value)
{
	xsMachine *the = call->the;
	return xsmcTypeOf(*value) != xsUndefinedType;
}

/* Throws "METHOD: NAME must be WANTED". */
void refuse(Call *call, const char *name, const char *wanted);

/* A place or a size, without its fraction. A vast one is cut down, so that no sum of a few can overflow. */
int readPixels(Call *call, xsSlot *value, const char *name);

uint16_t readColour(Call *call, xsSlot *value, const char *name);

/* The string stays where it is only until XS is next called. */
const char *readString(Call *call, xsSlot *value, const char *name);

/* Which of some names a value is. `wanted` lists them, for the error. */
int readChoice(Call *call, xsSlot *value, const char *name, const char *const choices[], const char *wanted);

/* Reads a picture, and opens its sheet if need be. It overwrites xsResult. */
NamedPicture readPicture(Call *call, xsSlot *value, const char *name);
