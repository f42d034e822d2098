import type Analog from "embedded:io/analog";
import type { BoardSettings } from "device/board-settings";
import { GO, LEFT, RIGHT, SHOOT, SWITCH_NAMES } from "device/switches";
import { BUTTON_NAMES } from "engine/input";
import type { Contact } from "./contact";
import { LadderContact, openLadder } from "./ladder-contact";
import { type Combination, Pair, type Report } from "./pair";
import { PinContact } from "./pin-contact";
import { TwoButtons } from "./two-buttons";
import type { ButtonsWiring, LadderWiring, PinWiring } from "./wiring";

/** A button that has stayed down for this many seconds, outside an action game, is stuck. */
export const STUCK_SECONDS = 15;

/** No thumb makes this many changes in a second. The hum of the mains on a floating pin makes 100. */
const HUM_CHANGES = 40;

/** A real switch, and how it has behaved. */
interface Switch {
  readonly index: number;
  readonly wiring: PinWiring | LadderWiring;
  readonly contact: Contact;
  /** Since the last inspection. */
  changes: number;
  secondsDown: number;
}

/** Whether a switch's pin floats when it is not fitted. */
function mayFloat(wiring: PinWiring | LadderWiring): boolean {
  return "pin" in wiring && wiring.fittedWith !== undefined;
}

/** Turns a board's switches into buttons, and gives the job of a stuck one to those that work. */
export class Buttons {
  /** The switches that are read. */
  private switches: Switch[] = [];
  private combination: Combination | undefined = undefined;
  /** One bit for each switch that is stuck, or down since power-on. It reports nothing until it is released. */
  ignored = 0;
  /** What to press in place of a stuck button, in a line or two. */
  standIn: string | undefined = undefined;
  /** One bit for each button that has been reported down. */
  private reported = 0;
  /** One bit for each switch whose press shows that the buttons on floating pins are fitted. */
  private vouching = 0;
  /** The switches that have ever been opened, by index. */
  private readonly opened: Switch[] = [];
  private readonly ladders: Analog[] = [];
  readonly hasLadder: boolean;

  /** Opens the pins, but for those that may be floating. */
  constructor(
    private readonly wiring: ButtonsWiring,
    private readonly settings: Pick<BoardSettings, "hasFittedButtons" | "setFittedButtons">,
    private readonly send: Report,
  ) {
    for (const button of Object.values(wiring)) {
      if ("pin" in button) for (const name of button.fittedWith ?? []) this.vouching |= 1 << BUTTON_NAMES.indexOf(name);
    }
    this.open();
    this.hasLadder = this.ladders.length > 0;
    for (const { index, contact } of this.switches) if (contact.isDown) this.ignored |= 1 << index;
    this.shareOutJobs();
  }

  /** Reports whatever has changed. The switches take turns, which keeps the taps of a long frame near their order. */
  poll(nowMs: number): void {
    for (let hasNews = true; hasNews; ) {
      hasNews = false;
      for (let switches = this.switches, at = 0, count = switches.length; at < count; at++) {
        if (!switches[at].contact.poll(nowMs)) continue;
        this.follow(switches[at], nowMs);
        hasNews = true;
      }
    }
    // After the switches, so that two presses inside one long frame still find each other.
    this.combination?.poll(nowMs);
  }

  /** Looks for faults, once a second. Returns the index of a switch that has just been found stuck. */
  inspect(mayBeHeld: boolean): number | undefined {
    let stuck: number | undefined;
    for (let switches = this.switches, at = 0; at < switches.length; at++) {
      const each = switches[at];
      if (each.contact.isDown && !mayBeHeld) each.secondsDown++;
      const isStuck = each.secondsDown >= STUCK_SECONDS;
      const bit = 1 << each.index;
      if ((isStuck || each.changes >= HUM_CHANGES) && mayFloat(each.wiring)) this.setFitted(false);
      else if (isStuck && !(this.ignored & bit)) {
        this.ignored |= bit;
        this.shareOutJobs();
        stuck = each.index;
      }
      each.changes = 0;
    }
    return stuck;
  }

