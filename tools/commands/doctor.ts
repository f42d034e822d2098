import type { CAC } from "cac";
import { checkComputer } from "tools/checkup";

/** Adds `rifle-range doctor`. */
export function addDoctorCommand(cli: CAC): void {
  cli.command("doctor", "Check that this computer can build and flash the firmware").action(async () => {
    const findings = await checkComputer();
    for (const { subject, found, remedy } of findings) {
      console.log(`${remedy === undefined ? "ok  " : "FAIL"}  ${subject}: ${found}`);
      if (remedy !== undefined) console.log(`      ${remedy}`);
    }
    const failures = findings.filter((finding) => finding.remedy !== undefined).length;
    console.log(
      failures === 0 ? "\nReady to flash." : `\n${failures} to mend before flashing. The browser needs only Node.`,
    );
    if (failures > 0) process.exitCode = 1;
  });
}
