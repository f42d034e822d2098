import type { Game, GameContext, PauseEntry } from "engine/game";
import { RANGE_BOTTOM } from "../field";
import { steersAt } from "../rifle-controls";
import { Booth } from "./booth";
import { StagePicker } from "./stage-picker";
import { STAGES } from "./stages";

/** Any stage that has been reached, as often as the player likes. It is never ranked, but its stars are kept. */
export class Practice implements Game {
  readonly outcome = undefined;
  readonly stars: number[];
  /** The stage being played, for Restart to go straight back to. */
  setUp: readonly number[] | undefined = undefined;
  screen: Booth | StagePicker;

  /** Offers the stages, or starts the one that is being restarted. */
  constructor(private readonly context: GameContext) {
    this.stars = STAGES.map((_, index) => context.stars[index] ?? 0);
    const chosen = context.setUp?.[0] ?? STAGES.length;
    this.screen = chosen < STAGES.length ? this.openBooth(chosen) : this.openPicker(0);
  }

  /** The points of the stage being played. */
  get score(): number {
    return this.screen instanceof Booth ? this.screen.turn.score : 0;
  }

  /** Whether the stages are on offer. */
  get isInMenu(): boolean {
    return this.screen instanceof StagePicker;
  }

  /** Plays one tick. */
  step(): void {
    const { screen } = this;
    if (screen instanceof StagePicker) {
      if (screen.step()) this.screen = this.openBooth(screen.index);
      return;
    }
    const { turn, ticket } = screen;
    const wasOver = turn.isOver;
    if (screen.step()) this.screen = this.openPicker(ticket.stageIndex);
    else if (turn.isOver && !wasOver) {
      this.stars[ticket.stageIndex] = Math.max(this.stars[ticket.stageIndex], turn.stars);
      this.context.standStill();
    }
  }

  /** Shows the stage, or the choice of stages. */
  draw(): void {
    this.screen.draw();
  }

  picksAt(x: number, y: number): boolean {
    return this.screen instanceof StagePicker ? y < RANGE_BOTTOM : this.screen.isPlaying && steersAt(x, y);
  }

  /** Offers a way out of a stage. */
  pauseEntries(): PauseEntry[] {
    const { screen } = this;
    if (screen instanceof StagePicker) return [];
    const run = (): void => {
      this.screen = this.openPicker(screen.ticket.stageIndex);
    };
    return [{ label: "Choose a stage", run }];
  }

  /** Sets out a stage, with new chances. */
  private openBooth(stageIndex: number): Booth {
    // The touch that chose the stage must not fire as it lifts.
    this.context.input.pointer.mute();
    this.setUp = [stageIndex];
    return new Booth(this.context, {
      stageIndex,
      seed: this.context.random.next(),
      scoreBefore: 0,
      startsAtOnce: stageIndex === 0,
    });
  }

  /** Offers the stages, in silence. */
  private openPicker(stageIndex: number): StagePicker {
    this.setUp = undefined;
    this.context.sound.setMusic(undefined);
    return new StagePicker(this.context, this.stars, stageIndex);
  }
}
