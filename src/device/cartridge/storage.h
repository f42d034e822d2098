/* Where the slot's bytes are kept: a partition of the flash on a board, and a file in the simulator. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SECTOR_BYTES = 4096 };

/* All of the slot, to be read in place. It has no bytes if there is no slot. */
typedef struct {
	const uint8_t *bytes;
	size_t size;
} Slot;

/* Finds the slot. Its bytes stay where they are, and show whatever is written later. */
Slot openSlot(void);

/* Writes bytes within one sector. A write at a sector's start first erases all of it. It returns false if it failed. */
bool writeSlot(size_t offset, const void *bytes, size_t size);

/* Takes the cartridge out for good. It returns false if that failed. */
bool eraseCartridge(void);