  /** Lists the switches to read, and opens any that are new. */
  private open(): void {
    this.switches = [];
    SWITCH_NAMES.forEach((name, index) => {
      const wiring = this.wiring[name];
      if (wiring === undefined || "pair" in wiring) return;
      if (mayFloat(wiring) && !this.settings.hasFittedButtons) {
        this.ignored &= ~(1 << index);
        return;
      }
      this.opened[index] ??= { index, wiring, contact: this.contactOf(wiring), changes: 0, secondsDown: 0 };
      this.switches.push(this.opened[index]);
    });
  }

  /** Opens a switch's pin. The buttons of a ladder share theirs. */
  private contactOf(wiring: PinWiring | LadderWiring): Contact {
    if ("pin" in wiring) return new PinContact(wiring);
    this.ladders[wiring.ladder] ??= openLadder(wiring.ladder);
    return new LadderContact(this.ladders[wiring.ladder], wiring);
  }

  /** Starts or stops reading the pins that may float, and stores which. */
  private setFitted(isFitted: boolean): void {
    this.settings.setFittedButtons(isFitted);
    this.open();
    for (const each of this.switches) {
      if (!mayFloat(each.wiring)) continue;
      // What the pin did while it was not read was no press.
      while (each.contact.poll(0));
      each.changes = each.secondsDown = 0;
    }
    this.shareOutJobs();
  }

  /** Passes on one change. */
  private follow(changed: Switch, nowMs: number): void {
    const { index } = changed;
    const bit = 1 << index;
    changed.changes++;
    changed.secondsDown = 0;
    if (this.vouching & bit && !this.settings.hasFittedButtons) this.setFitted(true);
    const combination = this.combination;
    if (this.ignored & bit) {
      this.ignored &= ~bit;
      this.shareOutJobs();
    } else if (index === combination?.first || index === combination?.second) {
      combination.set(index, changed.contact.isDown, nowMs);
    } else this.report(index, changed.contact.isDown);
  }

  /** Reports a button, if that is news. */
  private report(index: number, isDown: boolean): void {
    if (((this.reported >> index) & 1) === (isDown ? 1 : 0)) return;
    this.reported ^= 1 << index;
    this.send(index, isDown);
  }

  /** Lets go of every button, and decides afresh what each of the main switches does. */
  private shareOutJobs(): void {
    const report: Report = (index, isDown) => this.report(index, isDown);
    for (let index = 0; index < SWITCH_NAMES.length; index++) report(index, false);
    this.combination = this.standIn = undefined;
    const main = this.switches.filter(({ index }) => index < BUTTON_NAMES.length);
    const working = main.filter(({ index }) => !(this.ignored & (1 << index)));
    const paired = BUTTON_NAMES.findIndex((name) => "pair" in (this.wiring[name] ?? {}));
    // A board that lacks a button has touch, which stands in for the others too.
    const isComplete = main.length + (paired < 0 ? 0 : 1) === BUTTON_NAMES.length;
    if (isComplete && working.length < main.length) this.offerStandIn(working, report);
    else if (paired >= 0) {
      const button = this.wiring[BUTTON_NAMES[paired]];
      const [first, second] = button && "pair" in button ? button.pair.map((half) => BUTTON_NAMES.indexOf(half)) : [];
      this.combination = new Pair(first, second, paired, report);
    }
  }

  /** Makes the four buttons out of the two or three switches that work. */
  private offerStandIn(working: readonly Switch[], report: Report): void {
    // The pair is the first and the last of these that work.
    const order = [LEFT, RIGHT, GO, SHOOT];
    const [first, ...others] = order.flatMap((index) => working.filter((each) => each.index === index));
    // A ladder reads one button at a time, so the two must not share one.
    const ladderOf = ({ wiring }: Switch): number | undefined => ("ladder" in wiring ? wiring.ladder : undefined);
    const second = others.findLast((each) => ladderOf(each) === undefined || ladderOf(each) !== ladderOf(first));
    if (second === undefined) return;
    const [left, right] = [first.index, second.index].sort();
    if (working.length === 2) {
      this.combination = new TwoButtons(left, right, report);
      this.standIn = "The others are LEFT and RIGHT.\nBoth: a tap is SHOOT, longer is GO, hold to pause.";
    } else {
      const [stuck] = order.filter((index) => this.ignored & (1 << index));
      this.combination = new Pair(left, right, stuck, report);
      this.standIn = `Use ${BUTTON_NAMES[left]} + ${BUTTON_NAMES[right]}.`;
    }
  }
}
