const NEWLINE = 10;

/**
 * Splits a stream into lines, with a character for each byte. A line of more than `limit` bytes is given as soon as it
 * is known to be too long, cut to one byte over, and the rest of it is skipped. Node's readline would hold it all.
 */
export async function* readLines(chunks: AsyncIterable<Buffer>, limit: number): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      if (line.length <= limit) {
        line += chunk.toString("latin1", start, Math.min(end, start + limit + 1 - line.length));
        if (newline >= 0 || line.length > limit) yield line;
      }
      if (newline >= 0) line = "";
      start = end + 1;
    }
  }
  if (line !== "" && line.length <= limit) yield line;
}
