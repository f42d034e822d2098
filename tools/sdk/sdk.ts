import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { findProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";

export const SDK_GUIDE =
  "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/Moddable%20SDK%20-%20Getting%20Started.md";

/** The SDK's name for this computer. */
export const HOST_PLATFORM: string = { darwin: "mac", win32: "win" }[process.platform as string] ?? "lin";

/** A Moddable SDK that the user installed. */
export class Sdk {
  /** Where its built tools are. */
  readonly toolsFolder: string;

  /** Takes the SDK in a folder. */
  constructor(readonly root: string) {
    this.toolsFolder = join(root, "build", "bin", HOST_PLATFORM, "release");
  }

  /** Its version, such as "8.2.3". */
  get version(): string {
    const file = join(this.root, "tools", "VERSION");
    return existsSync(file) ? readFileSync(file, "utf8").trim() : "unknown";
  }

  /** The version of ESP-IDF that it wants, such as "v6.0". */
  get wantedIdfVersion(): string {
    return JSON.parse(readFileSync(join(this.root, "build/devices/esp32/manifest.json"), "utf8")).build
      .EXPECTED_ESP_IDF;
  }

  /** An environment, with what its tools need added. */
  environment(base: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
    // Windows spells it "Path", and a second spelling would be ignored.
    const pathName = Object.keys(base).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
    return { ...base, MODDABLE: this.root, [pathName]: this.toolsFolder + delimiter + base[pathName] };
  }

  /** Where one of its tools is, if it has been built. */
  findTool(name: string): string | undefined {
    const bundle = join(this.toolsFolder, `${name}.app`, "Contents", "MacOS");
    return findProgram(name, this.toolsFolder) ?? findProgram("main", bundle);
  }

  /** Where one of its tools is. */
  tool(name: string): string {
    const path = this.findTool(name);
    if (path !== undefined) return path;
    throw new UserError(`The Moddable SDK in ${this.root} has no built ${name}. Build its tools: ${SDK_GUIDE}`);
  }
}

/** The SDK that MODDABLE names, or else one in a usual place. */
export function findSdk(): Sdk | undefined {
  const places = [
    process.env.MODDABLE,
    join(homedir(), "Projects", "moddable"),
    join(homedir(), ".local", "share", "moddable"),
  ];
  const root = places.find((place) => place && existsSync(join(place, "examples", "manifest_base.json")));
  return root === undefined ? undefined : new Sdk(resolve(root));
}

/** The SDK, or a two-line refusal. */
export function requireSdk(): Sdk {
  const sdk = findSdk();
  if (sdk !== undefined) return sdk;
  throw new UserError(
    `No Moddable SDK was found through MODDABLE, in ~/Projects/moddable or in ~/.local/share/moddable. To install it: ${SDK_GUIDE}\n` +
      'To play in a browser, with no SDK: "npm start" in a checkout, or "rifle-range".',
  );
}
