import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { Surface } from "engine/surface";
import { CENTRE_X, drawPage } from "./page";

const BAR_WIDTH = 200;
const BAR_HEIGHT = 10;
const BAR_X = CENTRE_X - (BAR_WIDTH >> 1);
const BAR_Y = 112;

/** Erases the scores of one game a tick, because all of them at once would hold a board still for too long. */
export class ErasingScreen implements Screen {
  readonly name = "erasing";
  private erased = 0;
  private hasFailed = false;

  /** Starts erasing. `next` is told whether every score is gone. */
  constructor(
    private readonly shell: Shell,
    private readonly next: (isErased: boolean) => void,
  ) {
    shell.keys.setLabels(["", "", "", ""]);
  }

  /** Erases the next game's scores, or goes on when there are no more. */
  step(): void {
    const { scores } = this.shell;
    if (this.erased === scores.games.length) this.next(!this.hasFailed);
    else if (!scores.erase(scores.games[this.erased++])) this.hasFailed = true;
  }

  draw(surface: Surface): void {
    const filled = divide(BAR_WIDTH * (this.erased + 1), this.shell.scores.games.length + 1);
    drawPage(surface, "Erasing scores");
    drawPanel(surface, Colour.ink, Colour.tan, BAR_X - 2, BAR_Y - 2, BAR_WIDTH + 4, BAR_HEIGHT + 4);
    surface.box(Colour.yellow, BAR_X, BAR_Y, filled, BAR_HEIGHT);
  }
}
