import { BACK_CUE, CHOOSE_CUE, MOVE_CUE, REFUSE_CUE } from "engine/cues";
import type { GameContext } from "engine/game";
import { wrap } from "engine/maths";
import { NO_ROOM } from "./map-view";
import type { Scene } from "./scene";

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

/** Asks a question in the strip. LEFT and RIGHT go through the answers, SHOOT takes one, and GO backs out. */
export class Chooser {
  question: Question | null = null;
  answer = 0;

  /** Makes it, with nothing to ask. */
  constructor(
    private readonly context: GameContext,
    private readonly scene: Scene,
  ) {}

  /** Asks a question. A complaint stands in for its prompt until the next press. */
  ask(question: Question, complaint: string | null = null): void {
    const hasOthers = question.count > 1;
    this.question = question;
    this.context.setKeys(hasOthers ? "Previous" : "", "Choose", hasOthers ? "Next" : "", question.backLabel ?? "Back");
    this.select(question, question.first, complaint);
  }

  /** Drops the question. */
  close(): void {
    this.question = null;
    this.scene.cursor.surround(NO_ROOM);
  }

  /** Reads the input. */
  step(question: Question): void {
    const { left, right, shoot, go, pointer } = this.context.input;
    const arrow = pointer.repeated ? this.scene.strip.arrowAt(pointer) : null;
    if (shoot.pressed || (arrow === 0 && pointer.pressed)) this.accept(question, this.answer);
    else if (go.released || pointer.rightClicked) {
      this.close();
      this.context.sound.play(BACK_CUE);
      question.back();
    } else if (left.repeated) this.turn(question, -1, left.heldTicks);
    else if (right.repeated) this.turn(question, 1, right.heldTicks);
    else if (arrow) this.turn(question, arrow, pointer.heldTicks);
    else if (question.rooms && (pointer.pressed || pointer.moved)) this.followPointer(question, question.rooms);
  }

  /** Marks the room under the pointer, or takes it. */
  private followPointer(question: Question, rooms: readonly number[]): void {
    const pointer = this.context.input.pointer;
    const room = this.scene.map.roomAt(pointer.x, pointer.y);
    const answer = rooms.indexOf(room);
    if (answer >= 0 && pointer.pressed) this.accept(question, answer);
    else if (answer >= 0 && answer !== this.answer) this.select(question, answer, null);
    else if (room !== NO_ROOM && pointer.pressed) this.select(question, this.answer, "That room is not next door.");
  }

  /** Goes on to another answer. */
  private turn(question: Question, direction: number, heldTicks: number): void {
    const step = question.count >= LONG_LIST && heldTicks >= HURRY_TICKS ? HURRY_STEP : 1;
    this.context.sound.play(MOVE_CUE);
    this.select(question, wrap(this.answer + direction * step, question.count), null);
  }

  /** Takes an answer. */
  private accept(question: Question, answer: number): void {
    this.close();
    this.context.sound.play(CHOOSE_CUE);
    question.accept(answer);
  }

  /** Shows an answer. */
  private select(question: Question, answer: number, complaint: string | null): void {
    const { prompt, count, rooms, isCounted } = question;
    const counter = isCounted ? `${answer + 1} OF ${count}` : "";
    this.answer = answer;
    this.scene.cursor.surround(rooms ? rooms[answer] : NO_ROOM);
    this.scene.strip.offerAnswer(
      complaint ?? prompt,
      complaint !== null,
      question.describe(answer),
      counter,
      count > 1,
    );
    if (complaint !== null) this.context.sound.play(REFUSE_CUE);
  }
}
