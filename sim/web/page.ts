/** An element of index.html, which must be of the given kind. */
export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} "${id}"`);
  return found;
}

/** A canvas's drawing context. */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Shows a line under the handheld, as plain text. */
export function say(text: string): void {
  Object.assign(element("message", HTMLElement), { textContent: text, className: "", role: "status" });
}

/** Shows a line that says what could not be done. It looks like no other message, and is scrolled into view. */
export function refuse(text: string): void {
  const message = element("message", HTMLElement);
  Object.assign(message, { textContent: text, className: "refusal", role: "alert" });
  message.scrollIntoView({ block: "nearest" });
}

/** Hands the user a text file. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
}
