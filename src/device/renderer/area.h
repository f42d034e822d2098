/* Rectangles of the screen. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 240 };

/* The right and bottom edges are just outside it. */
typedef struct {
	int16_t left, top, right, bottom;
} Area;

static inline int lesser(int a, int b) { return a < b ? a : b; }
static inline int greater(int a, int b) { return a > b ? a : b; }

static inline int widthOf(Area area) { return area.right - area.left; }
static inline int heightOf(Area area) { return area.bottom - area.top; }
static inline int pixelsIn(Area area) { return widthOf(area) * heightOf(area); }

static inline bool isSameArea(const Area *a, const Area *b)
{
	return a->left == b->left && a->top == b->top && a->right == b->right && a->bottom == b->bottom;
}

/* Whether two areas have a pixel in common. */
static inline bool overlap(const Area *a, const Area *b)
{
	return a->top < b->bottom && a->bottom > b->top && a->left < b->right && a->right > b->left;
}

/* Whether every pixel of `inner` is in `outer`. */
static inline bool contains(const Area *outer, const Area *inner)
{
	return outer->top <= inner->top && outer->bottom >= inner->bottom && outer->left <= inner->left && outer->right >= inner->right;
}

/* The smallest area that holds two others. */
static inline Area around(Area a, Area b)
{
	return (Area){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right), greater(a.bottom, b.bottom)};
}

/* Finds the part of a rectangle that lies inside `clip`. It returns false if there is none. */
static inline bool clipTo(const Area *clip, int x, int y, int width, int height, Area *part)
{
	int left = greater(x, clip->left), right = lesser(x + width, clip->right);
	int top = greater(y, clip->top), bottom = lesser(y + height, clip->bottom);
	if (left >= right || top >= bottom) return false;
	*part = (Area){left, top, right, bottom};
	return true;
}
