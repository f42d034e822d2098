/* The surface's grids of tiles. src/engine/surface.ts says what they do. */
#include <string.h>
#include "grid-window.h"
#include "mc.xs.h"

/* As in src/engine/surface.ts. */
enum { NO_TILE = 255 };

/* Reads one of the tiles, which are the first argument. */
static NamedPicture readTile(Call *call, int index)
{
	xsMachine *the = call->the;
	if (xsmcTypeOf(*argument(call, 0)) != xsReferenceType) refuse(call, "tiles", "a list of pictures");
	xsmcGetIndex(xsVar(0), xsArg(0), index);
	return readPicture(call, &xsVar(0), "the tile of every cell");
}

/* The cells, which are the second argument. They stay where they are only until a script next runs. */
static const uint8_t *readCells(Call *call, int *count)
{
	xsMachine *the = call->the;
	void *cells;
	xsUnsignedValue bytes;
	xsmcGetBufferReadable(xsArg(1), &cells, &bytes);
	*count = bytes;
	return cells;
}

void xs_surface_grid(xsMachine *the)
{
	Call call = beginCall(the, "grid");
	xsmcVars(1);
	NamedPicture first = readTile(&call, 0);
	xsmcGet(xsVar(0), xsGlobal, xsID_Uint8Array);
	xsmcGet(xsVar(0), xsVar(0), xsID_prototype);
	if (call.count < 2 || !xsmcIsInstanceOf(xsArg(1), xsVar(0))) refuse(&call, "cells", "a Uint8Array");
	int columns = readPixels(&call, argument(&call, 2), "columns");
	if (columns < 1) refuse(&call, "columns", "at least 1");
	int x = readPixels(&call, argument(&call, 3), "x");
	int y = readPixels(&call, argument(&call, 4), "y");

	int cellCount;
	const uint8_t *cells = readCells(&call, &cellCount);
	Window window = addGrid(the, x, y, columns, cellCount / columns, first, OPAQUE);
	Grid *grid = window.grid;
	if (!grid) return;
	/* Each tile is looked up once, when a cell first needs it. */
	uint16_t numbers[NO_TILE];
	memset(numbers, 0xff, sizeof numbers);
	for (int row = 0; row < grid->rows; row++) {
		int at = (window.firstRow + row) * columns + window.firstColumn;
		for (int column = 0; column < grid->columns && at < cellCount; column++) {
			int index = cells[at++];
			if (index == NO_TILE) continue;
			if (numbers[index] == NO_PICTURE) {
				NamedPicture tile = readTile(&call, index);
				if (tile.width != first.width || tile.height != first.height) refuse(&call, "tiles", "of one size");
				numbers[index] = tile.number;
				cells = readCells(&call, &cellCount);
			}
			grid->cells[row * grid->columns + column] = numbers[index];
		}
	}
}
