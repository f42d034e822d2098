import { type GameDefinition, type Mode, UnusableSave } from "engine/game";
import type { Result } from "./result";
import type { Routes, Screen } from "./screen";
import { ConfirmEraseScreen } from "./screens/confirm-erase";
import { FrontPageScreen } from "./screens/front-page";
import { GameOverScreen } from "./screens/game-over";
import { HelpScreen } from "./screens/help";
import { InitialsScreen } from "./screens/initials";
import { IntroScreen } from "./screens/intro";
import { LauncherScreen } from "./screens/launcher";
import { NoticeScreen } from "./screens/notice";
import { PauseScreen } from "./screens/pause";
import { ScoresScreen } from "./screens/scores";
import { SettingsScreen } from "./screens/settings";
import { explainUnusableSave, Session } from "./session";
import type { Shell } from "./shell";

/** Builds a screen. It returns nothing if it has sent the player elsewhere instead. */
export type Build = () => Screen | undefined;

/**
 * Turns a wish to change screens into a way to build the next one. Building waits for the end of the
 * tick, when nothing refers to the old screen, so that two games are never in the heap together.
 */
export class Router implements Routes {
  /** The screen to build next. */
  next: Build | undefined = undefined;
  /** The game being played or paused. */
  session: Session | undefined = undefined;
  /** The latest finished game, until another starts. */
  result: Result | undefined = undefined;

  /** Routes between the screens of a shell. */
  constructor(private readonly shell: Shell) {}

  /** Plays the opening animation. */
  intro(): void {
    this.leaveGame(() => new IntroScreen(this.shell, this));
  }

  /** Lists the games. */
  launcher(selected?: string): void {
    this.leaveGame(() => new LauncherScreen(this.shell, this, selected));
  }

  /** Shows a game's front page. */
  frontPage(game: GameDefinition): void {
    this.leaveGame(() => new FrontPageScreen(this.shell, this, game));
  }

  /** Shows a game's instructions. */
  help(game: GameDefinition, back: () => void, play?: () => void): void {
    this.next = () => new HelpScreen(this.shell, game, back, play);
  }

  /** Shows score tables. */
  scores(games: readonly GameDefinition[], back: () => void, mode?: Mode, place?: number): void {
    this.next = () => new ScoresScreen(this.shell, games, back, mode, place);
  }

  /** Shows the settings. */
  settings(index = 0): void {
    this.next = () => new SettingsScreen(this.shell, this, index);
  }

  /** Asks before erasing the scores. */
  confirmErase(): void {
    this.next = () => new ConfirmEraseScreen(this.shell, this);
  }

  /** Tells the player something. */
  notice(title: string, text: string, next: () => void): void {
    this.next = () => new NoticeScreen(this.shell, title, text, next);
  }

  /** Starts a game afresh. */
  newGame(game: GameDefinition, mode: Mode, seed: number = this.shell.random.next()): void {
    this.remember(game);
    this.leaveGame(() => {
      this.shell.platform.onGameStart?.({ game: game.id, mode: mode.id, seed });
      return this.play(game, mode, seed, undefined);
    });
  }

  /** Carries on from a game's save, or says why not. The save is read now, so that the next frame only builds the game. */
  continueGame(game: GameDefinition, seed: number = this.shell.random.next()): void {
    const { progress, platform } = this.shell;
    const saved = progress.load(game);
    const hasFailedBefore = progress.failedToOpen(game);
    this.remember(game);
    this.leaveGame(() => {
      try {
        if (saved === undefined) throw new UnusableSave("There is no saved game.");
        if (hasFailedBefore) {
          throw new UnusableSave("The console stopped while it opened this save. It is kept, and you may try again.");
        }
        platform.onGameStart?.({ game: game.id, seed, continue: true });
        progress.markOpening(game);
        return this.play(game, saved.mode, seed, saved.bytes);
      } catch (error) {
        progress.clearOpening();
        const isExplained = error instanceof UnusableSave;
        explainUnusableSave(this, game, isExplained ? error.message : `The saved game could not be read (${error}).`);
        return undefined;
      }
    });
  }

  /** Opens the pause menu. */
  pause(session: Session, index = 0): void {
    this.next = () => new PauseScreen(this.shell, this, session, index);
  }

  /** Goes back to a paused game. */
  resume(session: Session): void {
    this.next = () => {
      session.resume();
      return session;
    };
  }

  /** Asks for the initials of a high score. */
  initials(result: Result): void {
    this.result = result;
    this.leaveGame(() => new InitialsScreen(this.shell, this, result));
  }

  /** Shows how a game ended. */
  gameOver(result: Result): void {
    const isFirstShowing = this.result !== result;
    this.result = result;
    this.leaveGame(() => new GameOverScreen(this.shell, this, result, isFirstShowing));
  }

  /** Goes to a screen from which there is no way back to the game in progress. */
  private leaveGame(build: Build): void {
    this.next = () => {
      this.session = undefined;
      this.shell.gameStage.clear();
      return build();
    };
  }

  /** Remembers a game as the one last played, for the launcher. */
  private remember(game: GameDefinition): void {
    const settings = this.shell.settings;
    if (settings.lastGame === game.id) return;
    settings.lastGame = game.id;
    settings.save();
  }

  /** Starts a session. */
  private play(game: GameDefinition, mode: Mode, seed: number, saved: Uint8Array | undefined): Session {
    this.result = undefined;
    this.session = new Session(this.shell, this, game, mode, seed, saved);
    return this.session;
  }
}
