#include "grid-window.h"
#include <string.h>
#include "pen.h"

/* A vast grid is cut down to this many pixels each way, so that no sum can overflow. */
enum { MOST_GRID_PIXELS = 1 << 30 };

Window addGrid(xsMachine *the, int x, int y, int columns, int rows, NamedPicture tile, int opacity)
{
	int width = lesser(greater(columns, 0), MOST_GRID_PIXELS / tile.width) * tile.width;
	int height = lesser(greater(rows, 0), MOST_GRID_PIXELS / tile.height) * tile.height;
	Area bounds;
	if (!locate(&x, &y, width, height, &bounds)) return (Window){0};
	int firstColumn = (bounds.left - x) / tile.width, endColumn = (bounds.right - 1 - x) / tile.width + 1;
	int firstRow = (bounds.top - y) / tile.height, endRow = (bounds.bottom - 1 - y) / tile.height + 1;
	Grid shape = {tile.width, tile.height, endColumn - firstColumn, endRow - firstRow};
	size_t cellBytes = shape.columns * shape.rows * sizeof(uint16_t);
	Mark mark = {bounds, x + firstColumn * tile.width, y + firstRow * tile.height, opacity, GRID};
	Grid *grid = gridOf(addMark(the, mark, sizeof shape + cellBytes));
	*grid = shape;
	memset(grid->cells, 0xff, cellBytes);
	return (Window){grid, firstColumn, firstRow};
}
