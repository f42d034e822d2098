import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { CHANGES_PATH, LINEUP_ELEMENT, type PageLineup } from "sim/soft/added-game";

/** Takes the place of the site's service worker, which would go on showing its cached page. */
const RETIRING_WORKER = `addEventListener("install", () => skipWaiting());
addEventListener("activate", async () => {
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url);
});
`;

/** Serves the site's page with other games in it, and tells open pages when those change. */
export class Workbench {
  /** Stops whatever feeds it. */
  onClose: () => unknown = () => undefined;
  private version = `${Date.now()}`;
  private readonly listeners = new Set<ServerResponse>();

  /** Works on the site in a folder. */
  constructor(
    private readonly site: string,
    private lineup: PageLineup,
  ) {}

  /** Has every open page load another lineup. */
  show(lineup: PageLineup): void {
    this.lineup = lineup;
    this.version += "+";
    for (const listener of this.listeners) listener.write(`data: ${this.version}\n\n`);
  }

  /** Answers a request and returns true, unless it is for an ordinary file of the site. */
  answer({ url = "" }: IncomingMessage, response: ServerResponse): boolean {
    const begin = (type: string): ServerResponse =>
      response.writeHead(200, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" });
    const [path] = url.split("?");
    if (path === "/" || path === "/index.html") begin("text/html").end(this.page());
    else if (path === "/sw.js") begin("text/javascript").end(RETIRING_WORKER);
    else if (path === "/registerSW.js") begin("text/javascript").end();
    else if (path === `/${CHANGES_PATH}`) {
      begin("text/event-stream").write(`data: ${this.version}\n\n`);
      this.listeners.add(response.on("close", () => this.listeners.delete(response)));
    } else return false;
    return true;
  }

  /** The page. No `<` is left in its data, so nothing that a game says can end the element. */
  private page(): string {
    const data = JSON.stringify(this.lineup).replaceAll("<", "\\u003c");
    const element = `<script type="application/json" id="${LINEUP_ELEMENT}" data-version="${this.version}">${data}</script>`;
    return readFileSync(join(this.site, "index.html"), "utf8").replace("</head>", (end) => element + end);
  }
}
