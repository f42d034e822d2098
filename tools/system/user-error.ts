/** A failure that the user can mend. It is shown as its message alone, with no stack trace. */
export class UserError extends Error {}

/** The most characters of a user's text that a message repeats. */
const MAX_QUOTED_CHARACTERS = 60;

/** A user's text as a message shows it: in double quotes, cut short, and with control characters escaped. */
export function quote(text: string): string {
  const characters = [...text];
  const short =
    characters.length > MAX_QUOTED_CHARACTERS ? `${characters.slice(0, MAX_QUOTED_CHARACTERS).join("")}…` : text;
  return `"${short.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`)}"`;
}
