const MAX_QUOTED_LENGTH = 40;

/** A text with every character that could steer a terminal, but the line end, spelt out. */
export function visible(text: string): string {
  return text.replace(
    /[^\P{Cc}\n]|[\p{Cf}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`,
  );
}

/** Something that a user wrote, for a message: short, in quotes, on one line, and harmless. */
export function quote(text: string): string {
  return visible(JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text));
}
