import type { Game, GameContext, Outcome } from "engine/game";
import { ART } from "./art";
import { MANSION } from "./mansion";
import { Match } from "./match";
import { tellEnding } from "./news";
import { quickPlan } from "./plan";
import { Play } from "./play";
import { Save } from "./save";
import { SetUp } from "./set-up";
import { WORLD_FILE, World } from "./world";

/** A game of Doctor Lucky: the set-up if it is wanted, and then the match. */
export class DoctorLuckyGame implements Game {
  outcome: Outcome | undefined = undefined;
  /** The screen that has the stage. A saved game gets its own on the first tick, since opening it is a frame's work. */
  screen: SetUp | Play | undefined = undefined;
  private readonly world: World;
  private current: Save | undefined = undefined;

  /** Opens the user's world or else the mansion, for a new game or a saved one. */
  constructor(private readonly context: GameContext) {
    const world = new World(context.file(WORLD_FILE) ?? MANSION);
    this.world = world;
    if (context.saved) this.current = Save.open(world, context.saved);
    else if (context.mode === "custom") this.screen = new SetUp(context, world);
    else this.screen = this.play(new Save(new Match(world, quickPlan(world))));
  }

  /** The turns played so far. */
  get score(): number {
    return this.current ? this.current.match.turn : 0;
  }

  /** Changes with every new turn. */
  get revision(): number {
    return this.score;
  }

  /** Plays one tick. */
  step(): void {
    const screen = this.screen;
    screen?.step();
    if (!screen) this.screen = this.current && this.play(this.current);
    else if (screen instanceof Play) {
      if (screen.phase === "over") this.outcome = this.describeResult(screen.match);
    } else if (screen.isDone) this.screen = this.play(new Save(new Match(this.world, screen.plan)));
  }

  /** Shows the set-up or the match. */
  draw(): void {
    this.screen?.draw();
  }

  /** The match so far, once it has been set up. */
  save(): Uint8Array | undefined {
    return this.current?.toBytes();
  }

  /** Puts a match on the stage. */
  private play(save: Save): Play {
    this.current = save;
    return new Play(this.context, save.match);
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
