import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import sirv from "sirv";
import { UserError } from "tools/system/user-error";
import type { Workbench } from "./workbench";

export const LOOPBACK = "127.0.0.1";

/** The folder of the static site. A checkout builds it afresh, and an installed package brings it. */
export async function currentSite(): Promise<string> {
  const configFile = join(PROJECT_ROOT, "vite.config.ts");
  if (existsSync(configFile)) await (await import("vite")).build({ configFile, logLevel: "warn" });
  return join(PROJECT_ROOT, "dist");
}

/** Serves a folder on loopback, on the first of some ports that is free. Port 0 is any. */
export async function serve(folder: string, ports: readonly number[], workbench?: Workbench): Promise<Server> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // A server may ignore a range, and the site has no file that needs one. sirv throws on a malformed one.
    delete request.headers.range;
    try {
      if (!workbench?.answer(request, response)) files(request, response);
    } catch {
      response.writeHead(400).end();
    }
  });
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return server;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") continue;
      await workbench?.onClose();
      throw error;
    }
  }
  await workbench?.onClose();
  throw new UserError(`Port ${ports[0]} is in use. Choose another with --port.`);
}
