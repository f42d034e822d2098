/* Finds where two frames differ. */
#pragma once
#include "damage.h"
#include "marks.h"

/* Notes at least every pixel that looks different in the two frames. If they are alike, it notes none. */
void compareFrames(const Frame *before, const Frame *after, Damage *damage);
