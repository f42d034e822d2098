#include "paint.h"
#include "blit.h"
#include "output.h"
#include "sheets.h"

/* The marks that show in the area being painted, by their places in the frame. */
static uint16_t showing[FRAME_MARKS];

/* Whether a mark leaves nothing of an area to be seen behind it. */
static inline bool hides(const Mark *mark, const Area *area)
{
	if (mark->kind == TEXT || mark->kind == GRID || !contains(&mark->bounds, area)) return false;
	return mark->kind == BOX || pictureOn(sheetOf(mark->look), mark->look)->isSolid;
}

/* Fills `showing`, and returns how many there are. */
static int findShowing(const Frame *frame, const Area *area)
{
	int count = 0;
	for (const Mark *mark = frame->marks, *end = endOf(frame); mark < end; mark = nextMark(mark)) {
		if (!overlap(&mark->bounds, area)) continue;
		if (hides(mark, area)) count = 0;
		showing[count++] = mark - frame->marks;
	}
	return count;
}

/* Paints a strip of the area, starting from the last mark that hides all of it. */
static void paintStrip(const Frame *frame, int showingCount, Area strip)
{
	int first = showingCount - 1;
	while (first > 0 && !hides(frame->marks + showing[first], &strip)) first--;
	beginStrip(nextStrip(), strip);
	for (int index = greater(first, 0); index < showingCount; index++) {
		const Mark *mark = frame->marks + showing[index];
		if (overlap(&mark->bounds, &strip)) blitMark(mark);
	}
	endStrip();
}

/* An area's strips are of about one height, since a thin last one would be sent before the next had been painted. */
static int rowsPerStrip(Area area)
{
	int mostRows = STRIP_PIXELS / widthOf(area), strips = (heightOf(area) + mostRows - 1) / mostRows;
	return (heightOf(area) + strips - 1) / strips;
}

void paintDamage(xsMachine *the, const Frame *frame, const Damage *damage)
{
	if (!damage->count) return;
	beginOutput(the);
	for (const Area *area = damage->areas; area < damage->areas + damage->count; area++) {
		int showingCount = findShowing(frame, area), rows = rowsPerStrip(*area);
		for (int top = area->top; top < area->bottom; top += rows) {
			/* Each strip is painted while the one before it is being sent. */
			Area strip = {area->left, top, area->right, lesser(top + rows, area->bottom)};
			paintStrip(frame, showingCount, strip);
			sendStrip(the, top == area->top ? area : NULL, pixelsIn(strip));
		}
	}
	endOutput(the);
}
