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

/* XS works through an archive in pieces of this size. It divides a sector, and is small because memory is short. */
enum { PIECE_BYTES = 512 };

/*
 * XS must write this machine's number for each name into an archive's code before it can run it. The SDK does that in
 * place, where a power cut would ruin the cartridge. Here it goes into a working copy. Every load checks that copy
 * against the original, and writes it only if it is wrong, so the flash seldom wears.
 */
typedef struct {
	const uint8_t *original;
	size_t size, copyAt;
	bool isWriting;
	/* How much of the copy this pass has done. */
	size_t done;
} Pass;

/* Checks, or writes, the next piece of the copy. It returns false if the piece is not right afterwards. */
static bool takePiece(Pass *pass, const void *bytes)
{
	size_t at = pass->copyAt + pass->done, left = pass->size - pass->done;
	size_t size = left < PIECE_BYTES ? left : PIECE_BYTES;
	pass->done += size;
	return pass->isWriting ? writeSlot(at, bytes, size) : !memcmp(slot.bytes + at, bytes, size);
}

/* Takes the pieces before an offset that XS has passed over, because it changed nothing in them. */
static bool takeUnchanged(Pass *pass, size_t end)
{
	while (pass->done < end) {
		if (!takePiece(pass, pass->original + pass->done)) return false;
	}
	return true;
}

static txBoolean readOriginal(void *context, size_t offset, void *buffer, size_t size)
{
	const Pass *pass = context;
	if (offset > pass->size || size > pass->size - offset) return false;
	memcpy(buffer, pass->original + offset, size);
	return true;
}

/* After a failure XS offers a note of it for the archive's start, which is refused. */
static txBoolean takeChanged(void *context, size_t offset, void *buffer, size_t size)
{
	Pass *pass = context;
	return offset >= pass->done && takeUnchanged(pass, offset) && takePiece(pass, buffer);
}

/* Goes through the whole archive, and says whether the copy is then right. */
static bool runPass(xsMachine *the, Pass pass)
{
	return fxMapArchive(the, the->preparation, &pass, PIECE_BYTES, readOriginal, takeChanged) && takeUnchanged(&pass, pass.size);
}

/* mapArchive(start, end, copyAt) returns the working copy as a Compartment wants it, or nothing if it failed. */
void xs_slot_map_archive(xsMachine *the)
{
	size_t start = xsToInteger(xsArg(0));
	size_t end = xsToInteger(xsArg(1));
	Pass checking = {slot.bytes + start, end - start, xsToInteger(xsArg(2))}, writing = checking;
	writing.isWriting = true;
	if (runPass(the, checking) || runPass(the, writing)) returnBuffer(the, slot.bytes + checking.copyAt, checking.size);
}
