import { type GameDefinition, type Mode, type Outcome, type Question, UnusableSave } from "engine/game";
import type { ListedGame } from "./cartridge-game";
import { Leftovers } from "./leftovers";
import type { GameStart } from "./platform";
import { NOT_STORED, type Result } from "./result";
import { describeSavedGame, isSavedMode, type SavedGame } from "./saved-games";
import type { Routes, Screen } from "./screen";
import { ConfirmScreen } from "./screens/confirm";
import { ErasingScreen } from "./screens/erasing";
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

const NO_ROOM =
  'The saves of games that are no longer installed take the room that this one needs. Choose "Erase removed games" in Settings.';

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
  /** The score of the latest game, once it has been left. */
  lastScore = 0;

  /** Routes between the screens of a shell. */
  constructor(private readonly shell: Shell) {}

  /** Plays the opening animation. */
  intro(): void {
    this.leaveGame(() => new IntroScreen(this.shell, this));
  }

  /** Lists the games. Every way out of a cartridge leads here, so this is where it is unloaded. */
  launcher(selected?: string): void {
    const { shell } = this;
    this.leaveGame(() => {
      if (shell.cartridge?.isLoaded) {
        this.result = undefined;
        shell.unloadCartridge();
      }
      const news = shell.cartridge?.takeNews();
      if (news === undefined) return new LauncherScreen(shell, this, selected);
      return new NoticeScreen(shell, "Cannot play cartridge", news, () => this.launcher(selected));
    });
  }

  /** Loads the cartridge and shows its front page, unless the saves of removed games have taken the room for its own. */
  openCartridge(): void {
    const { shell } = this;
    const { cartridge } = shell;
    if (cartridge === undefined) return;
    this.leaveGame(() => {
      const takenBytes = new Leftovers(shell.saves, shell.listedGames).storageBytes(shell.platform.store);
      if (takenBytes <= cartridge.spareStorageBytes) return new FrontPageScreen(shell, this, cartridge.load());
      return new NoticeScreen(shell, "No room for its saves", NO_ROOM, () => this.launcher(cartridge.listing?.id));
    });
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
  scores(games: readonly ListedGame[], back: () => void, mode?: Mode, place?: number): void {
    this.next = () => new ScoresScreen(this.shell, games, back, mode, place);
  }

  /** Shows the settings. */
  settings(index = 0): void {
    this.next = () => new SettingsScreen(this.shell, this, index);
  }

  /** Asks before something that cannot be undone. */
  confirm(question: Question, onNo: () => void, onYes: () => void, name = "confirm"): void {
    this.next = () => new ConfirmScreen(this.shell, name, question, onNo, onYes);
  }

  /** Tells the player something. */
  notice(title: string, text: string, next: () => void): void {
    this.next = () => new NoticeScreen(this.shell, title, text, next);
  }

  /** Shows the scores being erased. */
  eraseScores(next: (isErased: boolean) => void): void {
    this.next = () => new ErasingScreen(this.shell, next);
  }

  /** Starts a game afresh, after asking if that would replace a saved one. */
  offerNewGame(game: GameDefinition, mode: Mode, back: () => void, setUp?: readonly number[]): void {
    const { savedGames } = this.shell;
    const start = (): void => this.newGame(game, mode, this.shell.random.next(), setUp);
    const saved = isSavedMode(game, mode) ? savedGames.load(game) : undefined;
    if (saved === undefined) {
      start();
      return;
    }
    const text = `You have a saved game (${describeSavedGame(game, saved).join(", ")}). A new one takes its place for good.`;
    this.confirm(
      { title: "Start a new game?", text, no: "No, keep my game", yes: "Yes, start a new one" },
      back,
      () => {
        savedGames.erase(game.id);
        start();
      },
    );
  }

  /** Starts a game afresh. */
  newGame(game: GameDefinition, mode: Mode, seed: number, setUp?: readonly number[]): void {
    this.remember(game);
    this.leaveGame(() => this.play(game, mode, { game: game.id, mode: mode.id, seed, setUp }, undefined));
  }

  /** Carries on from a game's save, or says why not. The save is read now, so that the next frame only builds the game. */
  continueGame(game: GameDefinition, seed: number = this.shell.random.next()): void {
    const { savedGames } = this.shell;
    const saved = savedGames.load(game);
    const hasFailedBefore = savedGames.failedToOpen(game);
    this.remember(game);
    this.leaveGame(() => {
      try {
        if (saved === undefined) throw new UnusableSave("There is no saved game.");
        if (hasFailedBefore) {
          throw new UnusableSave("The console stopped while it opened this save. It is kept, and you may try again.");
        }
        return this.play(game, saved.mode, { game: game.id, seed, continue: true }, saved);
      } catch (error) {
        savedGames.clearOpening();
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

  /** Leaves a game early, by way of the initials if they are due. */
  leave(session: Session, next: () => void): void {
    this.signAnd(session, { headline: session.definition.title, picture: session.definition.cover }, next);
  }

  /** Leaves a finished game for its result, by way of the initials if they are due. */
  finish(session: Session, result: Result): void {
    this.result = result;
    this.signAnd(session, result.outcome, () =>
      this.leaveGame(() => new GameOverScreen(this.shell, this, result, !result.scorekeeper.wasOffered)),
    );
  }

  /** Shows again how a game ended. */
  gameOver(result: Result): void {
    this.leaveGame(() => new GameOverScreen(this.shell, this, result, false));
  }

  /** Drops a game, and asks for initials if its entry is waiting for them by the end of the tick. Then it goes on. */
  private signAnd({ scorekeeper }: Session, look: Pick<Outcome, "headline" | "picture">, next: () => void): void {
    this.leaveGame(() => {
      if (scorekeeper.wantsInitials) return new InitialsScreen(this.shell, scorekeeper, look, next);
      next();
      return undefined;
    });
  }

  /** Goes to a screen from which there is no way back to the game in progress. */
  private leaveGame(build: Build): void {
    this.next = () => {
      const isUnstored = this.session?.scorekeeper.isStored === false && this.result === undefined;
      this.lastScore = this.session?.game.score ?? this.lastScore;
      this.session = undefined;
      this.shell.gameStage.clear();
      if (!isUnstored) return build();
      // A finished game says this on its result screen, and one that was left early has none.
      this.notice("Score not saved", NOT_STORED, () => this.leaveGame(build));
      return undefined;
    };
  }

  /** Remembers a game as the one last played, for the launcher. */
  private remember(game: GameDefinition): void {
    if (this.shell.settings.lastGame !== game.id) this.shell.changeSettings({ lastGame: game.id });
  }

  /** Starts a session. */
  private play(game: GameDefinition, mode: Mode, start: GameStart, saved: SavedGame | undefined): Session {
    const { shell } = this;
    this.result = undefined;
    shell.platform.onGameStart?.(start);
    if (saved) shell.savedGames.markOpening(game);
    this.session = new Session(shell, this, game, mode, start, saved);
    return this.session;
  }
}
