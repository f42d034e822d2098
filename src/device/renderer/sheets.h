/* The pictures, which stay in flash. tools/art/sheet.ts writes their files, and describes the format. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SHEET_NAME_BYTES = 24, NO_PICTURE = 0xffff };

/* A rectangle of a picture that has no clear pixel. Its rows start `stride` pixels apart. */
typedef struct {
	uint32_t firstPixel;
	uint16_t stride, x, width;
	uint8_t y, height;
} Piece;

/* A picture is a run of pieces. A solid one has no clear pixel, and so is a single piece. */
typedef struct {
	uint16_t width;
	uint8_t height, isSolid;
	uint16_t firstPiece, pieceCount;
} Picture;

/* An open file of pictures. The renderer numbers the pictures of all sheets in one series. */
typedef struct {
	char name[SHEET_NAME_BYTES];
	int firstNumber, pictureCount;
	const Picture *pictures;
	const Piece *pieces;
	const uint16_t *pixels;
} Sheet;

/* The open sheet of a name, or NULL. */
const Sheet *findSheet(const char *name);

/* Opens a file that stays where it is. It returns NULL if the file is damaged, or too many are open. */
const Sheet *openSheet(const char *name, const void *file, size_t bytes);

/* Forgets every sheet. */
void closeSheets(void);

/* The sheet that holds the picture of a number. */
const Sheet *sheetOf(int number);

/* The picture of a number, on the sheet that holds it. */
static inline const Picture *pictureOn(const Sheet *sheet, int number)
{
	return sheet->pictures + (number - sheet->firstNumber);
}
