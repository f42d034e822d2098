import type { GameDefinition, Mode } from "engine/game";
import { type ScoreCard, type ScoreEntry, TABLE_SIZE } from "./score-card";
import type { Scores } from "./scores";

/**
 * Keeps one game's line in its score table. The game may be ranked many times, as it is paused, decided and signed,
 * and it still has one entry. Each change starts from the stored card, which another browser tab may have added to.
 */
export class Scorekeeper {
  /** The game's entry as last ranked. It may have missed the table. */
  entry: ScoreEntry | undefined = undefined;
  /** Where that stands in the table, from 0, if it does. */
  place: number | undefined = undefined;
  /** Whether everything so far has reached the store. */
  isStored = true;
  /** The entry that this one pushed off the foot of the table, which comes back if this one leaves. */
  private displaced: ScoreEntry | undefined = undefined;
  private isOfSavedGame = false;

  /** Keeps score for a game in a mode. */
  constructor(
    private readonly scores: Scores,
    private readonly game: GameDefinition,
    private readonly mode: Mode,
  ) {}

  /** Takes over the entry that the saved game, now continued, had earned. */
  continueSavedGame(): void {
    this.isOfSavedGame = true;
    this.entry = this.scores.load(this.game).savedGameEntry;
  }

  /** Notes on the card that this game is about to become the saved one. */
  becomeSavedGame(): void {
    this.isOfSavedGame = true;
    this.change(() => {});
  }

  /** Stores a record, if it is the best so far. */
  keepRecord(record: number): void {
    if (record > (this.scores.records[this.game.id] ?? 0)) this.change(() => {}, record);
  }

  /** Stores whichever of some stars are the best so far. */
  keepStars(stars: readonly number[]): void {
    if (!this.scores.raiseStars(this.game, stars)) this.isStored = false;
  }

  /** Puts an entry in the table in place of this game's last, or with none takes that out. A record goes with it. */
  rank(entry: ScoreEntry | undefined, record = 0): void {
    this.change((card) => {
      const old = this.entry;
      const others = card.entries(this.mode);
      const oldPlace = others.findLastIndex((each) => each.score === old?.score && each.initials === old.initials);
      // An equal score keeps its place among the ties, and so only changes its initials.
      if (oldPlace >= 0) others.splice(oldPlace, 1);
      if (oldPlace >= 0 && this.displaced) others.push(this.displaced);
      if (entry) others.splice(oldPlace >= 0 && entry.score === old?.score ? oldPlace : others.length, 0, entry);
      const ranked = card.rank(this.mode, others);
      const place = entry ? ranked.indexOf(entry) : TABLE_SIZE;
      this.entry = entry;
      this.place = place < TABLE_SIZE ? place : undefined;
      this.displaced = place < TABLE_SIZE ? ranked[TABLE_SIZE] : undefined;
    }, record);
  }

  /** Changes the stored card in one write, so that a power cut leaves all of the change or none. */
  private change(edit: (card: ScoreCard) => void, record = 0): void {
    const card = this.scores.load(this.game);
    edit(card);
    if (record > card.record) card.record = record;
    if (this.isOfSavedGame) card.savedGameEntry = this.entry;
    this.isStored = this.scores.save(this.game, card);
  }
}
