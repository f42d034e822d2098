/* Carries keys from a platform's window to the listener in window.ts. */
#include "xs.h"
#include "mc.xs.h"
#include "window.h"

/* A process has one simulator, and so one of each. */
static xsMachine *machine;
static xsSlot window;

/* Calls a method of the listener. */
static void tell(xsIdentifier method, int scanCode, int codePoint)
{
	xsBeginHost(machine);
	xsResult = xsGet(window, xsID_listener);
	if (xsTest(xsResult)) xsCall2(xsResult, method, xsInteger(scanCode), xsInteger(codePoint));
	xsEndHost(machine);
}

void windowKeyDown(int scanCode, int codePoint) { tell(xsID_onKeyDown, scanCode, codePoint); }
void windowKeyUp(int scanCode) { tell(xsID_onKeyUp, scanCode, 0); }
void windowFocusLost(void) { tell(xsID_onFocusLost, 0, 0); }

void xs_window_open(xsMachine *the)
{
	bool hasWindow = windowStartListening();
	if (hasWindow) {
		machine = the;
		window = xsThis;
		xsRemember(window);
		xsSetHostData(xsThis, &window);
	}
	xsResult = xsBoolean(hasWindow);
}

/* mcsim unloads this library to reload the firmware, so its window must not call it again. */
void xs_window_destructor(void *opened)
{
	if (opened) windowStopListening();
}

void xs_window_warn(xsMachine *the)
{
	fprintf(stderr, "%s\n", xsToString(xsArg(0)));
}
