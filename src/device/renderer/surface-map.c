/* One layer of a map, for src/engine/draw-map.ts. src/engine/map-data.ts describes what it is given. */
#include <string.h>
#include "grid-window.h"
#include "mc.xs.h"
#include "utf8.h"

/* As in src/engine/map-data.ts. */
enum { TILE_BITS = 12, EMPTY_CELL_CODE = 0x23 };

enum { DATA, LAYER, X, Y, CHANGES, CHANGE_COUNT };

/* The tiles of a map: a run of pictures on one sheet. */
typedef struct {
	NamedPicture first;
	int count;
} Tiles;

/* Reads a field of the map or of the layer into the call's one variable. */
static xsSlot *fieldOf(Call *call, int owner, xsIdentifier field)
{
	xsMachine *the = call->the;
	xsSlot *object = argument(call, owner);
	xsmcGet(xsVar(0), *object, field);
	return &xsVar(0);
}

/* The picture of a tile. A cell that is empty, or names no tile of the map, has none. */
static inline uint16_t pictureOfTile(Tiles tiles, int tile)
{
	return tile >= 1 && tile <= tiles.count ? tiles.first.number + tile - 1 : NO_PICTURE;
}

/* Fills the window from the layer's rows. */
static void copyRows(Call *call, Window window, Tiles tiles)
{
	xsMachine *the = call->the;
	xsSlot *rows = fieldOf(call, LAYER, xsID_rows);
	for (int row = 0; row < window.grid->rows; row++) {
		xsmcGetIndex(xsResult, *rows, window.firstRow + row);
		const char *text = skipCharacters(readString(call, &xsResult, "each row"), window.firstColumn);
		uint16_t *cells = window.grid->cells + row * window.grid->columns;
		for (int column = 0; column < window.grid->columns && *text; column++) {
			cells[column] = pictureOfTile(tiles, takeCharacter(&text) - EMPTY_CELL_CODE);
		}
	}
	xsmcSetUndefined(xsResult);
}

/* Puts in the window whichever of the game's changes lie there. */
static void copyChanges(Call *call, Window window, Tiles tiles, int columns)
{
	xsMachine *the = call->the;
	int count = readPixels(call, argument(call, CHANGE_COUNT), "the count of changes");
	void *entries;
	xsUnsignedValue bytes;
	xsmcGetBufferReadable(xsArg(CHANGES), &entries, &bytes);
	for (int index = lesser(count, bytes / sizeof(uint32_t)) - 1; index >= 0; index--) {
		uint32_t entry;
		memcpy(&entry, (uint8_t *)entries + index * sizeof entry, sizeof entry);
		int cell = entry >> TILE_BITS, column = cell % columns - window.firstColumn, row = cell / columns - window.firstRow;
		if (column < 0 || row < 0 || column >= window.grid->columns || row >= window.grid->rows) continue;
		window.grid->cells[row * window.grid->columns + column] = pictureOfTile(tiles, entry % (1 << TILE_BITS));
	}
}

void xs_surface_map_layer(xsMachine *the)
{
	Call call = beginCall(the, "map");
	xsmcVars(1);
	Tiles tiles = {readPicture(&call, fieldOf(&call, DATA, xsID_firstTile), "the first tile")};
	const Sheet *sheet = sheetOf(tiles.first.number);
	tiles.count = sheet->firstNumber + sheet->pictureCount - tiles.first.number;
	int x = readPixels(&call, argument(&call, X), "x");
	int y = readPixels(&call, argument(&call, Y), "y");
	x += readPixels(&call, fieldOf(&call, LAYER, xsID_x), "x");
	y += readPixels(&call, fieldOf(&call, LAYER, xsID_y), "y");
	int columns = readPixels(&call, fieldOf(&call, DATA, xsID_columns), "columns");
	int rows = readPixels(&call, fieldOf(&call, DATA, xsID_rows), "rows");
	int opacity = readPixels(&call, fieldOf(&call, LAYER, xsID_opacity), "opacity");

	Window window = addGrid(the, x, y, columns, rows, tiles.first, greater(0, lesser(opacity, OPAQUE)));
	if (!window.grid) return;
	copyRows(&call, window, tiles);
	if (isGiven(&call, argument(&call, CHANGES))) copyChanges(&call, window, tiles, columns);
}
