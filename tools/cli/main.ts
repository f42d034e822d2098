import { projectVersion } from "sim/headless/project";
import { runCommandLine } from "./command-line";
import { doctor } from "./doctor";
import { flash } from "./flash";
import { lucky } from "./lucky";
import { mcsim } from "./mcsim";
import { play } from "./play";
import { replay } from "./replay";
import { world } from "./world";

/** The commands that work on the project itself. Only a checkout has them, and each is loaded only when it is named. */
const CHECKOUT_COMMANDS = ["assets", "bench", "checkers-figures", "gtp", "perft", "pictures", "soak"];

const named = CHECKOUT_COMMANDS.filter((name) => !import.meta.env?.SSR && name === process.argv[2]);
const loaded = await Promise.all(named.map((name) => import(/* @vite-ignore */ `./${name}.ts`)));
const commands = [play, mcsim, flash, doctor, replay, lucky, world, ...loaded.map((module) => module.default)];
await runCommandLine(projectVersion(), commands);
