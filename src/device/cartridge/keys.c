/*
 * The C half of keys.ts. XS gives each name of a property a key, which takes a slot and a string, and never frees one.
 * A cartridge brings hundreds, so these are taken out of the machine's tables again, from the newest down.
 */
#include "xsAll.h"
#include "xs.h"

void xs_count_keys(xsMachine *the)
{
	xsResult = xsInteger(the->keyIndex);
}

/* Whether a slot is a key itself, and not a property that has that key. */
static int isKey(xsMachine *the, txSlot *slot)
{
	return the->keyArray[slot->ID - the->keyOffset] == slot;
}

/* How many keys must stay: at least some, and all up to the newest that a living property has. */
static txID countNeededKeys(xsMachine *the, txID count)
{
	/* A free slot still has the key of its last use. */
	for (txSlot *slot = the->freeHeap; slot; slot = slot->next) slot->ID = XS_NO_ID;
	/* The first slot of each block of the heap points to its end, and to the next block. */
	for (txSlot *block = the->firstHeap; block; block = block->next) {
		for (txSlot *slot = block + 1; slot < block->value.reference; slot++) {
			if (slot->ID >= count && slot->ID < the->keyIndex && !isKey(the, slot)) count = slot->ID + 1;
		}
	}
	return count;
}

/* Takes the keys from a number upwards out of a hash table. Each of its lists starts with its newest key. */
static void unlistKeys(txSlot **table, int size, txID first)
{
	for (txSlot **list = table; list < table + size; list++) {
		while (*list && (*list)->ID >= first) *list = (*list)->next;
	}
}

/* releaseKeys(count) */
void xs_release_keys(xsMachine *the)
{
	xsCollectGarbage();
	txID count = countNeededKeys(the, xsToInteger(xsArg(0)));
	unlistKeys(the->nameTable, the->nameModulo, count);
	unlistKeys(the->symbolTable, the->symbolModulo, count);
	the->keyIndex = count;

	/* The array of keys is outside the heap, and grew with them. */
	txID room = count + the->keyDelta;
	txSlot **smaller = room < the->keyCount ? c_realloc(the->keyArray, (room - the->keyOffset) * sizeof(txSlot *)) : NULL;
	if (!smaller) return;
	the->keyArray = smaller;
	the->keyCount = room;
}
