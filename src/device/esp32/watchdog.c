/* The C half of watchdog.ts. No script can interrupt an endless loop, so a task of its own looks out for one. */
#include "xsAll.h"
#include "xs.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

/* The longest frame of any game is a small part of this. The task must outrank the SDK's, which has priority 4. */
enum { LIMIT_SECONDS = 5, PRIORITY = 10, STACK_BYTES = 2048 };

static volatile int secondsUnfed;

/* A debug build may stand still in the debugger for as long as it likes. */
#ifndef mxDebug
static void watch(void *machine)
{
	while (++secondsUnfed <= LIMIT_SECONDS) vTaskDelay(pdMS_TO_TICKS(1000));
	/* This is the one in crash-note.c, which restarts the chip. */
	fxAbort(machine, XS_TOO_MUCH_COMPUTATION_EXIT);
}
#endif

void xs_feed_watchdog(xsMachine *the)
{
	secondsUnfed = 0;
#ifndef mxDebug
	static TaskHandle_t task;
	if (!task) xTaskCreate(watch, "watchdog", STACK_BYTES, the, PRIORITY, &task);
#endif
}
