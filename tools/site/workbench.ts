import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { CHANGES_PATH, LINEUP_ELEMENT, type PageLineup, PLACE_PATH } from "sim/soft/added-game";
import { CARTRIDGES_PATH, type CartridgeOffer } from "sim/soft/packed-game";

/** Takes the place of the site's service worker, which would go on showing its cached page. */
const RETIRING_WORKER = `addEventListener("install", () => skipWaiting());
addEventListener("activate", async () => {
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url);
});
`;

/** One build of the games. */
export interface Build {
  readonly lineup: PageLineup;
  /** The file and line of a game's own that the stack of an error in the page leads to. */
  placeOf?(stack: string): string | undefined;
  /** Makes the cartridges of the added games, which is too slow to do on every save. */
  makeOffers?(): Promise<CartridgeOffer[]>;
}

/** Serves the site's page with other games in it, and tells open pages when those change. */
export class Workbench {
  /** Stops whatever feeds it. */
  onClose: () => unknown = () => undefined;
  private version = `${Date.now()}`;
  private readonly listeners = new Set<ServerResponse>();

  /** Works on the site in a folder. */
  constructor(
    private readonly site: string,
    private build: Build,
  ) {}

  /** Has every open page load another build. */
  show(build: Build): void {
    this.build = build;
    this.version += "+";
    for (const listener of this.listeners) listener.write(`data: ${this.version}\n\n`);
  }

  /** Answers a request and returns true, unless it is for an ordinary file of the site. */
  answer({ url = "" }: IncomingMessage, response: ServerResponse): boolean {
    const begin = (type: string): ServerResponse =>
      response.writeHead(200, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" });
    const [path, query] = url.split("?");
    if (path === "/" || path === "/index.html") begin("text/html").end(this.page());
    else if (path === "/sw.js") begin("text/javascript").end(RETIRING_WORKER);
    else if (path === "/registerSW.js") begin("text/javascript").end();
    else if (path === `/${PLACE_PATH}`) {
      begin("text/plain").end(this.build.placeOf?.(new URLSearchParams(query).get("stack") ?? ""));
    } else if (path === `/${CARTRIDGES_PATH}`) {
      Promise.resolve(this.build.makeOffers?.() ?? []).then(
        (offers) => begin("application/json").end(JSON.stringify(offers)),
        () => response.writeHead(500).end(),
      );
    } else if (path === `/${CHANGES_PATH}`) {
      begin("text/event-stream").write(`data: ${this.version}\n\n`);
      this.listeners.add(response.on("close", () => this.listeners.delete(response)));
    } else return false;
    return true;
  }

  /** The page. No `<` is left in its data, so nothing that a game says can end the element. */
  private page(): string {
    const data = JSON.stringify(this.build.lineup).replaceAll("<", "\\u003c");
    const element = `<script type="application/json" id="${LINEUP_ELEMENT}" data-version="${this.version}">${data}</script>`;
    return readFileSync(join(this.site, "index.html"), "utf8").replace("</head>", (end) => element + end);
  }
}
