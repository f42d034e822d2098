/* Paints areas of a frame, and sends them. */
#pragma once
#include "xsmc.h"
#include "damage.h"
#include "marks.h"

/* Sends every damaged area. The frame must cover all of the screen. */
void paintDamage(xsMachine *the, const Frame *frame, const Damage *damage);
