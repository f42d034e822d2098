#include "xsAll.h"
#include "xs.h"

/* The SDK reports the heap only in instrumented builds, and a release needs it too. */
void xs_free_heap_bytes(xsMachine *the)
{
	const int deviceSlotBytes = 16;
	int freeSlots = the->maximumHeapCount - the->currentHeapCount;
	xsResult = xsInteger(freeSlots * deviceSlotBytes + the->maximumChunksSize - the->currentChunksSize);
}
