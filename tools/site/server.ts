import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import sirv from "sirv";
import { UserError } from "tools/system/user-error";

export const LOOPBACK = "127.0.0.1";

/** The folder of the static site. A checkout builds it afresh, and an installed package brings it. */
export async function currentSite(): Promise<string> {
  const configFile = join(PROJECT_ROOT, "vite.config.ts");
  if (existsSync(configFile)) await (await import("vite")).build({ configFile, logLevel: "warn" });
  return join(PROJECT_ROOT, "dist");
}

/** Serves a folder on loopback, on the first of some ports that is free. Port 0 is any. */
export async function serve(folder: string, ports: readonly number[]): Promise<Server> {
  const server = createServer(sirv(folder, { dev: true }));
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return server;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
  throw new UserError(`Port ${ports[0]} is in use. Choose another with --port.`);
}
