/*
 * XS restarts the chip when its heap or stack is full, and no script can catch that. So the cause is left in
 * the RTC's memory, which outlasts a restart and, unlike the flash, does not wear.
 */
#include "xsmc.h"
#include "esp_attr.h"
#include "esp_system.h"

/* After power-on the memory holds noise, so a note counts only with this mark. */
enum { IS_WRITTEN = 0x52524152 };

static RTC_NOINIT_ATTR struct { uint32_t mark; int status; char game[32]; } note;

/* A debug build keeps the SDK's own abort, which stops in the debugger. */
#ifndef mxDebug
/* Takes the place of the SDK's, which tuning/engine.h makes weak. */
void noteAndRestart(xsMachine *the, int status) __asm__("fxAbort");
void noteAndRestart(xsMachine *the, int status)
{
	note.status = status;
	note.mark = IS_WRITTEN;
	esp_restart();
}
#endif

void xs_note_game(xsMachine *the)
{
	strlcpy(note.game, xsmcToString(xsArg(0)), sizeof note.game);
}

void xs_take_crash(xsMachine *the)
{
	if (note.mark == IS_WRITTEN && esp_reset_reason() == ESP_RST_SW) {
		xsmcVars(1);
		xsmcSetNewObject(xsResult);
		xsmcSetString(xsVar(0), note.game);
		xsmcSet(xsResult, xsID("game"), xsVar(0));
		xsmcSetString(xsVar(0), fxAbortString(note.status));
		xsmcSet(xsResult, xsID("cause"), xsVar(0));
	}
	note.mark = note.game[0] = 0;
}
