import type { Game, GameContext, PauseEntry, Surface } from "rifle-range/engine";
import { RANGE_BOTTOM } from "../layout";
import { steersAt } from "../rifle-controls";
import { Booth } from "./booth";
import { LEVELS } from "./levels";
import { Picker } from "./picker";
import { drawGame } from "./view";

/** Any level that has been reached, as often as the player likes. It is never ranked, but its stars are kept. */
export class PracticeGame implements Game {
  readonly outcome = undefined;
  readonly stars: number[];
  /** The level being played, for Restart to go straight back to. */
  setUp: readonly number[] | undefined = undefined;
  screen: Booth | Picker;

  /** Offers the levels, or starts the one that is being restarted. */
  constructor(private readonly context: GameContext) {
    this.stars = LEVELS.map((_, index) => context.stars[index] ?? 0);
    const chosen = context.setUp?.[0] ?? LEVELS.length;
    this.screen = chosen < LEVELS.length ? this.openBooth(chosen) : this.openPicker(0);
  }

  /** The points of the level being played. */
  get score(): number {
    return this.screen instanceof Booth ? this.screen.turn.score : 0;
  }

  /** Whether the levels are on offer. */
  get isInMenu(): boolean {
    return this.screen instanceof Picker;
  }

  get startButton(): "SHOOT" | undefined {
    return this.screen instanceof Booth && this.screen.isWaiting ? "SHOOT" : undefined;
  }

  step(): void {
    const { screen } = this;
    if (screen instanceof Picker) {
      if (screen.step()) this.screen = this.openBooth(screen.index);
      return;
    }
    const { turn, ticket } = screen;
    const wasOver = turn.isOver;
    if (screen.step()) this.screen = this.openPicker(ticket.levelIndex);
    else if (turn.isOver && !wasOver) {
      this.stars[ticket.levelIndex] = Math.max(this.stars[ticket.levelIndex], turn.stars);
      this.context.standStill();
    }
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  picksAt(x: number, y: number): boolean {
    return this.screen instanceof Picker ? y < RANGE_BOTTOM : !this.screen.isWaiting && steersAt(x, y);
  }

  /** Offers a way out of a level. */
  pauseEntries(): PauseEntry[] {
    const { screen } = this;
    if (screen instanceof Picker) return [];
    const run = (): void => {
      this.screen = this.openPicker(screen.ticket.levelIndex);
    };
    return [{ label: "Choose a stage", run }];
  }

  /** Sets out a level, with new chances. */
  private openBooth(levelIndex: number): Booth {
    this.setUp = [levelIndex];
    return new Booth(this.context, {
      levelIndex,
      seed: this.context.random.next(),
      scoreBefore: 0,
      startsAtOnce: levelIndex === 0,
    });
  }

  /** Offers the levels, in silence, and with no burst left over from a turn. */
  private openPicker(levelIndex: number): Picker {
    this.setUp = undefined;
    this.context.stage.clear();
    this.context.sound.setMusic(undefined);
    return new Picker(this.context, this.stars, levelIndex);
  }
}
