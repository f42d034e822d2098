/* Reads the characters of XS's strings. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

static inline bool isContinuation(char byte) { return (byte & 0xc0) == 0x80; }

/* Takes the next character off a text, which must not be at its end. It never reads past that end. */
static inline int takeCharacter(const char **text)
{
	const char *start = *text;
	int character = (uint8_t)*(*text)++;
	if (character < 0x80) return character;
	character &= character < 0xe0 ? 0x1f : 0x0f;
	while (isContinuation(**text) && *text - start < 4) character = character << 6 | (*(*text)++ & 0x3f);
	return character;
}

/* What is left of a text after its first characters. */
static inline const char *skipCharacters(const char *text, int count)
{
	for (char byte = *text; count > 0 && byte;) {
		byte = *++text;
		if (!isContinuation(byte)) count--;
	}
	return text;
}
