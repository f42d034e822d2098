#include "sheets.h"
#include <string.h>

/* One screen shows the art of a game and of the arcade, but the launcher shows an icon of every game. */
enum { MAX_SHEETS = 48 };

typedef struct {
	uint32_t pictureCount, pieceCount;
} Header;

static Sheet sheets[MAX_SHEETS];
static int sheetCount;

/* The sheet that was last asked for, which is nearly always the next one to be. */
static const Sheet *latest = sheets;

/* Whether a piece lies within its picture, and its pixels within the file. */
static bool isSoundPiece(const Piece *piece, const Picture *picture, size_t pixelCount)
{
	if (!piece->width || !piece->height || piece->width > piece->stride) return false;
	if (piece->x + piece->width > picture->width || piece->y + piece->height > picture->height) return false;
	if (picture->isSolid && (piece->width != picture->width || piece->height != picture->height)) return false;
	size_t span = (size_t)(piece->height - 1) * piece->stride + piece->width;
	return piece->firstPixel <= pixelCount && span <= pixelCount - piece->firstPixel;
}

/* Whether a picture can be drawn without reading outside the file. */
static bool isSoundPicture(const Sheet *sheet, const Picture *picture, size_t pieceCount, size_t pixelCount)
{
	if (!picture->width || !picture->height || (picture->isSolid && picture->pieceCount != 1)) return false;
	if ((size_t)picture->firstPiece + picture->pieceCount > pieceCount) return false;
	for (int index = 0; index < picture->pieceCount; index++) {
		if (!isSoundPiece(sheet->pieces + picture->firstPiece + index, picture, pixelCount)) return false;
	}
	return true;
}

const Sheet *openSheet(const char *name, const void *file, size_t bytes)
{
	const Header *header = file;
	if (sheetCount == MAX_SHEETS || strlen(name) >= SHEET_NAME_BYTES) return NULL;
	if (bytes < sizeof *header || (uintptr_t)file % sizeof(uint32_t)) return NULL;
	Sheet *sheet = sheets + sheetCount;
	int firstNumber = sheetCount ? sheet[-1].firstNumber + sheet[-1].pictureCount : 0;
	if (header->pictureCount > (uint32_t)(NO_PICTURE - firstNumber) || header->pieceCount > UINT16_MAX) return NULL;
	size_t tableBytes = sizeof *header + header->pictureCount * sizeof(Picture) + header->pieceCount * sizeof(Piece);
	if (bytes < tableBytes) return NULL;

	strcpy(sheet->name, name);
	sheet->firstNumber = firstNumber;
	sheet->pictureCount = header->pictureCount;
	sheet->pictures = (const Picture *)(header + 1);
	sheet->pieces = (const Piece *)(sheet->pictures + header->pictureCount);
	sheet->pixels = (const uint16_t *)(sheet->pieces + header->pieceCount);
	size_t pixelCount = (bytes - tableBytes) / sizeof(uint16_t);
	for (int index = 0; index < sheet->pictureCount; index++) {
		if (!isSoundPicture(sheet, sheet->pictures + index, header->pieceCount, pixelCount)) return NULL;
	}
	sheetCount++;
	return sheet;
}

void closeSheets(void)
{
	sheetCount = 0;
	latest = sheets;
}

const Sheet *findSheet(const char *name)
{
	if (sheetCount && !strcmp(name, latest->name)) return latest;
	for (const Sheet *sheet = sheets; sheet < sheets + sheetCount; sheet++) {
		if (!strcmp(name, sheet->name)) return latest = sheet;
	}
	return NULL;
}

const Sheet *sheetOf(int number)
{
	if (number >= latest->firstNumber && number < latest->firstNumber + latest->pictureCount) return latest;
	latest = sheets + sheetCount - 1;
	while (number < latest->firstNumber) latest--;
	return latest;
}
