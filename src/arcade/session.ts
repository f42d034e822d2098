import type { Game, GameContext, GameDefinition, Mode, Outcome, Question } from "engine/game";
import { type Input, PAUSE_HOLD_TICKS } from "engine/input";
import { Random } from "engine/random";
import type { Tune } from "engine/sound";
import type { Stage } from "engine/stage";
import { printable } from "engine/text";
import { Autosave, type AutosaveListener } from "./autosave";
import type { GameStart } from "./platform";
import { isSavedMode } from "./saved-games";
import { Scorekeeper } from "./scorekeeper";
import type { Routes, Screen } from "./screen";
import type { Shell } from "./shell";

/** One game from its start to its end: the play screen, and the one place that decides when it is stored. */
export class Session implements Screen, AutosaveListener {
  readonly game: Game;
  private readonly input: Input;
  private readonly stage: Stage;
  /** What the game said during this tick, for the end of it. */
  private decision: Outcome | undefined = undefined;
  private isStill = false;
  private readonly autosave: Autosave | undefined;
  readonly name = "play";
  readonly scorekeeper: Scorekeeper;
  /** Whether leaving early ranks the score so far. Only a high score can be part of the way to a better one. */
  private ranksEarly: boolean;
  private readonly oldRecord: number;
  /** Changed in place, because some games relabel a key with every shot. */
  private readonly keys: [string, string, string, string] = ["", "", "", ""];
  private music: Tune | undefined = undefined;

  /** Starts a game, new or from a save. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
    readonly definition: GameDefinition,
    readonly mode: Mode,
    start: GameStart,
    saved?: Uint8Array,
  ) {
    this.input = shell.input;
    this.stage = shell.gameStage;
    this.oldRecord = shell.scores.records[definition.id] ?? 0;
    this.ranksEarly = definition.pace === "action" && mode.ranking?.best === "highest";
    this.scorekeeper = new Scorekeeper(shell.scores, definition, mode);
    if (saved) this.scorekeeper.continueSavedGame();
    shell.keys.setLabels(this.keys);
    this.game = definition.start(this.makeContext(start, saved));
    if (isSavedMode(definition, mode)) {
      this.autosave = new Autosave(shell.savedGames, definition, mode, this.game, saved, this);
    }
  }

  /** Whether time counts against the player, so that the game must not be left showing. */
  get isTimed(): boolean {
    return this.definition.pace === "action" || this.game.skip !== undefined;
  }

  /** Plays one tick, unless GO has been held long enough to pause. */
  step(): void {
    const { game } = this;
    if (this.input.pauseTicks >= PAUSE_HOLD_TICKS) {
      this.pause();
      return;
    }
    // An entry of the pause menu may have ended it already.
    if (!game.outcome) game.step();
    this.stage.step();
    if (game.outcome) this.finish(game.outcome);
    else if (this.decision || this.isStill) this.standStill();
    else this.autosave?.step(1);
  }

  picksAt(x: number, y: number): boolean {
    return this.game.picksAt?.(x, y) ?? this.definition.pace === "turns";
  }

  /** Tells a turn-based game of the ticks that a long frame dropped. */
  skip(ticks: number): void {
    this.game.skip?.(ticks);
    this.autosave?.step(ticks);
  }

  /** Opens the pause menu, and stores everything. */
  pause(): void {
    this.routes.pause(this);
    this.standStill();
  }

  /** Puts back the labels and the music after another screen. */
  resume(): void {
    this.shell.keys.setLabels(this.keys);
    this.shell.sound.setMusic(this.music);
  }

  /** Stores whatever has been earned: a result, the record and stars, the score so far, and the game in progress. */
  standStill(): void {
    const { game, scorekeeper } = this;
    this.isStill = false;
    if (this.decision) this.storeResult(this.decision);
    if (this.ranksEarly && game.score > (scorekeeper.entry?.score ?? 0)) this.rank(game.score);
    else if (game.record !== undefined) scorekeeper.keepRecord(game.record);
    if (game.stars) scorekeeper.keepStars(game.stars);
    this.autosave?.flush();
  }

  /** Leaves for the game's front page. */
  quit(): void {
    this.routes.frontPage(this.definition);
    this.standStill();
  }

  /** Starts again in a mode, if the player agrees to lose any saved game. */
  restart(mode: Mode): void {
    this.standStill();
    this.routes.offerNewGame(this.definition, mode, () => this.routes.resume(this), this.game.setUp);
  }

  /** Leaves the game if another tab has gone on with it. */
  noticeOtherTab(): void {
    this.autosave?.isOvertaken();
  }

