import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Terminal } from "./dialogue";

/** Clears the screen and what has scrolled off it. */
const CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J";

/** Someone who has entered no line for this long has stopped. It is longer than a held key takes to repeat. */
const CALM_MS = 700;

/** Does some work with standard input and output as its terminal. */
export async function withTerminal(work: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  const isInteractive = stdin.isTTY === true;
  const isEditable = isInteractive && stdout.isTTY === true;
  // With a history, the up arrow would show one player what another had typed.
  const reader = createInterface({ input: stdin, output: stdout, terminal: isEditable, historySize: 0 });
  // The iterator keeps lines that arrive before they are asked for, as they do from a pipe.
  const lines = reader[Symbol.asyncIterator]();
  let nextLine = lines.next();
  let isClosed = false;
  reader.on("close", () => {
    isClosed = true;
  });
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  try {
    await work({
      isInteractive,
      print: (text) => console.log(text),
      readLine: async (prompt) => {
        reader.setPrompt(prompt);
        if (isClosed) stdout.write(prompt);
        else reader.prompt();
        const { done, value } = await nextLine;
        nextLine = lines.next();
        if (done || !isInteractive) stdout.write("\n");
        return done ? undefined : value;
      },
      clear: () => stdout.write(CLEAR_SCREEN),
      waitForCalm: async () => {
        while ((await Promise.race([nextLine, sleep(CALM_MS)]))?.done === false) nextLine = lines.next();
      },
    });
  } finally {
    reader.close();
  }
}
