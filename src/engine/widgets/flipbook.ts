import { divide } from "engine/maths";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import type { Surface } from "engine/surface";

/** A short animation that plays once, centred on a point: a flash, a burst, some points. The view draws it. */
export class Flipbook {
  /** The stage's tick at which the animation is over. */
  private endTick = 0;
  private startTick = 0;
  private centreX = 0;
  private centreY = 0;
  private playing: Picture | readonly Picture[];

  /** Makes one that is not playing. It keeps time by the stage, so it needs no steps. The pictures may differ in size. */
  constructor(
    private readonly stage: Stage,
    private readonly pictures: Picture | readonly Picture[],
    private readonly ticksPerPicture: number,
  ) {
    this.playing = pictures;
  }

  /** Whether it is playing. */
  get visible(): boolean {
    return this.stage.ticks < this.endTick;
  }

  /** Starts from the first of its own pictures, or of others. */
  play(centreX: number, centreY: number, pictures: Picture | readonly Picture[] = this.pictures): void {
    this.centreX = centreX;
    this.centreY = centreY;
    this.playing = pictures;
    this.startTick = this.stage.ticks;
    this.endTick = this.startTick + this.ticksPerPicture * ("sheet" in pictures ? 1 : pictures.length);
  }

  /** Ends it early. */
  stop(): void {
    this.endTick = 0;
  }

  /** Draws the picture that it has come to, if it is playing. */
  draw(surface: Surface): void {
    const { ticks } = this.stage;
    if (ticks >= this.endTick) return;
    const { playing } = this;
    const picture = "sheet" in playing ? playing : playing[divide(ticks - this.startTick, this.ticksPerPicture)];
    surface.picture(picture, this.centreX - (picture.width >> 1), this.centreY - (picture.height >> 1));
  }
}

/** Some flipbooks of one kind, for effects that overlap in time. When all are busy, the oldest starts again. */
export class FlipbookPool {
  private readonly flipbooks: Flipbook[];
  private next = 0;

  /** Puts `count` of them on the stage, which draws them. */
  constructor(stage: Stage, count: number, pictures: readonly Picture[], ticksPerPicture: number) {
    this.flipbooks = Array.from({ length: count }, () => new Flipbook(stage, pictures, ticksPerPicture));
    for (const flipbook of this.flipbooks) stage.add(flipbook);
  }

  /** Starts the next one. */
  play(centreX: number, centreY: number, pictures?: Picture | readonly Picture[]): void {
    this.flipbooks[this.next].play(centreX, centreY, pictures);
    this.next = (this.next + 1) % this.flipbooks.length;
  }
}
