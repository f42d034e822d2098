import type { CartridgeLabel } from "arcade/cartridge-format";
import { planSending } from "sim/soft/cartridge-sending";
import { CONNECT_REMEDY, PERMISSION_REMEDY, SAFE_BAUD, UPLOAD_BAUD } from "sim/soft/serial-line";
import { refuse, say } from "../page";
import type { BoardLink } from "./board-link";

const NO_WEB_SERIAL = "This browser has no Web Serial. Open this page in Chrome or Edge on a computer.";
const NOT_SECURE =
  "Web Serial works only in a file on your disk, or on a page that comes from https or from localhost.";
const FORBIDDEN =
  "The site that shows this page does not let it use a serial port. Open the game in a tab of its own, or download its file and open that.";
const NO_PORT = `No port was chosen. If your board was not in the list, check its cable. ${CONNECT_REMEDY}`;
const PORT_BUSY = `The port could not be opened. See that the board is plugged in, and close any other program or tab that uses it. On Linux you may lack the right to use it. ${PERMISSION_REMEDY}`;
const WRONG_BOOT_MODE =
  "Wrong boot mode: the board did not start its loader, and nothing was changed. Try again while you hold the board's BOOT button, and let go when this page asks its question.";
const NOTHING_CHANGED = "Nothing was changed.";
const SLOT_UNFINISHED = "The arcade and its saves are safe, but the cartridge must be sent again.";

/** What the user is asked before anything is written. */
function question(title: string, replaces: CartridgeLabel | undefined): string {
  const loss = replaces
    ? `It will replace ${replaces.title}, whose scores stay on the handheld.`
    : "The cartridge slot is empty, so no game will be replaced.";
  return `Send ${title} to this handheld? ${loss}\n\nA cartridge is a program. Take one only from someone you trust.`;
}

/** Has the user choose a port, or says why there is none. */
async function choosePort(): Promise<SerialPort | undefined> {
  if (navigator.serial === undefined) {
    refuse(isSecureContext ? NO_WEB_SERIAL : NOT_SECURE);
    return undefined;
  }
  try {
    return await navigator.serial.requestPort();
  } catch (error) {
    if (error instanceof Error && error.name === "SecurityError") refuse(FORBIDDEN);
    else say(NO_PORT);
    return undefined;
  }
}

/** Sends cartridges to a handheld, and tells the user how that goes. */
export class Sender {
  private baud = UPLOAD_BAUD;
  private hasStartedWriting = false;

  /** Sends one, to a port that the user chooses. Whatever happens, the board is left running its own program. */
  async send(title: string, cartridge: Uint8Array): Promise<void> {
    const port = await choosePort();
    if (port === undefined) return;
    say("Reading the handheld…");
    const link = new (await import("./board-link")).BoardLink(port, this.baud);
    this.hasStartedWriting = false;
    try {
      await this.readAndWrite(link, title, cartridge);
    } catch (error) {
      refuse(this.explain(link, error));
    } finally {
      await link.close();
    }
  }

  /** Reads the board, and writes its slot if the cartridge fits the firmware and the user agrees. */
  private async readAndWrite(link: BoardLink, title: string, cartridge: Uint8Array): Promise<void> {
    await link.connect();
    const plan = await planSending(cartridge, (address, length) => link.read(address, length));
    if ("refusal" in plan) refuse(`${plan.refusal} ${NOTHING_CHANGED}`);
    else if (!confirm(question(title, plan.replaces))) say(`${title} was not sent. ${NOTHING_CHANGED}`);
    else {
      this.hasStartedWriting = true;
      await link.write(plan.address, cartridge, (percent) => say(`Sending ${title}: ${percent}%`));
      say(`${title} is on your handheld. Choose it in the list of games.`);
    }
  }

  /** Says what went wrong, and what to do. After trouble on the line, the next try is a slower one. */
  private explain(link: BoardLink, error: unknown): string {
    const state = this.hasStartedWriting ? SLOT_UNFINISHED : NOTHING_CHANGED;
    if (link.isUnplugged) return `The board was unplugged. ${state} Plug it in, and try again.`;
    if (!link.wasOpened) return PORT_BUSY;
    if (!link.hasAnswered) return WRONG_BOOT_MODE;
    this.baud = SAFE_BAUD;
    const cause = error instanceof Error ? error.message : error;
    return `Sending failed (${cause}). ${state} Check the cable and try again. The next try will go more slowly.`;
  }
}
