// What the command line and the pages both know about the cable to a board.

/** The speed of an upload. The SDK's own is twice this, at which the CH340 of many boards fails. */
export const UPLOAD_BAUD = 460_800;

export const CONNECT_REMEDY =
  "Connect the board with a cable that carries data. A USB-C to USB-C cable does not power the yellow board with two " +
  "sockets: use one that has a USB-A end. Some systems need a CP210x or CH340 driver.";
export const BOOT_REMEDY = "Try again while you hold the board's BOOT button, and let go when the writing starts.";
export const PERMISSION_REMEDY = 'Join its group, usually with "sudo usermod -aG dialout $USER", and log in again.';

/** The speed that every board starts at. */
export const SAFE_BAUD = 115_200;
