import type { CAC } from "cac";

/** A failure that the user can mend. It is shown as its message alone, with no stack trace. */
export class UserError extends Error {}

/** Whether an error is the user's to mend: ours, the argument parser's, or the file system's. */
function isUserFacing(error: unknown): error is Error {
  return error instanceof UserError || (error instanceof Error && (error.name === "CACError" || "syscall" in error));
}

/** Runs a command line, and turns a mendable failure into a message and exit status 1. */
export async function runCommandLine(cli: CAC): Promise<void> {
  try {
    cli.help().parse(process.argv, { run: false });
    await cli.runMatchedCommand();
  } catch (error) {
    if (!isUserFacing(error)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
