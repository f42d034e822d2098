/* The slot of the simulator: a copy in memory of the file that RIFLE_RANGE_CARTRIDGE names. */
#include "../storage.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOT_BYTES = 256 * 1024, ERASED = 0xff };

/* Words, so that a sheet in it is aligned as it is in flash. */
static uint32_t memory[SLOT_BYTES / sizeof(uint32_t)];

static const char *path(void)
{
	return getenv("RIFLE_RANGE_CARTRIDGE");
}

Slot openSlot(void)
{
	FILE *file = path() ? fopen(path(), "rb") : NULL;
	size_t length = file ? fread(memory, 1, SLOT_BYTES, file) : 0;
	if (file) fclose(file);
	memset((uint8_t *)memory + length, ERASED, SLOT_BYTES - length);
	return (Slot){(const uint8_t *)memory, SLOT_BYTES};
}

bool writeSlot(size_t offset, const void *bytes, size_t size)
{
	memcpy((uint8_t *)memory + offset, bytes, size);
	return true;
}

bool eraseCartridge(void)
{
	if (remove(path())) return false;
	memset(memory, ERASED, SECTOR_BYTES);
	return true;
}
