import { BUTTON_NAMES } from "engine/input";
import { htmlEscape } from "escape-goat";
import { PACKED_ELEMENT, type PackedGame } from "sim/soft/packed-game";
import { LICENCES_FILE } from "tools/site/licences";
import type { FileSet } from "tools/system/folders";

/** How every file that `pack` writes begins. */
export const PAGE_START = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="rifle-range pack">`;

/** Has the browser refuse to load anything, even for the game's own code. That code is run from a string. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

/** JSON or a bundled script, with nothing left in its strings that could end its element or hide that end. */
function forScriptElement(code: string): string {
  return code.replace(/<(?=\/?script|!--)/gi, "\\u003c");
}

/** The whole page of a packed game. `built` holds the arcade's script, its style sheet and their licences. */
export function packedPage(title: string, game: PackedGame, built: FileSet): string {
  const text = (name: string): string => new TextDecoder().decode(built.get(name));
  return `${PAGE_START}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#141020">
<title>${htmlEscape(title)}</title>
<link rel="icon" href="data:,">
<style>${text("page.css")}</style>
</head>
<body>
<main id="handheld">
<div id="panel"><canvas id="screen" width="320" height="240" role="img" aria-label="The game's screen"></canvas></div>
${BUTTON_NAMES.map((name) => `<button type="button" id="${name}" tabindex="-1">${name}</button>`).join("\n")}
</main>
<footer>
<p id="keys"></p>
<div id="messages">
<p id="sound-hint" role="status" hidden>For sound, click the page or press any key once.</p>
<p id="message" role="status">Hold GO to pause.</p>
<noscript><p class="refusal">This game needs JavaScript. Open the file in a browser, and not in a preview.</p></noscript>
</div>
<div id="tools"><button type="button" id="full-screen">Full screen</button></div>
<details id="licences">
<summary>Licences</summary>
<p>The game belongs to its maker. It runs on Rifle Range Arcade, whose parts have these licences.</p>
<pre>${htmlEscape(text(LICENCES_FILE))}</pre>
</details>
</footer>
<script type="application/json" id="${PACKED_ELEMENT}">${forScriptElement(JSON.stringify(game))}</script>
<script>${forScriptElement(text("page.js"))}</script>
</body>
</html>
`;
}
