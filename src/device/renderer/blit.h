/* Has Poco draw marks into a strip, which is as much of the screen as there is memory for. */
#pragma once
#include "marks.h"

/* Starts on the pixels of an area. */
void beginStrip(uint16_t *pixels, Area area);

/* Draws as much of a mark as lies in the strip. */
void blitMark(const Mark *mark);

/* Finishes the strip's pixels. */
void endStrip(void);
