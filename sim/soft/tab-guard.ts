import type { SaveGuard } from "arcade/bookkeeper";
import { lifeOf, type StoredGame } from "arcade/saved-game";
import type { Routes } from "arcade/screen";
import { explainUnusableSave, type Session } from "arcade/session";
import type { Shell } from "arcade/shell";
import { isSameBytes } from "engine/bytes";

/** Whether two saves, or the lack of them, are the same game at the same point. */
export function isSameSave(first: StoredGame | undefined, second: StoredGame | undefined): boolean {
  return (first && lifeOf(first)) === (second && lifeOf(second)) && isSameBytes(first?.bytes, second?.bytes);
}

/** What a host gives the arcade if it may share its store. */
export function guardSaves(session: Session, shell: Shell, routes: Routes): SaveGuard {
  return new TabGuard(session, shell, routes);
}

/** Keeps a game from storing over what another browser tab, or a file of saves, has stored since it began. */
class TabGuard implements SaveGuard {
  /** Another game's save that this one may replace: the player agreed, or started this one with it there. */
  private replaceable: StoredGame | undefined;
  /** Whether the player has chosen to keep another game's save. */
  private playsUnsaved = false;
  private isOvertaken = false;

  /** Starts to guard a game that has just begun. */
  constructor(
    private readonly session: Session,
    private readonly shell: Shell,
    private readonly routes: Routes,
  ) {
    this.replaceable = this.storedGame();
  }

  mayStore(): boolean {
    const { lastSaved } = this.session.bookkeeper;
    this.isOvertaken ||= lastSaved !== undefined && this.hasGoneOn(lastSaved);
    if (!this.isOvertaken) return true;
    const reason = "Another tab, or the saves that you loaded, went on with this game or ended it.";
    explainUnusableSave(this.routes, this.session.definition, reason);
    return false;
  }

  maySave(): boolean {
    if (this.playsUnsaved) return false;
    const stored = this.storedGame();
    const known = [undefined, this.replaceable, this.session.bookkeeper.lastSaved];
    if (known.some((each) => isSameSave(stored, each))) return true;
    this.askAbout(stored);
    return false;
  }

  /** Whether the game has moved, ended or been given up somewhere else since it was saved here. */
  private hasGoneOn(lastSaved: StoredGame): boolean {
    const stored = this.storedGame();
    if (stored?.id === lastSaved.id) return !isSameSave(stored, lastSaved);
    if (stored === undefined && !this.playsUnsaved) return true;
    return this.peek(() => this.shell.scores.load(this.session.definition).ended.includes(lifeOf(lastSaved)));
  }

  /** Asks whether this game is to replace another's save. */
  private askAbout(rival: StoredGame | undefined): void {
    const { session, routes } = this;
    const question = {
      title: "Two games",
      text: `Another game of ${session.definition.title} has been saved meanwhile, and there is room for only one.`,
      no: "Keep that, and play unsaved",
      yes: "Save this game instead",
    };
    const keep = (): void => {
      routes.resume(session);
      this.playsUnsaved = true;
    };
    const replace = (): void => {
      routes.resume(session);
      this.replaceable = rival;
      session.bookkeeper.autosave?.restart();
    };
    routes.confirm(question, keep, replace);
  }

  /** The saved game as it is stored now. */
  private storedGame(): StoredGame | undefined {
    return this.peek(() => this.shell.savedGames.load(this.session.definition));
  }

  /** Reads the saves unnoticed. The arcade gives a read a tick of its own, and the device makes none of these. */
  private peek<T>(read: () => T): T {
    const { saves } = this.shell;
    const { wasUsed } = saves;
    const found = read();
    saves.wasUsed = wasUsed;
    return found;
  }
}
