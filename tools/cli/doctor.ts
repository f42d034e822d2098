import { Command } from "@commander-js/extra-typings";
import { checkComputer } from "tools/sdk/checkup";

/** `rifle-range doctor`. */
export default new Command("doctor")
  .description("Check that this computer can build and flash the firmware")
  .action(async () => {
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
