import type { Game, GameContext, GameDefinition, Mode, Outcome, Question } from "engine/game";
import { type Input, PAUSE_HOLD_TICKS } from "engine/input";
import { Random } from "engine/random";
import type { Tune } from "engine/sound";
import type { Stage } from "engine/stage";
import type { Surface } from "engine/surface";
import { printable } from "engine/text";
import { Bookkeeper } from "./bookkeeper";
import { Identity } from "./identity";
import type { GameStart } from "./platform";
import type { SavedGame } from "./saved-games";
import { Scorekeeper } from "./scorekeeper";
import type { Routes, Screen } from "./screen";
import type { Shell } from "./shell";

/** One game from its start to its end: the play screen, and the one place that decides when it is stored. */
export class Session implements Screen {
  readonly game: Game;
  private readonly input: Input;
  private readonly stage: Stage;
  /** What the game said during this tick, for the end of it. */
  private decision: Outcome | undefined = undefined;
  private isStill = false;
  private isGoingOn = false;
  private readonly identity: Identity;
  readonly bookkeeper: Bookkeeper;
  readonly name = "play";
  readonly scorekeeper: Scorekeeper;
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
    saved?: SavedGame,
  ) {
    this.input = shell.input;
    this.stage = shell.gameStage;
    this.oldRecord = shell.scores.records[definition.id] ?? 0;
    this.identity = new Identity(start.seed, isStoredIdentity(shell, definition, mode), saved?.id);
    this.scorekeeper = new Scorekeeper(shell.scores, definition, mode, this.identity);
    shell.keys.setLabels(this.keys);
    this.game = definition.start(this.makeContext(start, saved?.bytes));
    this.bookkeeper = new Bookkeeper(shell, definition, mode, this.game, this.identity, this.scorekeeper, saved);
    this.bookkeeper.guard = shell.platform.guardSaves?.(this, shell, routes);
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
    this.identity.step(Number(this.input.anyPressed));
    this.stage.step();
    if (game.outcome) this.finish(game.outcome);
    else if (this.decision || this.isStill) this.standStill();
    else this.bookkeeper.autosave?.step(1);
  }

  draw(surface: Surface): void {
    this.game.draw(surface);
  }

  picksAt(x: number, y: number): boolean {
    return this.game.picksAt?.(x, y) ?? this.definition.pace === "turns";
  }

  /** Tells a turn-based game of the ticks that a long frame dropped. */
  skip(ticks: number): void {
    this.game.skip?.(ticks);
    this.bookkeeper.autosave?.step(ticks);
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
    this.isStill = false;
    if (this.decision) this.storeResult(this.decision);
    if (this.isGoingOn) this.bookkeeper.goOnUnranked();
    this.bookkeeper.storeProgress();
  }

  /** Leaves for the game's front page. */
  quit(): void {
    const { routes, definition } = this;
    routes.leave(this, () => routes.frontPage(definition));
    this.standStill();
    this.bookkeeper.close();
  }

  /** Starts again in a mode, if the player agrees to lose any saved game. A result is signed first. */
  restart(mode: Mode): void {
    const { routes, definition } = this;
    const { setUp } = this.game;
    this.standStill();
    this.bookkeeper.close();
    if (this.bookkeeper.isDecided && this.scorekeeper.wantsInitials) {
      routes.leave(this, () => routes.offerNewGame(definition, mode, () => routes.frontPage(definition), setUp));
    } else routes.offerNewGame(definition, mode, () => routes.resume(this), setUp);
  }

  /** Stores a result. Returns false if the game may store nothing more. */
  private storeResult(outcome: Outcome): boolean {
    this.decision = undefined;
    return this.bookkeeper.storeResult(outcome);
  }

  /** Leaves a finished game for its result. */
  private finish(outcome: Outcome): void {
    if (!this.storeResult(outcome)) return;
    const { definition, mode, game, scorekeeper } = this;
    const isNewRecord = game.record === undefined ? undefined : game.record > this.oldRecord;
    this.routes.finish(this, { game: definition, mode, outcome, setUp: game.setUp, scorekeeper, isNewRecord });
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
      file: (name) => shell.platform.file(name),
      decide: (outcome) => {
        this.decision = outcome;
      },
      goOnUnranked: () => {
        this.isGoingOn = this.isStill = true;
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
      this.bookkeeper.autosave?.finishOpening();
      explainUnusableSave(this.routes, this.definition, reason);
    }
  }
}

/** Makes a test of whether a game's files have an identity already. It holds nothing of the game, which it outlives. */
function isStoredIdentity({ scores, savedGames }: Shell, game: GameDefinition, mode: Mode): (id: number) => boolean {
  return (id) => {
    const card = scores.load(game);
    const hasEntry = card.allEntries(mode).some((entry) => entry.id === id);
    return hasEntry || card.ended.includes(id) || savedGames.load(game)?.id === id;
  };
}

/** Says why a saved game cannot go on, and then shows the game's front page. */
export function explainUnusableSave(routes: Routes, game: GameDefinition, reason: string): void {
  routes.notice("Cannot continue", reason, () => routes.frontPage(game));
}
