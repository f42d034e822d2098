/* The areas of the screen that must be painted again. */
#pragma once
#include "area.h"

enum { MAX_AREAS = 64 };

typedef struct {
	int count;
	Area areas[MAX_AREAS];
} Damage;

/* Notes an area. It is merged with others wherever one larger rectangle is quicker to send than two. */
void addDamage(Damage *damage, Area area);

/* Makes all of the areas one, if they have come to cost more than the rectangle around them. */
void simplifyDamage(Damage *damage);

/* Puts the smallest areas first. Sending one then lasts about long enough to paint the next, and the bus seldom waits. */
void sortDamage(Damage *damage);
