/* Where the pixels go. A board and the simulator each have their own: esp32/panel-output.c and simulator/screen-output.c. */
#pragma once
#include "xsmc.h"
#include "area.h"

/* The most pixels that are sent at once. One transfer by DMA holds 4,092 bytes. */
enum { STRIP_PIXELS = 2046 };

/* Gets ready to send some areas. */
void beginOutput(xsMachine *the);

/* Memory for the next strip, which is not the memory that is still being sent. */
uint16_t *nextStrip(void);

/* Starts to send that strip. `area` is the area that it begins, or NULL if it goes on with the last one. */
void sendStrip(xsMachine *the, const Area *area, int pixelCount);

/* Ends the frame. Its last strip may still be on its way. */
void endOutput(xsMachine *the);
