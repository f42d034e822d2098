import { Cue, type GameContext, wrap } from "rifle-range/engine";
import { arrowAt } from "./layout";
import { NO_ROOM, type World } from "./world";

/** A list this long is crossed in tens, once an arrow has been held for a second. */
const LONG_LIST = 100;
const HURRY_TICKS = 60;
const HURRY_STEP = 10;

/** A question whose answers are numbered from 0. */
export interface Question {
  readonly prompt: string;
  readonly count: number;
  /** The answer shown first. */
  readonly first: number;
  /** The room of each answer, if they are rooms. The map then marks them, and takes clicks. */
  readonly rooms?: readonly number[];
  /** Whether to show which answer of how many this is. */
  readonly isCounted?: boolean;
  /** What GO says. The default is "Back". */
  readonly backLabel?: string;
  describe(answer: number): string;
  accept(answer: number): void;
  back(): void;
}

/** Asks a question in the strip. The arrows go through the answers, SHOOT takes one, and GO backs out. */
export class Chooser {
  question: Question | null = null;
  answer = 0;
  /** The answer in words, and which of how many it is, if the question counts them. */
  answerText = "";
  counter = "";
  /** What was wrong with the last entry. */
  complaint: string | null = null;

  /** Makes it, with nothing to ask. */
  constructor(
    private readonly context: GameContext,
    private readonly world: World,
  ) {}

  /** The room that is about to be chosen, or `NO_ROOM`. */
  get room(): number {
    return this.question?.rooms?.[this.answer] ?? NO_ROOM;
  }

  /** Asks a question. A complaint stands in for its prompt until the next press. */
  ask(question: Question, complaint: string | null = null): void {
    const hasOthers = question.count > 1;
    this.question = question;
    this.context.setKeys(hasOthers ? "Previous" : "", "Choose", hasOthers ? "Next" : "", question.backLabel ?? "Back");
    this.select(question, question.first, complaint);
  }

  /** Reads the input. */
  step(question: Question): void {
    const { left, right, up, down, shoot, go, pointer } = this.context.input;
    const arrow = pointer.repeated ? arrowAt(pointer) : null;
    if (shoot.pressed || (arrow === 0 && pointer.pressed)) this.accept(question, this.answer);
    else if (go.released || pointer.rightClicked) {
      this.question = null;
      this.context.sound.play(Cue.back);
      question.back();
    } else if (left.repeated || up.repeated) this.turn(question, -1, (left.repeated ? left : up).heldTicks);
    else if (right.repeated || down.repeated) this.turn(question, 1, (right.repeated ? right : down).heldTicks);
    else if (arrow) this.turn(question, arrow, pointer.heldTicks);
    else if (question.rooms && (pointer.pressed || pointer.moved)) this.followPointer(question, question.rooms);
  }

  /** Marks the room under the pointer, or takes it. */
  private followPointer(question: Question, rooms: readonly number[]): void {
    const pointer = this.context.input.pointer;
    const room = this.world.roomAt(pointer.x, pointer.y);
    const answer = rooms.indexOf(room);
    if (answer >= 0 && pointer.pressed) this.accept(question, answer);
    else if (answer >= 0 && answer !== this.answer) this.select(question, answer, null);
    else if (room !== NO_ROOM && pointer.pressed) this.select(question, this.answer, "That room is not next door.");
  }

  /** Goes on to another answer. */
  private turn(question: Question, direction: number, heldTicks: number): void {
    const step = question.count >= LONG_LIST && heldTicks >= HURRY_TICKS ? HURRY_STEP : 1;
    this.context.sound.play(Cue.move);
    this.select(question, wrap(this.answer + direction * step, question.count), null);
  }

  /** Takes an answer. */
  private accept(question: Question, answer: number): void {
    this.question = null;
    this.context.sound.play(Cue.choose);
    question.accept(answer);
  }

  /** Goes to an answer, with or without a complaint. */
  private select(question: Question, answer: number, complaint: string | null): void {
    this.answer = answer;
    this.answerText = question.describe(answer);
    this.counter = question.isCounted ? `${answer + 1} OF ${question.count}` : "";
    this.complaint = complaint;
    if (complaint !== null) this.context.sound.play(Cue.refuse);
  }
}
