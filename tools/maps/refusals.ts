import { BadFile } from "sim/soft/json-file";

/** Does some work, and puts the name of a place before the reason if the work refuses something. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`${place}: ${error.message}`) : error;
  }
}

/** Refuses a count of things that is over its limit. */
export function checkLimit(count: number, most: number, things: string, advice: string): void {
  if (count > most) throw new BadFile(`it has more than ${most.toLocaleString("en")} ${things}. ${advice}`);
}
