import { readFileSync } from "node:fs";

const page = readFileSync("docs/adding-a-game.md", "utf8");

/** The TypeScript examples under a heading of docs/adding-a-game.md. */
export function examplesUnder(heading) {
  const section = page.split(/^## /m).find((text) => text.startsWith(heading));
  return [...section.matchAll(/```ts\n(.*?)```/gs)].map((match) => match[1]);
}
