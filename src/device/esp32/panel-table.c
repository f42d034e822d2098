/* The panel's driver neither shows a script how it set the panel up, nor reads that back. This is the table it was given. */
#include "xsmc.h"
#include "mc.defines.h"

#ifndef MODDEF_ILI9341_FLIPX
#define MODDEF_ILI9341_FLIPX 0
#endif
#ifndef MODDEF_ILI9341_FLIPY
#define MODDEF_ILI9341_FLIPY 0
#endif

/* The driver's names, which a manifest may use. Of its default table, only the two commands that can turn the picture matter here. */
#define kDelayMS 0xFF
#define kILI9341RegistersModdableZero_Start 0xC0, 1, 0x23, 0x36, 1, 0x48 ^ (MODDEF_ILI9341_FLIPX ? 0x40 : 0) ^ (MODDEF_ILI9341_FLIPY ? 0x80 : 0),
#define kILI9341RegistersModdableZero_Finish kDelayMS, 0

static const uint8_t table[] = {
#if defined(MODDEF_ILI9341_REGISTERS_APPEND)
	kILI9341RegistersModdableZero_Start MODDEF_ILI9341_REGISTERS_APPEND
#elif defined(MODDEF_ILI9341_REGISTERS)
	MODDEF_ILI9341_REGISTERS
#else
	kILI9341RegistersModdableZero_Start
#endif
};

void xs_panel_table(xsMachine *the)
{
	xsmcSetArrayBuffer(xsResult, (void *)table, sizeof table);
}
