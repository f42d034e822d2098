import type { Game, GameContext, Outcome } from "engine/game";
import { ART } from "./art";
import { Journal } from "./journal";
import { MANSION } from "./mansion";
import type { Match } from "./match";
import { tellEnding } from "./news";
import { quickPlan } from "./plan";
import { Play } from "./play";
import { SetUp } from "./set-up";
import { WORLD_FILE, World } from "./world";

/** A game of Doctor Lucky: the set-up if it is wanted, and then the match. */
export class DoctorLuckyGame implements Game {
  outcome: Outcome | undefined = undefined;
  /** The screen that has the stage. */
  screen: SetUp | Play;
  private readonly world: World;

  /** Opens the user's world or else the mansion, for a new game or a saved one. */
  constructor(private readonly context: GameContext) {
    const world = new World(context.file(WORLD_FILE) ?? MANSION);
    this.world = world;
    if (context.saved) this.screen = new Play(context, Journal.open(world, context.saved));
    else if (context.mode === "custom") this.screen = new SetUp(context, world);
    else this.screen = new Play(context, new Journal(world, quickPlan(world)));
  }

  /** The turns played so far. */
  get score(): number {
    return this.screen instanceof Play ? this.screen.match.turn : 0;
  }

  /** Changes with every new turn. */
  get revision(): number {
    return this.screen instanceof Play ? this.screen.newTurns : 0;
  }

  /** Plays one tick. */
  step(): void {
    const screen = this.screen;
    screen.step();
    if (screen instanceof Play) {
      if (screen.phase === "over") this.outcome = this.describeResult(screen.match);
    } else if (screen.isDone) this.screen = new Play(this.context, new Journal(this.world, screen.plan));
  }

  /** Shows the match. The set-up shows each change as it is made. */
  draw(): void {
    if (this.screen instanceof Play) this.screen.draw();
  }

  /** The set-up and every turn since. */
  save(): Uint8Array | undefined {
    return this.screen instanceof Play ? this.screen.journal.save() : undefined;
  }

  /** The result. Only a human's quick-start win in the mansion is ranked, since no other games compare. */
  private describeResult(match: Match): Outcome {
    const { winner, turn } = match;
    const won = winner !== null && !winner.isRobot;
    const isStandard = this.context.mode === "quick" && this.world.checksum === new World(MANSION).checksum;
    const picture = winner === null ? ART.escapePicture : ART.killPicture;
    return { ...tellEnding(match), won, picture, rankedScore: won && isStandard ? turn : undefined };
  }
}
