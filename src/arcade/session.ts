import { TICKS_PER_SECOND } from "engine/clock";
import type { Game, GameContext, GameDefinition, Mode, Outcome } from "engine/game";
import { type Input, PAUSE_HOLD_TICKS } from "engine/input";
import { Random } from "engine/random";
import type { Tune } from "engine/sound";
import { printable } from "engine/text";
import type { Routes, Screen } from "./screen";
import type { Shell } from "./shell";

/** A move is saved this long after it is made, so that a run of quick moves wears the flash once. */
const AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND;

/** A continued game counts as safely opened once it has run this long. */
const OPENING_TICKS = 3 * TICKS_PER_SECOND;

/** One game from its start to its end: the play screen, with the saving and scoring around it. */
export class Session implements Screen {
  readonly game: Game;
  private readonly input: Input;
  private readonly canBeSaved: boolean;
  readonly name = "play";
  private savedRevision: number | undefined;
  private unsavedTicks = 0;
  private openingTicksLeft: number;
  /** Whether the stored game in progress is this one. */
  private ownsSave: boolean;
  /** Changed in place, because some games relabel a key with every shot. */
  private readonly keys: [string, string, string, string] = ["", "", "", ""];
  private music: Tune | undefined = undefined;

  /** Starts a game, new or from a save. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
    readonly definition: GameDefinition,
    readonly mode: Mode,
    seed: number,
    saved?: Uint8Array,
  ) {
    this.input = shell.input;
    this.canBeSaved = definition.saveBytes !== undefined;
    this.ownsSave = saved !== undefined;
    this.openingTicksLeft = saved === undefined ? 0 : OPENING_TICKS;
    shell.keys.setLabels(this.keys);
    this.game = definition.start(this.makeContext(seed, saved));
    this.savedRevision = this.game.revision;
  }

  /** Plays one tick, unless GO has been held long enough to pause. */
  step(): void {
    const go = this.input.go;
    if (go.down && go.heldTicks >= PAUSE_HOLD_TICKS) {
      this.pause();
      return;
    }
    const game = this.game;
    game.step();
    if (game.outcome) this.finish(game.outcome);
    else if (this.canBeSaved) this.autosave();
  }

  /** Saves, and opens the pause menu. */
  pause(): void {
    this.saveProgress();
    this.routes.pause(this);
  }

  /** Puts back the labels and the music after another screen. */
  resume(): void {
    this.shell.keys.setLabels(this.keys);
    this.shell.sound.setMusic(this.music);
  }

  /** Keeps what is worth keeping of a game that is being left unfinished. */
  abandon(): void {
    this.saveProgress();
    if (this.game.record === undefined) return;
    const card = this.shell.scores.load(this.definition);
    if (this.game.record <= card.record) return;
    card.record = this.game.record;
    this.shell.scores.save(this.definition, card);
  }

  /** Stores the game in progress, if it has changed. */
  saveProgress(): void {
    this.finishOpening();
    this.unsavedTicks = 0;
    if (this.game.revision === this.savedRevision) return;
    this.savedRevision = this.game.revision;
    const bytes = this.game.save?.();
    if (bytes === undefined) return;
    this.shell.progress.save(this.definition, this.mode, bytes);
    this.ownsSave = true;
  }

  /** Saves a little after a move. */
  private autosave(): void {
    if (this.openingTicksLeft === 1) this.finishOpening();
    else if (this.openingTicksLeft > 0) this.openingTicksLeft--;
    if (this.game.revision !== this.savedRevision && ++this.unsavedTicks >= AUTOSAVE_TICKS) this.saveProgress();
  }

  /** Notes that the save opened without harm. */
  private finishOpening(): void {
    if (this.openingTicksLeft === 0) return;
    this.openingTicksLeft = 0;
    this.shell.progress.clearOpening();
  }

  /** Scores a finished game. The score is stored at once under the last initials, so that a power cut cannot lose it. */
  private finish(outcome: Outcome): void {
    const { shell, definition, mode, game } = this;
    this.finishOpening();
    const card = shell.scores.load(definition);
    const isNewRecord = (game.record ?? 0) > card.record;
    if (isNewRecord) card.record = game.record ?? 0;
    const score = outcome.rankedScore;
    const isRanked = score !== undefined && mode.ranking !== undefined && (score > 0 || mode.ranking.best === "lowest");
    const place = isRanked ? card.add(mode, { initials: shell.settings.initials, score }) : undefined;
    if (isNewRecord || place !== undefined) shell.scores.save(definition, card);
    if (this.ownsSave) shell.progress.erase(definition);
    const result = { game: definition, mode, outcome, score: game.score, place, isNewRecord };
    if (place === undefined) this.routes.gameOver(result);
    else this.routes.initials(result);
  }

  /** Builds what the game may use. */
  private makeContext(seed: number, saved: Uint8Array | undefined): GameContext {
    const { shell, routes, definition } = this;
    return {
      stage: shell.gameStage,
      input: shell.input,
      sound: {
        play: (effect) => shell.sound.play(effect),
        setMusic: (music) => {
          this.music = music;
          shell.sound.setMusic(music);
        },
      },
      random: new Random(seed),
      mode: this.mode.id,
      saved,
      record: definition.recordName === undefined ? 0 : shell.scores.load(definition).record,
      author: printable(shell.platform.credits.author),
      setKeys: (left, shoot, right, go) => {
        const keys = this.keys;
        if (left === keys[0] && shoot === keys[1] && right === keys[2] && go === keys[3]) return;
        keys[0] = left;
        keys[1] = shoot;
        keys[2] = right;
        keys[3] = go;
        shell.keys.setLabels(keys);
      },
      file: (name) => shell.platform.assets.file(name),
      restart: (id) => {
        this.abandon();
        routes.newGame(definition, definition.modes.find((mode) => mode.id === id) ?? this.mode);
      },
      leave: (reason) => this.leave(reason),
    };
  }

  /** Goes back to the front page at the game's wish. */
  private leave(reason: string | undefined): void {
    if (reason === undefined) {
      this.abandon();
      this.routes.frontPage(this.definition);
    } else {
      this.finishOpening();
      explainUnusableSave(this.routes, this.definition, reason);
    }
  }
}

/** Says why a saved game cannot go on, and then shows the game's front page. */
export function explainUnusableSave(routes: Routes, game: GameDefinition, reason: string): void {
  routes.notice("Cannot continue", reason, () => routes.frontPage(game));
}
