import { cac } from "cac";
import { runCommandLine } from "./command-line";
import { addDoctorCommand } from "./commands/doctor";
import { addFlashCommand } from "./commands/flash";
import { addMcsimCommand } from "./commands/mcsim";
import { addPlayCommand } from "./commands/play";
import { addReplayCommand } from "./commands/replay";
import { projectVersion } from "./project";

const cli = cac("rifle-range").version(projectVersion());
addPlayCommand(cli);
addMcsimCommand(cli);
addFlashCommand(cli);
addDoctorCommand(cli);
addReplayCommand(cli);
await runCommandLine(cli);
