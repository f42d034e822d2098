/* The manifest puts this before every C file of the SDK, which stays as it is. */
struct sxMachine;
struct sxSlot;

/* The interpreter's loop is as big as the flash cache, which bytecode and art need too. So it runs from RAM. */
void fxRunID(struct sxMachine *the, struct sxSlot *generator, __INT32_TYPE__ count) __attribute__((section(".iram1.xs")));

/* Lets crash-note.c supply its own. */
#pragma weak fxAbort
