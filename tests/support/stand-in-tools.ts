import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./cli";

/** Writes files below a folder. Each may be run. */
function lay(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
}

/** A serial port with no board behind it, for the length of a test. */
export async function pseudoTerminal() {
  const holder = spawn("python3", ["-uc", "import os; print(os.ttyname(os.openpty()[1])); input()"]);
  onTestFinished(() => holder.kill());
  return String((await once(holder.stdout, "data"))[0]).trim();
}

/** It fails at the step that FAILING names. As the real one, it cannot build without the SDK's archive. */
const IDF_PY = `#!/bin/bash
for step in reconfigure build flash; do [[ " $* " == *" $step "* ]] && break; done
[ "$step" = "$FAILING" ] && exit 2
case $step in
  reconfigure) mkdir -p build/config && touch build/config/sdkconfig.h ;;
  build) [ -f build/xs_esp32.a ] && touch build/xs_esp32.{elf,bin} && cp "$IDF_PATH"/made/* build ;;
  flash) echo "$2" >> "$IDF_PATH/flashed" && echo "writing at $4 baud" ;;
esac`;

/** An ESP-IDF whose tools only make empty files, and which notes each port that it is told to flash. */
export function standInIdf({ tag = "v6.0", hasToolchain = true } = {}) {
  const root = scratchFolder();
  lay(root, {
    "tools/cmake/version.cmake": "",
    "tools/idf.py": IDF_PY,
    "export.sh": 'export PATH="$IDF_PATH/tools:$IDF_PATH/bin:$PATH"',
    LICENSE: "ESP-IDF's licence",
    "made/boot.bin": "the bootloader",
    "made/table.bin": "the table",
    "made/app.bin": "the application",
    "made/flasher_args.json": JSON.stringify({
      bootloader: { offset: "0x1000", file: "boot.bin" },
      "partition-table": { offset: "0x8000", file: "table.bin" },
      app: { offset: "0x10000", file: "app.bin" },
      extra_esptool_args: { chip: "esp32" },
    }),
    "bin/python": "#!/bin/sh",
    "bin/cmake": "#!/bin/sh",
  });
  if (hasToolchain) {
    lay(join(root, "bin"), {
      "xtensa-esp32-elf-gcc": '#!/bin/sh\nfor word; do last=$word; done; touch "$last"',
      "xtensa-esp32-elf-ar": '#!/bin/sh\ntouch "$2"',
      "xtensa-esp32-elf-objdump": "#!/bin/sh",
    });
  }
  const git = (...args) => execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b", ...args], { cwd: root });
  git("init", "-q");
  git("commit", "-q", "--allow-empty", "-m", "start");
  if (tag) git("tag", "-a", tag, "-m", tag);
  const log = join(root, "flashed");
  // A real ESP-IDF that the user has exported must stay out of reach.
  const PATH = process.env.PATH.split(delimiter).filter(
    (folder) => !["idf.py", "xtensa-esp32-elf-gcc"].some((name) => existsSync(join(folder, name))),
  );
  return {
    env: { IDF_PATH: root, PATH: PATH.join(delimiter), UPLOAD_PORT: "", UPLOAD_SPEED: "" },
    flashed: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []),
  };
}

/** An SDK whose mcconfig only leaves the archive for ESP-IDF, and whose debugger prints its port. */
export function standInSdk() {
  const root = scratchFolder();
  const mcconfig = `#!/bin/bash
[[ "$*" == *"-t xsbug" ]] && echo "debugging $UPLOAD_PORT" && exit
[[ "$*" == *" -d "* ]] && kind=debug || kind=release
board=$(grep -o 'src/boards/[^ ]*' <<<"$*")
build=$2/tmp/esp32/\${board##*/}/$kind/firmware/xsProj-esp32/build
mkdir -p $build
[ "$FAILING" = quietly ] || touch $build/xs_esp32.a`;
  lay(root, {
    "examples/manifest_base.json": "{}",
    "licenses/lgpl-3.0.txt": "LGPL",
    "licenses/gpl-3.0.txt": "GPL",
    "licenses/NOTICE": "Apache",
    "build/devices/esp32/manifest.json": '{"build": {"EXPECTED_ESP_IDF": "v6.0"}}',
    "build/bin/lin/release/mcconfig": mcconfig,
    "build/bin/mac/release/mcconfig": mcconfig,
  });
  return { MODDABLE: root, XDG_CACHE_HOME: scratchFolder() };
}
