import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { findProgram, runProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import { objectionToPath } from "./make-paths";

const ESP32_GUIDE = "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/devices/esp32.md";
const IS_WINDOWS = process.platform === "win32";

/** Why the ESP-IDF on this computer cannot build, and how to mend that. */
export class IdfFault extends UserError {
  /** Takes what was found, and the remedy. */
  constructor(
    readonly found: string,
    readonly remedy: string,
  ) {
    super(`ESP-IDF cannot build: ${found}.\n${remedy}`);
  }
}

/** An ESP-IDF that the user installed, and that can build. */
export class Idf {
  /** Takes its folder, its version, and the environment in which its tools are on the PATH. */
  constructor(
    readonly root: string,
    readonly version: string,
    readonly environment: NodeJS.ProcessEnv,
  ) {}

  /** Runs `idf.py` on a project, with its progress on the terminal. */
  async run(project: string, args: readonly string[], env: NodeJS.ProcessEnv): Promise<void> {
    const [program, ...start] = IS_WINDOWS ? ["python", join(this.root, "tools", "idf.py")] : ["idf.py"];
    await runProgram(program, [...start, ...args], { cwd: project, env, isShown: true });
  }
}

/** Whether the SDK builds with a version. It refuses any other major or minor number than the one it wants. */
function isAccepted(found: string, wanted: string): boolean {
  const release = (version: string): string | undefined => version.match(/^v\d+\.\d+/)?.[0];
  return release(found) === release(wanted);
}

/** The environment with ESP-IDF's tools on the PATH. As mcconfig does, it runs the export script if the user has not. */
async function exportedEnvironment(root: string): Promise<NodeJS.ProcessEnv> {
  const env = { ...process.env, IDF_PATH: root };
  if (findProgram("idf.py") !== undefined) return env;
  const print = [process.execPath, "-p", "JSON.stringify(process.env)"];
  const [shell, ...args] = IS_WINDOWS
    ? ["cmd", "/c", "call", join(root, "export.bat"), "&&", ...print]
    : ["bash", "-c", 'export_tools() { . "$IDF_PATH/export.sh"; }; export_tools && exec "$@"', "bash", ...print];
  const output = await runProgram(shell, args, { env });
  return JSON.parse(output.slice(output.lastIndexOf("\n") + 1));
}

/** The ESP-IDF in a folder, checked as the SDK's makefiles will use it. It throws `IdfFault` if it cannot build. */
export async function openIdf(folder: string | undefined, wanted: string | undefined, chip = "esp32"): Promise<Idf> {
  const install = `Install ESP-IDF${wanted ? ` ${wanted}` : ""} with git, and set IDF_PATH to its folder: ${ESP32_GUIDE}`;
  if (!folder) throw new IdfFault("IDF_PATH is not set", install);
  const root = resolve(folder);
  if (!existsSync(join(root, "tools", "cmake", "version.cmake"))) {
    throw new IdfFault(`IDF_PATH is ${root}, which holds no ESP-IDF`, install);
  }
  const objection = objectionToPath(root);
  if (objection !== undefined) throw new IdfFault(objection, "Move ESP-IDF to a folder with a plainer name.");
  const version = await runProgram("git", ["describe", "--abbrev=0"], { cwd: root }).catch((error: Error) => {
    const cause = error.message.split("\n")[1] ?? error.message;
    throw new IdfFault(`"git describe", by which the SDK finds its version, fails in ${root} (${cause})`, install);
  });
  if (wanted !== undefined && !isAccepted(version, wanted)) {
    throw new IdfFault(`${version}, but this SDK wants ${wanted}`, install);
  }
  const installTools = `Install its toolchain: run ${join(root, IS_WINDOWS ? "install.bat" : "install.sh")}`;
  const environment = await exportedEnvironment(root).catch((error: Error) => {
    throw new IdfFault(`its export script fails (${error.message.split("\n").at(-1)})`, installTools);
  });
  const isMissing = (name: string): boolean => !findProgram(name, environment.PATH ?? environment.Path);
  const missing = ["python", `xtensa-${chip}-elf-gcc`].filter(isMissing);
  if (missing.length > 0) throw new IdfFault(`${version} in ${root}, with no ${missing.join(", ")}`, installTools);
  if (isMissing("cmake")) {
    // The install script brings cmake only on Windows.
    const byHand = `Install cmake with your package manager, or run: python3 ${join(root, "tools", "idf_tools.py")} install cmake`;
    throw new IdfFault(`${version} in ${root}, with no cmake`, IS_WINDOWS ? installTools : byHand);
  }
  return new Idf(root, version, environment);
}
