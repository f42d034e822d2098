/*
 * The marks of the two frames are paired in order, and any mark that is left without a partner is damage. A pixel
 * outside the damage then has the same marks over it, in the same order. So a poor pairing is slow, but never wrong.
 */
#include "compare.h"
#include <string.h>
#include "sheets.h"

/* How far a mark's partner is looked for. With no limit, a reordered list would take quadratic time. */
enum { LOOK_AHEAD = 16 };

/* A bit for the hash of each mark of a frame. A mark whose bit is clear is certainly not in that frame. */
enum { HASH_BITS = 12 };
typedef struct {
	uint32_t words[(1 << HASH_BITS) / 32];
} Filter;

/* Whether two marks are partners. Grids of the same shape are, and their cells are compared afterwards. */
static inline bool arePartners(const Mark *a, const Mark *b)
{
	/* Every mark of every frame comes through here, so the fields are compared with no call. */
	if (a->x != b->x || a->y != b->y || a->look != b->look) return false;
	if (a->kind != b->kind || a->font != b->font || a->tailLength != b->tailLength) return false;
	if (!isSameArea(&a->bounds, &b->bounds)) return false;
	if (!a->tailLength) return true;
	return !memcmp(a + 1, b + 1, a->kind == GRID ? sizeof(Grid) : a->tailLength * sizeof(Mark));
}

static inline uint32_t hashOf(const Mark *mark)
{
	uint32_t mixed = ((mark->x * 509u + mark->y) * 521u + mark->bounds.right) * 523u + mark->look;
	return mixed * 2654435761u >> (32 - HASH_BITS);
}

static void fillFilter(Filter *filter, const Mark *mark, const Mark *end)
{
	memset(filter, 0, sizeof *filter);
	for (; mark < end; mark = nextMark(mark)) {
		uint32_t hash = hashOf(mark);
		filter->words[hash / 32] |= 1u << hash % 32;
	}
}

static inline bool mayHold(const Filter *filter, const Mark *mark)
{
	uint32_t hash = hashOf(mark);
	return filter->words[hash / 32] >> hash % 32 & 1;
}

/* How many marks after `from` the partner of a mark lies, or 0 if none is near. */
static int distanceToPartner(const Mark *mark, const Mark *from, const Mark *end)
{
	for (int distance = 1; distance <= LOOK_AHEAD && (from = nextMark(from)) < end; distance++) {
		if (arePartners(mark, from)) return distance;
	}
	return 0;
}

/* Notes each run of a grid's cells that differs from those of its partner. With no partner, an empty cell is no change. */
static void damageCells(const Mark *mark, const Mark *partner, Damage *damage)
{
	const Grid *grid = gridOf(mark);
	const uint16_t *cells = grid->cells, *others = partner ? gridOf(partner)->cells : NULL;
	for (int row = 0; row < grid->rows; row++) {
		int rowStart = row * grid->columns, rowEnd = rowStart + grid->columns;
		for (int cell = rowStart; cell < rowEnd; cell++) {
			int runStart = cell;
			while (cell < rowEnd && cells[cell] != (others ? others[cell] : NO_PICTURE)) cell++;
			if (cell == runStart) continue;
			int x = mark->x + (runStart - rowStart) * grid->tileWidth, y = mark->y + row * grid->tileHeight;
			Area run;
			if (clipTo(&mark->bounds, x, y, (cell - runStart) * grid->tileWidth, grid->tileHeight, &run)) addDamage(damage, run);
		}
	}
}

/* Notes a mark that has no partner, and returns the next one. */
static const Mark *damageMark(const Mark *mark, Damage *damage)
{
	if (mark->kind == GRID) damageCells(mark, NULL, damage);
	else addDamage(damage, mark->bounds);
	return nextMark(mark);
}

void compareFrames(const Frame *before, const Frame *after, Damage *damage)
{
	static Filter inBefore, inAfter;
	bool hasFilters = false;
	const Mark *was = before->marks, *wasEnd = endOf(before), *is = after->marks, *isEnd = endOf(after);
	while (was < wasEnd && is < isEnd) {
		if (arePartners(was, is)) {
			if (is->kind == GRID) damageCells(is, was, damage);
			was = nextMark(was);
			is = nextMark(is);
			continue;
		}
		if (!hasFilters) {
			fillFilter(&inBefore, was, wasEnd);
			fillFilter(&inAfter, is, isEnd);
			hasFilters = true;
		}
		bool hasGone = !mayHold(&inAfter, was), isNew = !mayHold(&inBefore, is);
		if (!hasGone && !isNew) {
			/* Each may have a partner further on. The one whose partner is nearer waits for it. */
			int fromWas = distanceToPartner(was, is, isEnd), fromIs = distanceToPartner(is, was, wasEnd);
			hasGone = !fromWas || (fromIs && fromIs <= fromWas);
			isNew = !fromIs || !hasGone;
		}
		if (hasGone) was = damageMark(was, damage);
		if (isNew) is = damageMark(is, damage);
	}
	while (was < wasEnd) was = damageMark(was, damage);
	while (is < isEnd) is = damageMark(is, damage);
}