  onFirstSave(): void {
    this.scorekeeper.becomeSavedGame();
  }

  onRivalSave(): void {
    const question = {
      title: "Two games",
      text: `Another tab has saved a game of ${this.definition.title}, and there is room for only one.`,
      no: "Keep that, and play unsaved",
      yes: "Save this game instead",
    };
    const answer = (shouldReplace: boolean) => (): void => {
      this.routes.resume(this);
      this.autosave?.settleRivalry(shouldReplace);
    };
    this.routes.confirm(question, answer(false), answer(true));
  }

  onOvertaken(): void {
    this.ranksEarly = false;
    this.decision = undefined;
    explainUnusableSave(this.routes, this.definition, "This game has gone on in another tab.");
  }

  /** Ranks a score under the last initials, so that a power cut before it is signed cannot lose it. */
  private rank(score: number | undefined): void {
    const entry = score === undefined ? undefined : { initials: this.shell.settings.initials, score };
    this.scorekeeper.rank(entry, this.game.record);
  }

  /** Stores a result, and then erases the saved game. Returns false instead if another tab has overtaken it. */
  private storeResult({ rankedScore: score }: Outcome): boolean {
    const { ranking } = this.mode;
    this.decision = undefined;
    if (this.autosave?.isOvertaken()) return false;
    const isRanked = score !== undefined && ranking !== undefined && (score > 0 || ranking.best === "lowest");
    this.ranksEarly &&= score !== undefined;
    // A loss has nothing to rank, so the erasing is what makes it final, and comes first.
    if (!isRanked) this.autosave?.end();
    this.rank(isRanked ? score : undefined);
    if (this.game.stars) this.scorekeeper.keepStars(this.game.stars);
    this.autosave?.end();
    return true;
  }

  /** Leaves a finished game for its result. */
  private finish(outcome: Outcome): void {
    if (!this.storeResult(outcome)) return;
    const { definition, mode, game, scorekeeper } = this;
    const isNewRecord = game.record === undefined ? undefined : game.record > this.oldRecord;
    const result = { game: definition, mode, outcome, setUp: game.setUp, scorekeeper, isNewRecord };
    if (scorekeeper.place === undefined) this.routes.gameOver(result);
    else this.routes.initials(result);
  }

  /** Builds what the game may use. */
  private makeContext({ seed, setUp }: GameStart, saved: Uint8Array | undefined): GameContext {
    const { shell, definition } = this;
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
      setUp,
      record: this.oldRecord,
      stars: shell.scores.loadStars(definition),
      author: printable(shell.platform.credits.author),
      setKeys: (left, shoot, right, go) => this.setKeys(left, shoot, right, go),
      file: (name) => shell.platform.assets.file(name),
      decide: (outcome) => {
        this.decision = outcome;
      },
      standStill: () => {
        this.isStill = true;
      },
      confirm: (question, onYes) => this.confirm(question, onYes),
      restart: (id) => this.restart(definition.modes.find((mode) => mode.id === id) ?? this.mode),
      leave: (reason) => this.leave(reason),
    };
  }

  /** Changes the key labels, if they differ. */
  private setKeys(left: string, shoot: string, right: string, go: string): void {
    const keys = this.keys;
    if (left === keys[0] && shoot === keys[1] && right === keys[2] && go === keys[3]) return;
    keys[0] = left;
    keys[1] = shoot;
    keys[2] = right;
    keys[3] = go;
    this.shell.keys.setLabels(keys);
  }

  /** Asks a question for the game, and then resumes it. */
  private confirm(question: Question, onYes: () => void): void {
    const resume = (): void => this.routes.resume(this);
    this.isStill = true;
    this.routes.confirm(question, resume, () => {
      // First, so that an answer which restarts or leaves has the last word.
      resume();
      this.obey(onYes);
    });
  }

  /** Runs something of the game's from another screen, and stores at once whatever that decides. */
  obey(order: () => void): void {
    order();
    if (this.game.outcome) this.finish(this.game.outcome);
    else if (this.decision) this.standStill();
  }

  /** Goes back to the front page at the game's wish. */
  private leave(reason: string | undefined): void {
    if (reason === undefined) this.quit();
    else {
      this.autosave?.finishOpening();
      explainUnusableSave(this.routes, this.definition, reason);
    }
  }
}

/** Says why a saved game cannot go on, and then shows the game's front page. */
export function explainUnusableSave(routes: Routes, game: GameDefinition, reason: string): void {
  routes.notice("Cannot continue", reason, () => routes.frontPage(game));
}
