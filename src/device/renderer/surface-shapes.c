/* The surface's boxes and pictures, its camera and its clip. src/engine/surface.ts says what each does. */
#include "arguments.h"
#include "pen.h"

typedef struct {
	int x, y, width, height;
} Rectangle;

/* Reads four arguments, from the one at `first`. */
static Rectangle readRectangle(Call *call, int first)
{
	Rectangle rectangle;
	rectangle.x = readPixels(call, argument(call, first), "x");
	rectangle.y = readPixels(call, argument(call, first + 1), "y");
	rectangle.width = readPixels(call, argument(call, first + 2), "width");
	rectangle.height = readPixels(call, argument(call, first + 3), "height");
	return rectangle;
}

static void addBox(xsMachine *the, uint16_t colour, int x, int y, int width, int height)
{
	Area bounds;
	if (locate(&x, &y, width, height, &bounds)) addMark(the, (Mark){bounds, bounds.left, bounds.top, colour, BOX}, 0);
}

void xs_surface_box(xsMachine *the)
{
	Call call = beginCall(the, "box");
	uint16_t colour = readColour(&call, argument(&call, 0), "colour");
	Rectangle box = readRectangle(&call, 1);
	addBox(the, colour, box.x, box.y, box.width, box.height);
}

void xs_surface_frame(xsMachine *the)
{
	Call call = beginCall(the, "frame");
	uint16_t colour = readColour(&call, argument(&call, 0), "colour");
	Rectangle box = readRectangle(&call, 1);
	int thickness = isGiven(&call, argument(&call, 5)) ? readPixels(&call, argument(&call, 5), "thickness") : 1;
	int across = lesser(thickness, box.width), down = lesser(thickness, box.height);
	addBox(the, colour, box.x, box.y, box.width, down);
	addBox(the, colour, box.x, box.y + box.height - down, box.width, down);
	addBox(the, colour, box.x, box.y, across, box.height);
	addBox(the, colour, box.x + box.width - across, box.y, across, box.height);
}

void xs_surface_picture(xsMachine *the)
{
	Call call = beginCall(the, "picture");
	NamedPicture picture = readPicture(&call, argument(&call, 0), "picture");
	int x = readPixels(&call, argument(&call, 1), "x");
	int y = readPixels(&call, argument(&call, 2), "y");
	MarkKind kind = call.count > 3 && xsmcTest(xsArg(3)) ? FLIPPED_PICTURE : PICTURE;
	Area bounds;
	if (locate(&x, &y, picture.width, picture.height, &bounds)) addMark(the, (Mark){bounds, x, y, picture.number, kind}, 0);
}

void xs_surface_pattern(xsMachine *the)
{
	Call call = beginCall(the, "pattern");
	NamedPicture picture = readPicture(&call, argument(&call, 0), "picture");
	Rectangle box = readRectangle(&call, 1);
	Area bounds;
	if (!locate(&box.x, &box.y, box.width, box.height, &bounds)) return;
	/* The mark's corner is that of the first copy that shows, however far away the pattern starts. */
	int x = bounds.left - (bounds.left - box.x) % picture.width, y = bounds.top - (bounds.top - box.y) % picture.height;
	addMark(the, (Mark){bounds, x, y, picture.number, PATTERN}, 0);
}

void xs_surface_clip(xsMachine *the)
{
	Call call = beginCall(the, "clip");
	if (!call.count) {
		pen.clip = pen.rows;
		return;
	}
	Rectangle box = readRectangle(&call, 0);
	if (!clipTo(&pen.rows, box.x - pen.cameraX, box.y - pen.cameraY, box.width, box.height, &pen.clip)) pen.clip = (Area){0};
}

void xs_surface_camera(xsMachine *the)
{
	Call call = beginCall(the, "camera");
	int x = readPixels(&call, argument(&call, 0), "x");
	int y = readPixels(&call, argument(&call, 1), "y");
	pen.cameraX = x;
	pen.cameraY = y;
}
