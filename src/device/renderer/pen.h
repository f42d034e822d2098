/* Adds marks to the frame that is being drawn, through the camera and the clip. */
#pragma once
#include "xsmc.h"
#include "marks.h"

typedef struct {
	Frame *frame;
	/* The rows that may be drawn on, and the part of them that a game has clipped to. */
	Area rows, clip;
	int cameraX, cameraY;
} Pen;

extern Pen pen;

/* Finds the part of a rectangle that would show, and moves its corner from the game's world to the screen. */
static inline bool locate(int *x, int *y, int width, int height, Area *bounds)
{
	*x -= pen.cameraX;
	*y -= pen.cameraY;
	return clipTo(&pen.clip, *x, *y, width, height, bounds);
}

/* Adds a mark with room for a tail, which is zeroed. It throws if the frame is full. */
Mark *addMark(xsMachine *the, Mark mark, size_t tailBytes);
