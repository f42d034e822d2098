#include "damage.h"
#include <limits.h>

/* Starting a rectangle takes about as long as sending this many pixels. */
enum { RECTANGLE_COST_PIXELS = 220 };

/* The area that wastes the fewest pixels when merged with another, if it wastes fewer than `allowance`, or else -1. */
static int cheapestPartner(const Damage *damage, Area area, int allowance)
{
	int partner = -1, pixels = pixelsIn(area);
	/* The latest come first, since a thing's new place is noted just after its old one. */
	for (int index = damage->count - 1; index >= 0 && allowance > 0; index--) {
		Area other = damage->areas[index];
		int waste = pixelsIn(around(area, other)) - pixels - pixelsIn(other);
		if (waste >= allowance) continue;
		allowance = waste;
		partner = index;
	}
	return partner;
}

void addDamage(Damage *damage, Area area)
{
	for (;;) {
		int partner = cheapestPartner(damage, area, damage->count == MAX_AREAS ? INT_MAX : RECTANGLE_COST_PIXELS);
		if (partner < 0) break;
		/* The merged area may now be worth merging with a third. */
		area = around(area, damage->areas[partner]);
		damage->areas[partner] = damage->areas[--damage->count];
	}
	damage->areas[damage->count++] = area;
}

void simplifyDamage(Damage *damage)
{
	if (damage->count < 2) return;
	Area whole = damage->areas[0];
	int cost = 0;
	for (int index = 0; index < damage->count; index++) {
		whole = around(whole, damage->areas[index]);
		cost += pixelsIn(damage->areas[index]) + RECTANGLE_COST_PIXELS;
	}
	if (cost < pixelsIn(whole) + RECTANGLE_COST_PIXELS) return;
	damage->areas[0] = whole;
	damage->count = 1;
}

void sortDamage(Damage *damage)
{
	for (int sorted = 1; sorted < damage->count; sorted++) {
		Area area = damage->areas[sorted];
		int at = sorted, pixels = pixelsIn(area);
		for (; at > 0 && pixelsIn(damage->areas[at - 1]) > pixels; at--) damage->areas[at] = damage->areas[at - 1];
		damage->areas[at] = area;
	}
}
