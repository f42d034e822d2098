import { accessSync, closeSync, constants, existsSync, openSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isatty } from "node:tty";
import { BOOT_REMEDY, CONNECT_REMEDY, PERMISSION_REMEDY, SAFE_BAUD } from "sim/soft/serial-line";
import { runProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";

const USB_SERIAL = /^(tty(USB|ACM)\d+|cu\.(usb|SLAB|wch).*)$/;

/** What to try when the image was built and could not be written. */
export function uploadAdvice(baud: number): string {
  return [
    "The firmware was built, but it could not be written to the board.",
    `- After "Wrong boot mode" or "Failed to connect": ${BOOT_REMEDY}`,
    ...(baud > SAFE_BAUD ? [`- If it stopped part of the way: Try a slower speed, with --baud ${SAFE_BAUD}.`] : []),
    "- If the port is busy: Close any serial monitor or browser tab that has it open.",
    `- If the board stays dark: ${CONNECT_REMEDY}`,
  ].join("\n");
}

/** Lists each of Windows's ports as the id of its device, which begins with its bus, and then its name. */
const WINDOWS_LISTING =
  "Get-CimInstance Win32_PnPEntity | Where-Object PNPClass -eq Ports | ForEach-Object { $_.PNPDeviceID + ' ' + $_.Name }";

/** A serial port. Only one on USB is taken for the board without being named. */
export interface Port {
  readonly name: string;
  readonly isUsb: boolean;
}

/** The serial ports of a Windows computer, which include the motherboard's and Bluetooth's. */
async function listWindowsPorts(): Promise<Port[]> {
  const listing = await runProgram("powershell", ["-NoProfile", "-NonInteractive", "-Command", WINDOWS_LISTING]);
  return [...listing.matchAll(/^(\w+)\\.*\((COM\d+)\)/gm)].map(([, bus, name]) => ({
    name,
    isUsb: /^(USB|FTDIBUS)$/i.test(bus),
  }));
}

/** The serial ports of this computer. Outside Windows they are files in `devices`, and only USB's are listed. */
export async function listPorts(devices = "/dev"): Promise<Port[]> {
  if (process.platform === "win32") return listWindowsPorts();
  const names = existsSync(devices) ? readdirSync(devices) : [];
  return names.filter((name) => USB_SERIAL.test(name)).map((name) => ({ name: join(devices, name), isUsb: true }));
}

/** The names of the ports that may be a board. */
export function usbNames(ports: readonly Port[]): string[] {
  return ports.filter(({ isUsb }) => isUsb).map(({ name }) => name);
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

/** The port to flash: the one named, which must work, or else the only one on USB. It never guesses. */
export function choosePort(named: string | undefined, ports: readonly Port[]): string {
  const connected = usbNames(ports);
  if (named === undefined && connected.length > 1) {
    throw new UserError(`There are several serial ports. Name the board's with --port:\n  ${connected.join("\n  ")}`);
  }
  const port: string | undefined = named ?? connected[0];
  if (port === undefined)
    throw new UserError(`There is no USB serial port. ${CONNECT_REMEDY} Or name one with --port.`);
  const others = connected.length === 0 ? CONNECT_REMEDY : `Connected now: ${connected.join(", ")}.`;
  const absent = new UserError(`${JSON.stringify(port)} is not a serial port. ${others}`);
  // The SDK's makefiles paste the name into commands, so it must be a plain one.
  if (!/^[\w/.:@+-]+$/.test(port)) throw absent;
  if (process.platform === "win32") {
    if (!ports.some(({ name }) => name === port.toUpperCase())) throw absent;
    return port.toUpperCase();
  }
  if (!existsSync(port) || !statSync(port).isCharacterDevice()) throw absent;
  if (!mayUse(port)) throw new UserError(`You have no permission for ${port}. ${PERMISSION_REMEDY}`);
  if (!isSerialLine(port)) throw absent;
  return resolve(port);
}
