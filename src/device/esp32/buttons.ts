import type Analog from "embedded:io/analog";
import { BUTTON_NAMES } from "engine/input";
import type { Contact } from "./contact";
import { LadderContact, openLadder } from "./ladder-contact";
import { Pair, type Report } from "./pair";
import { PinContact } from "./pin-contact";
import type { Wiring } from "./wiring";

/** Turns a board's switches into the four buttons. */
export class Buttons {
  /** One bit for each button that has been down ever since power-on. It reports nothing until it is released. */
  heldSincePowerOn = 0;
  readonly hasLadder: boolean;
  /** Each button's own switch. A pair has none. */
  private readonly contacts: (Contact | undefined)[] = [];
  private pair: Pair | undefined = undefined;
  /** Whether the pair only stands in for a stuck button. */
  private isStandIn = false;

  /** Opens the pins. */
  constructor(
    wiring: Wiring["buttons"],
    private readonly report: Report,
  ) {
    const ladders: Record<number, Analog> = {};
    BUTTON_NAMES.forEach((name, index) => {
      const button = wiring[name];
      let contact: Contact | undefined;
      if ("pin" in button) contact = new PinContact(button);
      else if ("ladder" in button) {
        ladders[button.ladder] ??= openLadder(button.ladder);
        contact = new LadderContact(ladders[button.ladder], button);
      } else {
        const [first, second] = button.pair;
        this.pair = new Pair(BUTTON_NAMES.indexOf(first), BUTTON_NAMES.indexOf(second), index, report);
      }
      this.contacts.push(contact);
      if (contact?.isDown) this.heldSincePowerOn |= 1 << index;
    });
    this.hasLadder = Object.keys(ladders).length > 0;
    this.offerStandIn(wiring);
  }

  /** The pair that does the job of a stuck button. */
  get standIn(): Pair | undefined {
    return this.isStandIn ? this.pair : undefined;
  }

  /** Reports whatever has changed. The switches take turns, which keeps the taps of a long frame near their order. */
  poll(nowMs: number): void {
    const contacts = this.contacts;
    for (let hasNews = true; hasNews; ) {
      hasNews = false;
      for (let index = 0; index < BUTTON_NAMES.length; index++) {
        const contact = contacts[index];
        if (!contact?.poll(nowMs)) continue;
        this.follow(index, contact.isDown, nowMs);
        hasNews = true;
      }
    }
    // After the switches, so that two presses inside one long frame still find each other.
    this.pair?.poll(nowMs);
  }

  /** Passes on one change. */
  private follow(index: number, isDown: boolean, nowMs: number): void {
    const pair = this.pair;
    if (this.heldSincePowerOn & (1 << index)) {
      this.heldSincePowerOn &= ~(1 << index);
      if (this.standIn?.both !== index) return;
      this.pair = undefined;
      this.report(index, false);
    } else if (index === pair?.first || index === pair?.second) pair.set(index, isDown, nowMs);
    else this.report(index, isDown);
  }

  /** Lets two working buttons do the job of one that is down at power-on, for as long as it stays down. */
  private offerStandIn(wiring: Wiring["buttons"]): void {
    const stuck = this.contacts.findIndex((contact) => contact?.isDown);
    if (stuck < 0 || this.pair !== undefined) return;
    const working = [0, 2, 3, 1].filter((index) => !this.contacts[index]?.isDown);
    // A ladder reads one button at a time, so at most one half may be on it.
    const second = working.findLast((index) => index !== working[0] && "pin" in wiring[BUTTON_NAMES[index]]);
    if (second === undefined) return;
    this.pair = new Pair(working[0], second, stuck, this.report);
    this.isStandIn = true;
  }
}
