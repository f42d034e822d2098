import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Where a build's licences are, beside its page. */
export const LICENCES_FILE = "licences.txt";

/** Tells a browser that the file is UTF-8, since a static host may not. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * Has Vite write the licence of every package that it bundles into one text, which a page can link to or take in.
 * `others` are the parts that do not pass through the bundler: each one's title, and the file that holds its licence.
 */
export function licences(others: Readonly<Record<string, string>> = {}): Plugin {
  return {
    name: "licences",
    config: () => ({ build: { license: { fileName: LICENCES_FILE } } }),
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const file = bundle[LICENCES_FILE];
        if (file?.type !== "asset") return this.error("Vite wrote no licences.");
        const sections = Object.entries(others).map(([title, path]) => `## ${title}\n\n${readFileSync(path, "utf8")}`);
        file.source = BYTE_ORDER_MARK + [file.source, ...sections].join("\n");
      },
    },
  };
}
