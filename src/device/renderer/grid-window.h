/* Adds the part of a grid of tiles that shows, for the surface's grids and maps to fill. */
#pragma once
#include "arguments.h"
#include "marks.h"

/* The cells of a grid that show, and where they start in the whole grid. */
typedef struct {
	Grid *grid;
	int firstColumn, firstRow;
} Window;

/* Adds a grid of tiles the size of `tile`, whose cells are all empty. The window has no grid if none of it shows. */
Window addGrid(xsMachine *the, int x, int y, int columns, int rows, NamedPicture tile, int opacity);
