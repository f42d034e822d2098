import type { Picture } from "engine/picture";
import { Sprite } from "engine/sprite";
import type { Animation, Stage } from "engine/stage";

/** A sprite that runs through some pictures once, centred on a point, and then hides: a flash, a burst, some points. */
export class Flipbook extends Sprite implements Animation {
  private ticksLeft = 0;
  private page = 0;
  private centreX = 0;
  private centreY = 0;
  private playing: readonly Picture[];

  /** Makes it, hidden. The pictures may differ in size. The stage steps it with the game. */
  constructor(
    stage: Stage,
    private readonly pictures: readonly Picture[],
    private readonly ticksPerPicture: number,
  ) {
    super(stage, pictures[0], 0, 0);
    this.playing = pictures;
    this.show(false);
    stage.animate(this);
  }

  /** Starts from the first of its own pictures, or of others from the same sheet. */
  play(centreX: number, centreY: number, pictures: readonly Picture[] = this.pictures): void {
    this.centreX = centreX;
    this.centreY = centreY;
    this.playing = pictures;
    this.page = 0;
    this.ticksLeft = this.ticksPerPicture;
    this.show(true).hold(pictures[0]);
  }

  /** Shows any picture in place of the current one, for the rest of its time. */
  hold(picture: Picture): void {
    this.setPicture(picture);
    this.centreOn(this.centreX, this.centreY);
  }

  step(): void {
    if (--this.ticksLeft > 0) return;
    this.ticksLeft = this.ticksPerPicture;
    if (++this.page < this.playing.length) this.hold(this.playing[this.page]);
    else this.show(false);
  }
}

/** Some flipbooks of one kind, for effects that overlap in time. When all are busy, the oldest starts again. */
export class FlipbookPool {
  private readonly flipbooks: Flipbook[];
  private next = 0;

  /** Makes `count` of them, hidden. */
  constructor(stage: Stage, count: number, pictures: readonly Picture[], ticksPerPicture: number) {
    this.flipbooks = Array.from({ length: count }, () => new Flipbook(stage, pictures, ticksPerPicture));
  }

  /** Starts the next one, and returns it. */
  play(centreX: number, centreY: number, pictures?: readonly Picture[]): Flipbook {
    const flipbook = this.flipbooks[this.next];
    this.next = (this.next + 1) % this.flipbooks.length;
    flipbook.play(centreX, centreY, pictures);
    return flipbook;
  }
}
