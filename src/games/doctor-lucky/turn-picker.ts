import { CHOOSE_CUE, MOVE_CUE, REFUSE_CUE } from "engine/cues";
import type { GameContext } from "engine/game";
import { wrap } from "engine/maths";
import { Chooser } from "./chooser";
import { ACTION_COUNT, Action, type Choice, type Match } from "./match";
import { describeTarget, QUESTIONS, targetsRoom } from "./news";
import { NO_ACTION, type Strip } from "./strip";
import { NO_ROOM } from "./world";

/** Gets a human's choice for one turn: an action, and then its room or item. */
export class TurnPicker {
  readonly chooser: Chooser;
  /** The action that is highlighted. */
  action: number = Action.move;
  private legal: number[] = [];
  private complaint: string | null = null;
  private choice: Choice | null = null;

  /** Makes it. It offers nothing until `begin`. */
  constructor(
    private readonly context: GameContext,
    private readonly strip: Strip,
    private readonly match: Match,
  ) {
    this.chooser = new Chooser(context, strip, match.world);
  }

  /** Offers the current player's legal actions. Looking around is always one. */
  begin(): void {
    this.legal = Object.values(Action).filter((action) => this.match.refusal(action) === null);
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
      sound.play(MOVE_CUE);
      this.offer(legal[wrap(legal.indexOf(this.action) + move, legal.length)]);
    } else if (input.pointer.pressed || input.pointer.moved) this.followPointer();
    return this.choice;
  }

  /** Shows the question that is being asked, or else the actions. */
  draw(): void {
    const { chooser } = this;
    if (chooser.question) chooser.draw(chooser.question);
    else this.strip.offerActions(this.match.player.name, this.legal, this.action, this.complaint);
  }

  /** Highlights or chooses the action under the pointer, or moves to the room that was clicked. */
  private followPointer(): void {
    const { match } = this;
    const pointer = this.context.input.pointer;
    const action = this.strip.actionAt(pointer);
    if (!pointer.pressed) {
      if (action !== this.action && this.legal.includes(action)) this.offer(action);
    } else if (action !== NO_ACTION) this.choose(action);
    else {
      const room = match.world.roomAt(pointer.x, pointer.y);
      if (room === NO_ROOM) return;
      const choice = { action: Action.move, target: room };
      if (match.isLegal(choice)) this.choice = choice;
      else if (room === match.player.room) this.complain("You are there already.");
      else this.complain(`${match.world.roomName(room)} is not next door.`);
    }
  }

  /** Takes an action, and asks for its target. */
  private choose(action: number): void {
    const match = this.match;
    const refusal = match.refusal(action);
    if (refusal !== null) {
      this.complain(refusal);
      return;
    }
    this.context.sound.play(CHOOSE_CUE);
    this.context.input.ignoreDoublePress();
    this.action = action;
    const targets = match.targets(action);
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
      describe: (answer) => describeTarget(match, action, targets[answer]),
      accept: (answer) => {
        this.choice = { action, target: targets[answer] };
      },
      back: () => this.offer(action),
    });
  }

  /** Goes to the actions, with one highlighted. */
  private offer(action: number, complaint: string | null = null): void {
    this.action = action;
    this.complaint = complaint;
    this.context.setKeys("Previous", "Choose", "Next", "");
  }

  /** Says why an entry is wrong, and offers the actions again. */
  private complain(complaint: string): void {
    this.context.sound.play(REFUSE_CUE);
    this.chooser.question = null;
    this.offer(this.action, complaint);
  }
}
