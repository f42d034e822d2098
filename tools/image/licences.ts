import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT, projectVersion } from "sim/headless/project";
import type { Idf } from "tools/sdk/idf";
import type { Sdk } from "tools/sdk/sdk";
import type { FileSet } from "tools/system/folders";
import { UserError } from "tools/system/user-error";
import { INSTALLER_LICENCES } from "./install-page";

/** The notices of ESP-IDF's own parts. Their places differ between its releases, and only some are linked. */
const IDF_NOTICES = {
  "esp-idf-COPYRIGHT.txt": "docs/en/COPYRIGHT.rst",
  "freertos.txt": "components/freertos/FreeRTOS-Kernel/LICENSE.md",
  "newlib.txt": "components/esp_libc/COPYING.NEWLIB",
  "picolibc.txt": "components/esp_libc/COPYING.picolibc",
  "lwip.txt": "components/lwip/lwip/COPYING",
  "mbedtls.txt": "components/mbedtls/mbedtls/LICENSE",
};

/** The licences that must go with the firmware, copied from what it was built with. */
export function licenceFiles(sdk: Sdk, idf: Idf): FileSet {
  const required = {
    "rifle-range.txt": join(PROJECT_ROOT, "LICENSE"),
    "fonts-OFL.txt": join(PROJECT_ROOT, "assets/generated/fonts/OFL.txt"),
    "moddable-lgpl-3.0.txt": join(sdk.root, "licenses/lgpl-3.0.txt"),
    "moddable-gpl-3.0.txt": join(sdk.root, "licenses/gpl-3.0.txt"),
    "moddable-NOTICE.txt": join(sdk.root, "licenses/NOTICE"),
    "esp-idf.txt": join(idf.root, "LICENSE"),
  };
  const missing = Object.values(required).find((path) => !existsSync(path));
  if (missing !== undefined)
    throw new UserError(`The firmware may not be handed on without ${missing}, which is missing.`);
  const notices = Object.entries(IDF_NOTICES).map(([name, path]) => [name, join(idf.root, path)]);
  const paths = [...Object.entries(required), ...notices.filter(([, path]) => existsSync(path))];
  const readme = `This firmware is made of:

- Rifle Range Arcade ${projectVersion()}, under the MIT licence, and its fonts, under the SIL Open Font License.
- The runtime of the Moddable SDK ${sdk.version}, under the GNU LGPL version 3, with parts under Apache 2.0.
  Its source: https://github.com/Moddable-OpenSource/moddable
- ESP-IDF ${idf.version}, under Apache 2.0, with parts under the licences that its own notices name.
  Its source: https://github.com/espressif/esp-idf

The page uses ESP Web Tools. Its licence, and those of the packages in it, are in ../${INSTALLER_LICENCES}.

The LGPL lets you link the firmware again with another version of the runtime. Whoever hosts this folder must
offer what that takes: the arcade's source, and that of any game or board that they added.

The texts, in this folder:
${paths.map(([name]) => `  ${name}\n`).join("")}`;
  const files = paths.map(([name, path]) => [`licences/${name}`, readFileSync(path)] as const);
  return new Map([...files, ["licences/README.txt", Buffer.from(readme)]]);
}
