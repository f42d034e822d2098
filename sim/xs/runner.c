/*
 * Runs a simulator build (mc.so) with no window, on a clock of its own. tools/sdk/xs-runner.ts drives it.
 *
 * Each line of standard input is a command:
 *   T ms    set the clock              M text  send the firmware a message
 *   B       boot, or cut the power     F       run a frame
 *   C       count instructions from here on, under callgrind
 *   H       collect after each frame from here on, to find the live heap
 *   P       hash the screen after each frame from here on
 *   S path  write the screen to a file, as BGRA
 *
 * It prints "M text" for each message from the firmware, and for each frame
 * "F pixels rectangles collections slots chunkBytes screenHash".
 */
#include "xsAll.h"
#include "xs.h"
#include "screen.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#if __has_include(<valgrind/callgrind.h>)
#include <valgrind/callgrind.h>
#else
#define CALLGRIND_START_INSTRUMENTATION
#define CALLGRIND_ZERO_STATS
#define CALLGRIND_DUMP_STATS
#endif

enum { WIDTH = 320, HEIGHT = 240 };

/* No command needs this much of the processor's time, even under callgrind. */
enum { LIMIT_SECONDS = 20 };

extern void fxScreenLaunch(txScreen *screen);

static long long nowMs;
static int begunPixels, pixels, rectangles, collections;
static int isCounting, isWeighing, isHashing, hasCanary;
static txCallback realBegin, realSend;

/* Takes the place of the C library's, so that the firmware sees only the replay's time. */
int gettimeofday(struct timeval *restrict time, void *restrict zone)
{
	time->tv_sec = nowMs / 1000;
	time->tv_usec = nowMs % 1000 * 1000;
	return 0;
}

static void onAbort(txScreen *screen, int status)
{
	printf("M {\"fault\":\"XS aborted: %s\"}\n", fxAbortString(status));
	exit(0);
}

/* The interpreter is stuck in a loop, and so is not inside printf. */
static void onTimeUp(int signal)
{
	printf("M {\"fault\":\"the tick had not ended after %d seconds, and was stopped\"}\n", LIMIT_SECONDS);
	fflush(stdout);
	_exit(0);
}

static void onPost(txScreen *screen, char *text, int size) { printf("M %s\n", text); }
static void ignore(txScreen *screen) {}
static void ignoreStart(txScreen *screen, double interval) {}

/* Notes a rectangle. It counts once pixels follow: Piu begins one even when it has nothing to draw. */
static void countedBegin(txMachine *the)
{
	/* Two statements, because the macro works in one scratch slot. */
	int width = xsToInteger(xsArg(2));
	begunPixels = width * xsToInteger(xsArg(3));
	realBegin(the);
}

/* The simulator's conversion of pixels is no work of the device's, so it is left out of a count. */
static void countedSend(txMachine *the)
{
	pixels += begunPixels;
	rectangles += begunPixels > 0;
	begunPixels = 0;
	if (!isCounting) realSend(the);
}

/* Swaps the C function behind a method of `screen`, and returns the old one. */
static txCallback intercept(txMachine *machine, char *name, txCallback callback)
{
	txCallback volatile old = NULL;
	xsBeginHost(machine);
	xsResult = xsGet(xsGet(xsGlobal, xsID("screen")), xsID(name));
	txSlot *code = mxFunctionInstanceCode(xsResult.value.reference);
	old = code->value.callback.address;
	code->value.callback.address = callback;
	xsEndHost(machine);
	return old;
}

static void onCanaryCollected(void *data)
{
	hasCanary = 0;
	collections++;
}

/* A release build does not count its collections, so an object that nothing refers to reports the next one. */
static void releaseCanary(txMachine *machine)
{
	xsBeginHost(machine);
	xsSetHostData(xsNewHostObject(onCanaryCollected), &hasCanary);
	xsEndHost(machine);
	hasCanary = 1;
}

static void boot(txScreen *screen)
{
	if (screen->machine) screen->quit(screen);
	fxScreenLaunch(screen);
	realBegin = intercept(screen->machine, "begin", countedBegin);
	realSend = intercept(screen->machine, "send", countedSend);
}

/* As `hashScreen` in sim/soft/rgb565.ts does it. */
static unsigned hashScreen(txScreen *screen)
{
	unsigned hash = 0x811c9dc5;
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		const unsigned char *bgra = screen->buffer + at * screenBytesPerPixel;
		unsigned pixel = bgra[2] >> 3 << 11 | bgra[1] >> 2 << 5 | bgra[0] >> 3;
		hash = ((hash ^ (pixel & 0xff)) * 0x01000193 ^ pixel >> 8) * 0x01000193;
	}
	return hash;
}

static void runFrame(txScreen *screen)
{
	txMachine *machine = screen->machine;
	screen->idle(screen);
	if (isCounting) CALLGRIND_DUMP_STATS;
	if (isWeighing) fxCollectGarbage(machine);
	printf("F %d %d %d %d %d %08x\n", pixels, rectangles, collections, (int)machine->currentHeapCount,
		(int)machine->currentChunksSize, isHashing ? hashScreen(screen) : 0);
	if (!hasCanary && !isWeighing) releaseCanary(machine);
	pixels = rectangles = collections = 0;
	if (isCounting) CALLGRIND_ZERO_STATS;
}

static void writeScreen(txScreen *screen, const char *path)
{
	FILE *file = fopen(path, "wb");
	if (!file) {
		perror(path);
		exit(1);
	}
	fwrite(screen->buffer, screenBytesPerPixel, WIDTH * HEIGHT, file);
	fclose(file);
}

int main(void)
{
	txScreen *screen = calloc(1, sizeof(txScreen) + WIDTH * HEIGHT * screenBytesPerPixel);
	*screen = (txScreen){.width = WIDTH, .height = HEIGHT, .abort = onAbort, .post = onPost,
		.bufferChanged = ignore, .formatChanged = ignore, .start = ignoreStart, .stop = ignore};
	char line[4096];
	signal(SIGVTALRM, onTimeUp);
	while (fgets(line, sizeof line, stdin)) {
		setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = LIMIT_SECONDS}, NULL);
		line[strcspn(line, "\n")] = 0;
		char *argument = line + 2;
		switch (line[0]) {
		case 'T': nowMs = atoll(argument); break;
		case 'M': screen->invoke(screen, argument, 0); break;
		case 'B': boot(screen); break;
		case 'F': runFrame(screen); break;
		case 'C':
			isCounting = 1;
			CALLGRIND_START_INSTRUMENTATION;
			break;
		case 'H': isWeighing = 1; break;
		case 'P': isHashing = 1; break;
		case 'S': writeScreen(screen, argument); break;
		}
	}
	return 0;
}
