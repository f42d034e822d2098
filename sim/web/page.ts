/** Messages that lie over the page stay for at least this long, so that a player in mid-game can read them. */
const READING_MS = 4000;

/** When the messages last had news. */
let newsAtMs = 0;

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
  keepMessagesInView();
}

/** Shows a line that says what could not be done. It looks like no other message. */
export function refuse(text: string): void {
  Object.assign(element("message", HTMLElement), { textContent: text, className: "refusal", role: "alert" });
  keepMessagesInView();
}

/** Lays the messages over the page if their own place is out of view. Scrolling to them would lose the picture. */
export function keepMessagesInView(): void {
  const messages = element("messages", HTMLElement);
  messages.classList.remove("floating");
  const { top, bottom, height } = messages.getBoundingClientRect();
  messages.classList.toggle("floating", height > 0 && (top < 0 || bottom > innerHeight));
  newsAtMs = performance.now();
}

/** Sends the messages back to their own place at the first press after there has been time to read them. */
export function putMessagesBackWhenRead(): void {
  for (const type of ["keydown", "click"]) {
    addEventListener(type, () => {
      if (performance.now() - newsAtMs >= READING_MS) element("messages", HTMLElement).classList.remove("floating");
    });
  }
}

/** Hands the user a text file. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
}
