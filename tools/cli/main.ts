import { projectVersion } from "sim/headless/project";
import { runCommandLine } from "./command-line";

/** The commands that work on the project itself. The installed package's bundle leaves them out. */
const CHECKOUT_COMMANDS = import.meta.env?.SSR
  ? []
  : ["assets", "bench", "checkers-figures", "gtp", "perft", "pictures", "soak"];

await runCommandLine(projectVersion(), {
  play: () => import("./play"),
  mcsim: () => import("./mcsim"),
  flash: () => import("./flash"),
  image: () => import("./image"),
  doctor: () => import("./doctor"),
  new: () => import("./new"),
  check: () => import("./check"),
  pack: () => import("./pack"),
  replay: () => import("./replay"),
  lucky: () => import("./lucky"),
  world: () => import("./world"),
  ...Object.fromEntries(CHECKOUT_COMMANDS.map((name) => [name, () => import(/* @vite-ignore */ `./${name}.ts`)])),
});
