import { formatScore } from "arcade/score-card";
import type { Routes } from "arcade/screen";
import type { Session } from "arcade/session";
import type { Shell } from "arcade/shell";
import { Colour } from "engine/palette";
import type { NumberStyle, Surface } from "engine/surface";
import { fit } from "engine/text";
import { type Choice, MenuScreen } from "./menu-screen";
import { CENTRED, drawFramed, MARGIN } from "./page";

const CAPTION_X = MARGIN + 60;
const CAPTION_WIDTH = 132;

const PLACE: NumberStyle = Object.freeze({ colour: Colour.sky, align: "centre", prefix: "holds place " });

/** The pause menu, with the game's own entries after Restart. */
export class PauseScreen extends MenuScreen {
  readonly name = "pause";
  /** The mode's name, if the game has several, and the score that the table holds for this game, if any. */
  private readonly modeName: string;
  private readonly rankedScore: string;

  /** Shows the menu. */
  constructor(
    shell: Shell,
    private readonly routes: Routes,
    private readonly session: Session,
    index: number,
  ) {
    super(shell, "Paused", { x: 142, y: 36, width: 170, rows: 9, rowHeight: 19 });
    const { definition, mode, scorekeeper, bookkeeper } = session;
    this.modeName = definition.modes.length > 1 ? fit(shell.stage, mode.name, CAPTION_WIDTH) : "";
    const score = scorekeeper.entry && formatScore(mode, scorekeeper.entry.score);
    this.rankedScore = score ? (bookkeeper.isDecided ? score : `${score} so far`) : "";
    shell.keys.setLabels(["Up", "Choose", "Down", "Resume"]);
    this.offer(this.listChoices(), index);
  }

  override draw(surface: Surface): void {
    const { definition, scorekeeper } = this.session;
    super.draw(surface);
    drawFramed(surface, definition.cover, MARGIN, 46);
    surface.text(definition.title, CAPTION_X, 134, CENTRED, Colour.yellow);
    surface.text(this.modeName, CAPTION_X, 150, CENTRED, Colour.silver);
    if (!scorekeeper.isStored) surface.text("Not saved!", CAPTION_X, 174, CENTRED, Colour.pink);
    else if (this.rankedScore && scorekeeper.place !== undefined) {
      surface.text(this.rankedScore, CAPTION_X, 174, CENTRED, Colour.sky);
      surface.number(scorekeeper.place + 1, CAPTION_X, 188, PLACE);
    }
  }

  /** Resumes the game. */
  protected goBack(): void {
    this.routes.resume(this.session);
  }

  /** The menu as it stands now. */
  private listChoices(): Choice[] {
    const { routes, session } = this;
    const { definition, mode } = session;
    const own = (session.game.pauseEntries?.() ?? []).map(
      (entry): Choice => ({
        label: entry.label,
        run: () => {
          // First, so that an entry which restarts or leaves has the last word.
          routes.resume(session);
          session.obey(() => entry.run());
        },
      }),
    );
    const restart = (): void => session.restart(mode);
    const help = (): void => {
      const index = this.index;
      routes.help(definition, () => routes.pause(session, index));
    };
    return [
      { label: "Resume", run: () => this.goBack() },
      { label: "Restart", run: restart },
      ...own,
      { label: "Instructions", run: help },
      { label: `Sound: ${this.shell.settings.sound ? "on" : "off"}`, run: () => this.toggleSound() },
      { label: "Quit", run: () => session.quit() },
    ];
  }

  /** Turns all sound on or off. */
  private toggleSound(): void {
    this.shell.changeSettings({ sound: !this.shell.settings.sound });
    this.offer(this.listChoices());
  }
}
