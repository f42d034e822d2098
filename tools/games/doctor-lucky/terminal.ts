import { createInterface } from "node:readline";
import type { Terminal } from "./dialogue";

/** Clears the screen and what has scrolled off it. */
const CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J";

/** Does some work with standard input and output as its terminal. */
export async function withTerminal(work: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  const isInteractive = stdin.isTTY === true;
  const reader = createInterface({ input: stdin, output: stdout, terminal: isInteractive && stdout.isTTY === true });
  // The iterator keeps lines that arrive before they are asked for, as they do from a pipe.
  const lines = reader[Symbol.asyncIterator]();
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
        const { done, value } = await lines.next();
        if (done || !isInteractive) stdout.write("\n");
        return done ? undefined : value;
      },
      clear: () => {
        if (isInteractive && stdout.isTTY) stdout.write(CLEAR_SCREEN);
      },
    });
  } finally {
    reader.close();
  }
}
