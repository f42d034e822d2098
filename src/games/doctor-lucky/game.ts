import type { Game, GameContext, Outcome, Surface } from "rifle-range/engine";
import { ART } from "./art";
import { House } from "./house";
import { isOnButtons } from "./layout";
import { MANSION } from "./mansion";
import { tellEnding } from "./news";
import { quickPlan } from "./plan";
import { Play } from "./play";
import { Rules } from "./rules";
import { openMatch, packPlan, saveMatch, unpackPlan } from "./save";
import { SetUp } from "./set-up";
import { drawGame } from "./view";
import { World } from "./world";

/** A game of Doctor Lucky: the set-up if it is wanted, and then the match. */
export class DoctorLuckyGame implements Game {
  outcome: Outcome | undefined = undefined;
  screen: SetUp | Play;
  readonly house: House;
  /** The result, from the tick of the last turn, while its news is still being told. */
  private result: Outcome | undefined = undefined;

  /** Starts a new game or a saved one in a world. */
  constructor(
    private readonly context: GameContext,
    private readonly world: World,
  ) {
    const { saved, mode, setUp } = context;
    this.house = new House(world, context.stage);
    if (saved) this.screen = new Play(context, openMatch(world, saved));
    else if (mode === "custom") this.screen = new SetUp(context, world, unpackPlan(world, setUp) ?? quickPlan(world));
    else this.screen = new Play(context, new Rules(world, quickPlan(world)));
  }

  /** The match that is being played, or that the set-up would start. */
  get rules(): Rules {
    return this.screen.rules;
  }

  /** The turns played so far. */
  get score(): number {
    return this.rules.turn;
  }

  get revision(): number {
    return this.screen instanceof Play ? this.screen.revision : 0;
  }

  get progress(): string {
    const { turn, isLooking, plan } = this.rules;
    return `Turn ${Math.min(isLooking ? turn : turn + 1, plan.turnLimit)} of ${plan.turnLimit}`;
  }

  get setUp(): readonly number[] | undefined {
    return this.context.mode === "custom" ? packPlan(this.rules.plan) : undefined;
  }

  get isInMenu(): boolean {
    return this.screen instanceof SetUp || this.screen.isInMenu;
  }

  step(): void {
    const { screen, context } = this;
    screen.step();
    if (screen instanceof Play) {
      if (screen.rules.isOver && !this.result) {
        this.result = this.describeResult(screen.rules);
        context.decide(this.result);
      }
      if (screen.phase === "over") this.outcome = this.result;
    } else if (screen.isDone) {
      context.stage.clear();
      this.screen = new Play(context, screen.rules);
    }
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  picksAt(_x: number, y: number): boolean {
    return this.screen.isAsking && isOnButtons(y);
  }

  save(): Uint8Array | undefined {
    return this.screen instanceof Play ? saveMatch(this.rules) : undefined;
  }

  /** The result. Only a human's quick-start win in the mansion is ranked, since no other games compare. */
  private describeResult(rules: Rules): Outcome {
    const { winner, turn } = rules;
    const won = winner !== null && !winner.isRobot;
    const isStandard = this.context.mode === "quick" && this.world.checksum === new World(MANSION).checksum;
    const picture = winner === null ? ART.escapePicture : ART.killPicture;
    return { ...tellEnding(rules), won, picture, rankedScore: won && isStandard ? turn : undefined };
  }
}
