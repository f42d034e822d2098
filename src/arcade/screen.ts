import type { GameDefinition, Mode, Question } from "engine/game";
import type { Surface } from "engine/surface";
import type { ListedGame } from "./cartridge-game";
import type { Result } from "./result";
import type { Session } from "./session";

/** One of the arcade's screens. */
export interface Screen {
  /** As replays report it. */
  readonly name: string;
  /** Plays one tick. */
  step(): void;
  /** Draws the whole screen, and changes nothing. */
  draw(surface: Surface): void;
  /** Whether something that is picked by touch lies at a point near the key bar. The default is false. */
  picksAt?(x: number, y: number): boolean;
}

/** Where a screen can send the player. The change happens at the end of the tick, or of the next if this one saved. */
export interface Routes {
  intro(): void;
  launcher(selected?: string): void;
  frontPage(game: GameDefinition): void;
  /** Loads the cartridge, and shows its front page. */
  openCartridge(): void;
  /** Shows the instructions. With `play`, SHOOT starts the game. */
  help(game: GameDefinition, back: () => void, play?: () => void): void;
  scores(games: readonly ListedGame[], back: () => void, mode?: Mode, place?: number): void;
  settings(index?: number): void;
  /** Asks a question. `name` is the screen's, as replays report it. */
  confirm(question: Question, onNo: () => void, onYes: () => void, name?: string): void;
  notice(title: string, text: string, next: () => void): void;
  /** Erases every score, and tells `next` whether that worked. */
  eraseScores(next: (isErased: boolean) => void): void;
  /** Starts a game afresh. If that would replace a saved game it asks first, and a no goes `back`. */
  offerNewGame(game: GameDefinition, mode: Mode, back: () => void, setUp?: readonly number[]): void;
  continueGame(game: GameDefinition): void;
  pause(session: Session, index?: number): void;
  resume(session: Session): void;
  /** Leaves a game in progress for good. If its entry is waiting for initials, it asks for them before `next`. */
  leave(session: Session, next: () => void): void;
  /** Leaves a finished game for its result. */
  finish(session: Session, result: Result): void;
  gameOver(result: Result): void;
}
