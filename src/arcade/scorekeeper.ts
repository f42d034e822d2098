import type { GameDefinition, Mode } from "engine/game";
import type { Identity } from "./identity";
import { isBetter, type ScoreCard, type ScoreEntry, TABLE_SIZE, UNSIGNED } from "./score-card";
import type { Scores } from "./scores";

/** What to store of a game in one write. */
export interface Ranked {
  /** Its score for the table. Undefined takes its entry out. */
  readonly score: number | undefined;
  readonly record?: number | undefined;
  /** An identity to note as ended. */
  readonly ended?: number | undefined;
}

/**
 * Keeps one game's line in its score table. The game may be ranked many times, as it is paused, decided and signed,
 * and it still has one entry, which carries its identity. Each change starts from the stored card.
 */
export class Scorekeeper {
  /** The game's entry as last ranked. It may have missed the table. */
  entry: ScoreEntry | undefined = undefined;
  /** Where that stands in the table, from 0, if it does. */
  place: number | undefined = undefined;
  /** Whether everything so far has reached the store. */
  isStored = true;
  /** Whether the entry has ever been better than it is, so that an older copy of it would beat it. */
  hasFallen = false;
  /** Whether the player has been asked for initials since the game was started or continued. */
  wasOffered = false;
  /** Whether the entry is in the table or among its spares. */
  private isKept = false;
  /** Whether the game has been ranked since it was started or continued. */
  private hasNews = false;

  /** Keeps score for a game in a mode. */
  constructor(
    private readonly scores: Scores,
    private readonly game: GameDefinition,
    readonly mode: Mode,
    private readonly identity: Identity,
  ) {}

  /** Whether the entry is in the table, and has not been offered for signing as it stands. */
  get wantsInitials(): boolean {
    return this.place !== undefined && (this.hasNews || this.entry?.initials === UNSIGNED);
  }

  /** Takes over the entry that a saved game, now continued, had earned. */
  findEntry(): void {
    this.noteEntry(this.scores.load(this.game).allEntries(this.mode));
  }

  /** Stores a record, if it is the best so far. */
  keepRecord(record: number | undefined): void {
    if (record === undefined || record <= (this.scores.records[this.game.id] ?? 0)) return;
    this.change(() => {}, record);
  }

  /** Stores whichever of some stars are the best so far. */
  keepStars(stars: readonly number[] | undefined): void {
    if (stars && !this.scores.raiseStars(this.game, stars)) this.isStored = false;
  }

  /** Stores a record, and notes any identity as ended. The entry stays as it is. */
  end(id: number | undefined, record?: number): void {
    this.change((card) => id === undefined || card.end(id), record);
  }

  /** Whether a score would be worse than the entry has been. */
  wouldFall(score: number | undefined): boolean {
    const old = this.entry?.score;
    return this.hasFallen || (old !== undefined && (score === undefined || isBetter(this.mode, old, score)));
  }

  /** Gives the game's entry a score, under whatever initials it has. */
  rank({ score, record = 0, ended }: Ranked): void {
    this.hasFallen = this.wouldFall(score);
    this.hasNews = true;
    this.change((card) => {
      const hadEntry = this.entry !== undefined;
      if (score !== undefined || hadEntry) this.putEntry(card, score);
      // Otherwise the card need not be written, and erasing the save is enough to end the game.
      const isListed = hadEntry || this.isKept || record > card.record || this.scores.retention.listsEveryEnding;
      if (ended !== undefined && isListed) card.end(ended);
    }, record);
  }

  /** Puts initials on the game's entry. With none, it stays unsigned. */
  sign(initials: string): void {
    this.wasOffered = true;
    this.change((card) => this.putEntry(card, this.entry?.score, initials === UNSIGNED ? "" : initials));
  }

  /** Replaces the game's entry on a card, or with no score takes it out. */
  private putEntry(card: ScoreCard, score: number | undefined, newInitials?: string): void {
    const id = this.identity.value;
    const entries = card.allEntries(this.mode);
    const oldPlace = entries.findIndex((entry) => entry.id === id);
    const old = oldPlace < 0 ? undefined : entries.splice(oldPlace, 1)[0];
    const initials = newInitials ?? (old ?? this.entry)?.initials ?? UNSIGNED;
    // An unchanged score keeps its place among its equals.
    if (score !== undefined)
      entries.splice(score === old?.score ? oldPlace : entries.length, 0, { id, initials, score });
    this.noteEntry(card.rank(this.mode, entries));
  }

  /** Finds the game's entry among a table's. */
  private noteEntry(entries: readonly ScoreEntry[]): void {
    const place = entries.findIndex((entry) => entry.id === this.identity.value);
    this.entry = place < 0 ? undefined : entries[place];
    this.place = place >= 0 && place < TABLE_SIZE ? place : undefined;
    this.isKept = place >= 0 && place < TABLE_SIZE + this.scores.retention.spareEntries;
  }

  /** Changes the stored card in one write, so that a power cut leaves all of the change or none. */
  private change(edit: (card: ScoreCard) => void, record = 0): void {
    const card = this.scores.load(this.game);
    edit(card);
    if (record > card.record) card.record = record;
    this.isStored = this.scores.save(this.game, card);
  }
}
