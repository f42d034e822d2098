import { join } from "node:path";
import { execa } from "execa";
import { decodeText } from "sim/soft/user-text";
import { type FileSet, inTemporaryFolder } from "tools/system/folders";

/** The SDK's sound, which on Linux cannot be compiled without ALSA's headers. */
const AUDIO_MANIFEST = "$(MODULES)/io/audioout/manifest.json";

export const ALSA_REMEDY =
  "For sound, install ALSA's headers (libasound2-dev on Debian and Ubuntu, alsa-lib-devel on Fedora), and run this again.";

/** Whether the C compiler can build a program that uses ALSA. */
export function canBuildWithAlsa(): Promise<boolean> {
  const input = "#include <alsa/asoundlib.h>\nint main(void) { return !snd_asoundlib_version(); }\n";
  return inTemporaryFolder(async (folder) => {
    const args = ["-x", "c", "-", "-lasound", "-o", join(folder, "probe")];
    return !(await execa("cc", args, { input, reject: false })).failed;
  });
}

/** The same sources with sound on Linux. The project's manifest leaves it out, so that plain mcconfig needs no ALSA. */
export function withAlsa(sources: FileSet): FileSet {
  const manifest = JSON.parse(decodeText(sources.get("manifest.json") as Uint8Array));
  manifest.include.push(AUDIO_MANIFEST);
  return new Map(sources).set("manifest.json", Buffer.from(JSON.stringify(manifest)));
}
