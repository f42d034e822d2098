/* The manifest puts this before every C file of the SDK, which stays as it is. */
struct sxMachine;
struct sxSlot;

/*
 * The interpreter's loop is as big as the flash cache, which bytecode and art need too. So it runs from RAM. There its
 * size matters less, so it is also compiled for speed, where the rest of the SDK is compiled for size.
 */
void fxRunID(struct sxMachine *the, struct sxSlot *generator, __INT32_TYPE__ count) __attribute__((section(".iram1.xs"), optimize("O2")));

/* Lets crash-note.c supply its own. */
#pragma weak fxAbort
