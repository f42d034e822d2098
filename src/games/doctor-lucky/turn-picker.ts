import { Cue, type GameContext, wrap } from "rifle-range/engine";
import { Chooser } from "./chooser";
import { actionAt, NO_ACTION } from "./layout";
import { describeTarget, QUESTIONS, targetsRoom } from "./news";
import { ACTION_COUNT, Action, type Choice, type Rules } from "./rules";
import { NO_ROOM } from "./world";

/** The end of the prompt, for each action. */
const HINTS: readonly string[] = Object.freeze([
  "go next door?",
  "look around?",
  "send the pet away?",
  "pick up an item?",
  "attack?",
]);

/** Gets a human's choice for one turn: an action, and then its room or item. */
export class TurnPicker {
  readonly chooser: Chooser;
  /** The action that is highlighted. */
  action: number = Action.move;
  legal: readonly number[] = [];
  /** The highlighted action as a question, and what was wrong with the last entry. */
  prompt = "";
  complaint: string | null = null;
  private choice: Choice | null = null;

  /** Makes it. It offers nothing until `begin`. */
  constructor(
    private readonly context: GameContext,
    private readonly rules: Rules,
  ) {
    this.chooser = new Chooser(context, rules.world);
  }

  /** Offers the current player's legal actions. Looking around is always one. */
  begin(): void {
    this.legal = Object.values(Action).filter((action) => this.rules.refusal(action) === null);
    this.choice = null;
    this.offer(this.legal[0]);
  }

  /** Reads the input. Returns the choice once it is whole. */
  step(): Choice | null {
    const { input, sound } = this.context;
    const { chooser, legal } = this;
    const move = input.listStep;
    if (input.digit > ACTION_COUNT) this.complain(`The actions are keys 1 to ${ACTION_COUNT}.`);
    else if (input.digit) this.choose(input.digit - 1);
    else if (chooser.question) chooser.step(chooser.question);
    else if (input.shoot.pressed) this.choose(this.action);
    else if (move !== 0) {
      sound.play(Cue.move);
      this.offer(legal[wrap(legal.indexOf(this.action) + move, legal.length)]);
    } else if (input.pointer.pressed || input.pointer.moved) this.followPointer();
    return this.choice;
  }

  /** Highlights or chooses the action under the pointer, or moves to the room that was clicked. */
  private followPointer(): void {
    const { rules } = this;
    const pointer = this.context.input.pointer;
    const action = actionAt(pointer);
    if (!pointer.pressed) {
      if (action !== this.action && this.legal.includes(action)) this.offer(action);
    } else if (action !== NO_ACTION) this.choose(action);
    else {
      const room = rules.world.roomAt(pointer.x, pointer.y);
      if (room === NO_ROOM) return;
      const choice = { action: Action.move, target: room };
      if (rules.isLegal(choice)) this.choice = choice;
      else if (room === rules.player.room) this.complain("You are there already.");
      else this.complain(`${rules.world.roomName(room)} is not next door.`);
    }
  }

  /** Takes an action, and asks for its target. */
  private choose(action: number): void {
    const rules = this.rules;
    const refusal = rules.refusal(action);
    if (refusal !== null) {
      this.complain(refusal);
      return;
    }
    this.context.sound.play(Cue.choose);
    this.context.input.ignoreDoublePress();
    this.action = action;
    const targets = rules.targets(action);
    if (action === Action.look) {
      this.chooser.question = null;
      this.choice = { action, target: targets[0] };
      return;
    }
    this.chooser.ask({
      prompt: QUESTIONS[action],
      count: targets.length,
      first: 0,
      rooms: targetsRoom(action) ? targets : undefined,
      isCounted: true,
      describe: (answer) => describeTarget(rules, action, targets[answer]),
      accept: (answer) => {
        this.choice = { action, target: targets[answer] };
      },
      back: () => this.offer(action),
    });
  }

  /** Goes to the actions, with one highlighted. */
  private offer(action: number, complaint: string | null = null): void {
    this.action = action;
    this.prompt = `${this.rules.player.name}, will you ${HINTS[action]}`;
    this.complaint = complaint;
    this.context.setKeys("Previous", "Choose", "Next", "");
  }

  /** Says why an entry is wrong, and offers the actions again. */
  private complain(complaint: string): void {
    this.context.sound.play(Cue.refuse);
    this.chooser.question = null;
    this.offer(this.action, complaint);
  }
}
