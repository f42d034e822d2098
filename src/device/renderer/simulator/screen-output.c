/* Sends pixels to the simulator, through the methods of its `screen`. */
#include "output.h"
#include "mc.xs.h"

static uint16_t strip[STRIP_PIXELS];

/* The variables that a frame's calls share. */
enum { SCREEN, BUFFER, VARIABLE_COUNT };

void beginOutput(xsMachine *the)
{
	xsmcVars(VARIABLE_COUNT);
	xsmcGet(xsVar(SCREEN), xsGlobal, xsID_screen);
	/* The display keeps this object, so that a frame leaves no garbage. */
	xsmcGet(xsVar(BUFFER), xsThis, xsID_strip);
	if (xsmcTest(xsVar(BUFFER))) return;
	xsVar(BUFFER) = xsNewHostObject(NULL);
	xsmcSetHostBuffer(xsVar(BUFFER), strip, sizeof strip);
	xsmcSet(xsThis, xsID_strip, xsVar(BUFFER));
}

uint16_t *nextStrip(void)
{
	return strip;
}

void sendStrip(xsMachine *the, const Area *area, int pixelCount)
{
	if (area) {
		xsCall4(xsVar(SCREEN), xsID_begin, xsInteger(area->left), xsInteger(area->top), xsInteger(widthOf(*area)), xsInteger(heightOf(*area)));
	}
	xsCall3(xsVar(SCREEN), xsID_send, xsVar(BUFFER), xsInteger(0), xsInteger(pixelCount * sizeof *strip));
}

void endOutput(xsMachine *the)
{
	xsCall0(xsVar(SCREEN), xsID_end);
}
