import type { GameDefinition } from "engine/game";
import type { Saves } from "engine/saves";
import { formatScore, ScoreCard } from "./score-card";

/** The name of a game's record of scores. */
function recordName(game: GameDefinition): string {
  return `${game.id}.`;
}

/** Every game's scores. Only the best of each stays in memory. */
export class Scores {
  /** Each game's best score, from the first of its modes that has one. */
  readonly best: Record<string, number | undefined> = {};
  /** The same, as the launcher writes it. */
  readonly bestText: Record<string, string | undefined> = {};
  /** Cards that the store would not take, so that scores still last until the power goes. */
  private readonly unsaved: Record<string, Uint8Array | undefined> = {};

  /** Reads the best score of every game. */
  constructor(
    private readonly saves: Saves,
    games: readonly GameDefinition[],
  ) {
    for (const game of games) this.noteBest(game, this.load(game));
  }

  /** Reads a game's card. */
  load(game: GameDefinition): ScoreCard {
    // A copy, because a card is edited in place and the store may have lent its own bytes.
    return new ScoreCard((this.unsaved[game.id] ?? this.saves.read(recordName(game)))?.slice());
  }

  /** Stores a game's card. */
  save(game: GameDefinition, card: ScoreCard): void {
    this.store(game, card.toBytes());
    this.noteBest(game, card);
  }

  /** Forgets a game's scores and its record. */
  erase(game: GameDefinition): void {
    this.store(game, new Uint8Array(0));
    this.noteBest(game, new ScoreCard());
  }

  /** Writes a payload, and holds on to it if that fails. */
  private store(game: GameDefinition, payload: Uint8Array): void {
    if (this.saves.write(recordName(game), payload)) delete this.unsaved[game.id];
    else this.unsaved[game.id] = payload;
  }

  /** Remembers the best score on a card. */
  private noteBest(game: GameDefinition, card: ScoreCard): void {
    delete this.best[game.id];
    delete this.bestText[game.id];
    for (const mode of game.modes) {
      const score = card.scoreAt(mode, 0);
      if (score === undefined) continue;
      this.best[game.id] = score;
      this.bestText[game.id] = formatScore(mode, score);
      return;
    }
  }
}
