// The screens that come between a run's turns, and after them.
import { Cue, divide, FlipbookPool, frozen, type GameContext, type SignWords } from "rifle-range/engine";
import { ART } from "../art";
import { isMovingOn } from "./booth";
import type { Player, Rules } from "./rules";
import { numberOf, type Scene, sceneOf } from "./scenes";
import { VICTORY_TUNE } from "./sounds";
import { describeOffer } from "./words";

const FIREWORKS = frozen([ART.bursts.gold, ART.bursts.pink, ART.bursts.aqua, ART.bursts.green]);
const MOST_FIREWORKS = 3;
const TICKS_PER_FIREWORK = 11;
const TICKS_PER_FIREWORK_PICTURE = 8;

/** A board in front of the empty scene of a player's next level. It stays until the player moves on. */
export class Board {
  readonly isWaiting = true;
  readonly scene: Scene;

  /** Puts up some words. */
  constructor(
    protected readonly context: GameContext,
    player: Player,
    readonly words: SignWords,
  ) {
    this.scene = sceneOf(player.cleared);
    context.setKeys("", "Next", "", "");
  }

  /** Follows the input. Returns true when the player moves on. */
  step(): boolean {
    if (!isMovingOn(this.context.input)) return false;
    this.context.sound.play(Cue.choose);
    return true;
  }
}

/** Lets a lone player whose tries are gone go on unranked, or finish. */
export class Offer extends Board {
  /** Says what the score came to. */
  constructor(context: GameContext, player: Player) {
    super(context, player, describeOffer(player));
    context.setKeys("", "Go on", "", "Finish");
  }

  /** Whether the player chooses on this tick to finish. That is on release, because holding GO pauses. */
  get isDeclined(): boolean {
    return this.context.input.go.released;
  }
}

/** How two players stand, how the game is won, and who plays next. */
export class Standings extends Board {
  readonly call: string;

  /** Calls the next player. */
  constructor(
    context: GameContext,
    next: Player,
    readonly rules: Rules,
  ) {
    super(context, next, [rules.isFresh ? "Gallery for two" : "Standings"]);
    this.call = `${next.name} is next, at stage ${numberOf(next.cleared)}.`;
  }
}

/** The end of a run: the cup, fireworks, and the whole cast on parade. */
export class Ceremony {
  readonly isWaiting = true;
  age = 0;
  private readonly fireworks: FlipbookPool;

  /** Strikes up the band. */
  constructor(
    { stage, sound }: GameContext,
    readonly words: SignWords,
  ) {
    this.fireworks = new FlipbookPool(stage, MOST_FIREWORKS, FIREWORKS[0], TICKS_PER_FIREWORK_PICTURE);
    sound.setMusic(VICTORY_TUNE);
  }

  /** Moves the parade on, and now and then lets off a firework. Steps of 107 and 13 pixels scatter them over the sky. */
  step(): void {
    if (++this.age % TICKS_PER_FIREWORK !== 0) return;
    const count = divide(this.age, TICKS_PER_FIREWORK);
    this.fireworks.play(20 + ((count * 107) % 280), 24 + ((count * 13) % 30), FIREWORKS[count % FIREWORKS.length]);
  }
}
