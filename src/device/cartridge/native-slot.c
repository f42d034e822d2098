/* The C half of native-slot.ts. */
#include "xsAll.h"
#include "xs.h"
#include "mc.defines.h"
#include "storage.h"

#if ESP32
/* ESP-IDF puts this section at a fixed place in the image, where the page reads it before it sends a cartridge. */
#define AT_FIXED_PLACE __attribute__((section(".rodata_custom_desc")))
#else
#define AT_FIXED_PLACE
#endif

/* What this firmware can play. arcade/cartridge-format.ts reads it. */
static const AT_FIXED_PLACE struct {
	char mark[14];
	uint8_t xsMajor, xsMinor;
	uint16_t engine, savesRoom;
	char games[sizeof MODDEF_CARTRIDGE_GAMES];
} nameplate = {
	"Rifle Range 01", XS_MAJOR_VERSION, XS_MINOR_VERSION,
	MODDEF_CARTRIDGE_ENGINE, MODDEF_CARTRIDGE_SAVES_ROOM, MODDEF_CARTRIDGE_GAMES,
};

static Slot slot;

/* Returns a buffer whose bytes stay where they are, and which no script can change. */
static void returnBuffer(xsMachine *the, const void *bytes, size_t size)
{
	xsResult = xsNewHostObject(NULL);
	xsSetHostBuffer(xsResult, (void *)bytes, size);
	xsVars(1);
	xsVar(0) = xsInteger(size);
	xsDefine(xsResult, xsID("byteLength"), xsVar(0), xsDefault);
	fxPetrifyHostBuffer(the, &xsResult);
}

void xs_slot_open(xsMachine *the)
{
	slot = openSlot();
	returnBuffer(the, slot.bytes, slot.size);
}

void xs_slot_nameplate(xsMachine *the)
{
	returnBuffer(the, &nameplate, sizeof nameplate);
}

/* checksum(start, end) is the CRC-32 of zip and PNG, worked out four bits at a time. */
void xs_slot_checksum(xsMachine *the)
{
	const uint32_t polynomial = 0xedb88320;
	uint32_t table[16], sum = UINT32_MAX;
	for (uint32_t bits = 0; bits < 16; bits++) {
		table[bits] = bits;
		for (int step = 0; step < 4; step++) table[bits] = table[bits] >> 1 ^ (table[bits] & 1 ? polynomial : 0);
	}
	size_t start = xsToInteger(xsArg(0));
	size_t end = xsToInteger(xsArg(1));
	for (size_t at = start; at < end; at++) {
		sum ^= slot.bytes[at];
		sum = sum >> 4 ^ table[sum & 15];
		sum = sum >> 4 ^ table[sum & 15];
	}
	xsResult = xsNumber((uint32_t)~sum);
}

void xs_slot_erase(xsMachine *the)
{
	xsResult = xsBoolean(eraseCartridge());
}

/*
 * XS must write this machine's number for each name into an archive's code before it can run it. The SDK does that in
 * place, where a power cut would ruin the cartridge. Here it goes into a working copy, which is made afresh from the
 * original on every load. A sector that is right already is not written, so the flash seldom wears.
 */
typedef struct {
	const uint8_t *original;
	size_t size, copyAt;
	/* How much of the copy is done. */
	size_t done;
} Copying;

/* Makes the copy's next sector hold some bytes. */
static bool copySector(Copying *copying, const void *bytes)
{
	size_t at = copying->copyAt + copying->done, left = copying->size - copying->done;
	size_t size = left < SECTOR_BYTES ? left : SECTOR_BYTES;
	copying->done += size;
	return !memcmp(slot.bytes + at, bytes, size) || writeSector(at, bytes, size);
}

/* Copies the sectors before an offset that XS has passed over, because it changed nothing in them. */
static bool copyUnchanged(Copying *copying, size_t end)
{
	while (copying->done < end) {
		if (!copySector(copying, copying->original + copying->done)) return false;
	}
	return true;
}

static txBoolean readOriginal(void *context, size_t offset, void *buffer, size_t size)
{
	const Copying *copying = context;
	if (offset > copying->size || size > copying->size - offset) return false;
	memcpy(buffer, copying->original + offset, size);
	return true;
}

static txBoolean writeCopy(void *context, size_t offset, void *buffer, size_t size)
{
	Copying *copying = context;
	return offset >= copying->done && copyUnchanged(copying, offset) && copySector(copying, buffer);
}

/* mapArchive(start, end, copyAt) returns the working copy as a Compartment wants it, or nothing if it failed. */
void xs_slot_map_archive(xsMachine *the)
{
	size_t start = xsToInteger(xsArg(0));
	size_t end = xsToInteger(xsArg(1));
	Copying copying = {slot.bytes + start, end - start, xsToInteger(xsArg(2))};
	if (!fxMapArchive(the, the->preparation, &copying, SECTOR_BYTES, readOriginal, writeCopy)) return;
	if (copyUnchanged(&copying, copying.size)) returnBuffer(the, slot.bytes + copying.copyAt, copying.size);
}
