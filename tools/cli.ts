import { cac } from "cac";
import { runCommandLine } from "./command-line";
import { addReplayCommand } from "./commands/replay";
import { projectVersion } from "./project";

const cli = cac("rifle-range").version(projectVersion());
addReplayCommand(cli);
await runCommandLine(cli);
