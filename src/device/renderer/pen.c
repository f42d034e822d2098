#include "pen.h"
#include <string.h>

Pen pen;

Mark *addMark(xsMachine *the, Mark mark, size_t tailBytes)
{
	Frame *frame = pen.frame;
	int tailLength = (tailBytes + sizeof(Mark) - 1) / sizeof(Mark);
	if (frame->length + 1 + tailLength > FRAME_MARKS) {
		xsRangeError("too much is drawn: a frame holds %d marks", FRAME_MARKS);
	}
	Mark *added = frame->marks + frame->length;
	*added = mark;
	added->tailLength = tailLength;
	if (tailLength) memset(added + 1, 0, tailLength * sizeof(Mark));
	frame->length += 1 + tailLength;
	return added;
}
