import { formatScore } from "arcade/score-card";
import type { Routes } from "arcade/screen";
import type { Session } from "arcade/session";
import type { Shell } from "arcade/shell";
import { Colour } from "engine/palette";
import { fit } from "engine/text";
import { type Choice, MenuScreen } from "./menu-screen";
import { dressPage, hangPicture, MARGIN } from "./page";

const CAPTION_X = MARGIN + 60;
const CAPTION_WIDTH = 132;

/** The pause menu, with the game's own entries after Restart. */
export class PauseScreen extends MenuScreen {
  readonly name = "pause";

  /** Shows the menu. */
  constructor(
    shell: Shell,
    private readonly routes: Routes,
    private readonly session: Session,
    index: number,
  ) {
    super(shell, { x: 142, y: 36, width: 170, rows: 9, rowHeight: 19 });
    const { stage } = shell;
    const { definition, mode } = session;
    dressPage(stage, "Paused");
    hangPicture(stage, definition.cover, MARGIN, 46);
    stage.label(definition.title, CAPTION_X, 134, { colour: Colour.yellow, align: "centre" });
    if (definition.modes.length > 1) {
      stage.label(fit(stage, mode.name, CAPTION_WIDTH), CAPTION_X, 150, { colour: Colour.silver, align: "centre" });
    }
    const { entry, place, isStored } = session.scorekeeper;
    if (!isStored) stage.label("Not saved!", CAPTION_X, 174, { colour: Colour.pink, align: "centre" });
    else if (entry && place !== undefined) {
      stage.label(`${formatScore(mode, entry.score)} so far`, CAPTION_X, 174, { colour: Colour.sky, align: "centre" });
      stage.label(`holds place ${place + 1}`, CAPTION_X, 188, { colour: Colour.sky, align: "centre" });
    }
    shell.keys.setLabels(["Up", "Choose", "Down", "Resume"]);
    this.offer(this.listChoices(), index);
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
