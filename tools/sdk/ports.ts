import { accessSync, closeSync, constants, existsSync, openSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isatty } from "node:tty";
import { runProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";

const USB_SERIAL = /^(tty(USB|ACM)\d+|cu\.(usb|SLAB|wch).*)$/;

export const CONNECT_REMEDY =
  "Connect the board with a cable that carries data. Some systems need a CP210x or CH340 driver.";
export const PERMISSION_REMEDY = 'Join its group, usually with "sudo usermod -aG dialout $USER", and log in again.';

/** The USB serial ports of this computer. Outside Windows they are files in `devices`. */
export async function listPorts(devices = "/dev"): Promise<string[]> {
  if (process.platform !== "win32") {
    const names = existsSync(devices) ? readdirSync(devices) : [];
    return names.filter((name) => USB_SERIAL.test(name)).map((name) => join(devices, name));
  }
  // The key exists only while there is a port.
  const listing = await runProgram("reg", ["query", "HKLM\\HARDWARE\\DEVICEMAP\\SERIALCOMM"]).catch(() => "");
  return listing.match(/COM\d+(?=\s*$)/gm) ?? [];
}

/** Whether this user may read and write a port. Windows has no such permissions. */
export function mayUse(port: string): boolean {
  try {
    if (process.platform !== "win32") accessSync(port, constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether a device is a serial line, and not something else in /dev. */
function isSerialLine(path: string): boolean {
  const file = openSync(path, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
  try {
    return isatty(file);
  } finally {
    closeSync(file);
  }
}

/** The port to flash: the one named, which must work, or else the only one connected. It never guesses. */
export function choosePort(named: string | undefined, connected: readonly string[]): string | undefined {
  if (named === undefined && connected.length > 1) {
    throw new UserError(`There are several serial ports. Name the board's with --port:\n  ${connected.join("\n  ")}`);
  }
  const port: string | undefined = named ?? connected[0];
  if (port === undefined) return undefined;
  const others = connected.length === 0 ? CONNECT_REMEDY : `Connected now: ${connected.join(", ")}.`;
  const absent = new UserError(`${JSON.stringify(port)} is not a serial port. ${others}`);
  // The SDK's makefiles paste the name into commands, so it must be a plain one.
  if (!/^[\w/.:@+-]+$/.test(port)) throw absent;
  if (process.platform === "win32") {
    if (!connected.includes(port.toUpperCase())) throw absent;
    return port.toUpperCase();
  }
  if (!existsSync(port) || !statSync(port).isCharacterDevice()) throw absent;
  if (!mayUse(port)) throw new UserError(`You have no permission for ${port}. ${PERMISSION_REMEDY}`);
  if (!isSerialLine(port)) throw absent;
  return resolve(port);
}
