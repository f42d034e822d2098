import { inspect, isDeepStrictEqual } from "node:util";
import { TICKS_PER_SECOND } from "engine/clock";
import type { Game, GameDefinition, Mode, Outcome } from "engine/game";
import type { Handheld } from "sim/headless/handheld";
import { fingerprintOf, handheldFor, namingTheTick, playOnNode, playThrough } from "sim/headless/play-replay";
import { runFramesWhile, withinTimeLimit } from "sim/headless/time-limit";
import { withinWorkLimit } from "sim/soft/probes";
import type { Replay } from "sim/soft/replay";
import { UserError } from "tools/system/user-error";
import type { AddedGame } from "./added-game";
import { RandomPlayer, type Tempo } from "./check-player";
import { findRecordings } from "./check-recordings";
import { SaveCheck } from "./check-saves";
import { SlownessAlarm } from "./check-speed";
import { keyFaults, outcomeFaults } from "./check-texts";
import type { Lineup } from "./lineup";

/** Each mode is played once at each of these: with everything at once, mostly with held buttons, and mostly by touch. */
const TEMPOS: readonly Tempo[] = [
  [3, 12],
  [12, 600],
  [60, 4],
];

const SHORT_TICKS = 60 * TICKS_PER_SECOND;

/** A game that outlasts a minute is played again for this long, which shows whether its heap keeps growing. */
export const LONG_TICKS = 5 * SHORT_TICKS;

/** How long a game plays on after one of its entries in the pause menu. */
const TICKS_AFTER_ENTRY = 30;

const TABLE_ADVICE =
  "is made while loading, and changes in play. On a board it lies in flash, which is read-only. " +
  "Make it a field of the game's class, and copy a table with [...table] in the constructor.";

/** One game that was played, for the later checks to play again. */
export interface Trial {
  /** What a message calls it. */
  readonly name: string;
  readonly replay: Replay;
  /** Whether it is the long game of its mode, which is played again only for the heap and the speed. */
  readonly isLong?: boolean;
}

/** What playing a game found. */
export interface Findings {
  readonly faults: string[];
  /** How each recording ended. */
  readonly notes: string[];
  readonly trials: Trial[];
  /** Whether the game can be continued, though no play gave a save to try. */
  readonly isContinueUntried: boolean;
}

/** Every variable's whole value, as text. */
function snapshot(variables: Record<string, unknown>): Map<string, string> {
  const all = { depth: null, maxArrayLength: null, maxStringLength: null };
  return new Map(Object.entries(variables).map(([name, value]) => [name, inspect(value, all)]));
}

/** What messages call the random games of a mode. */
function nameOfRandomPlay({ name }: Mode): string {
  return `random play of ${name}`;
}

/** Plays one game in many ways, and gathers what goes wrong. */
class PlayCheck {
  private readonly faults: string[] = [];
  private readonly notes: string[] = [];
  private readonly trials: Trial[] = [];
  private readonly labels = new Set<string>();
  private lastGame: Game | undefined;
  private lastOutcome: Outcome | undefined;
  private readonly definition: GameDefinition;
  private readonly variables: () => Record<string, unknown>;
  private readonly saves: SaveCheck;

  /** Loads the game afresh. */
  constructor(
    private readonly lineup: Lineup,
    private readonly game: AddedGame,
  ) {
    ({ definition: this.definition, variables: this.variables } = game.load());
    this.saves = new SaveCheck(lineup, this.definition);
  }

  /** Plays every mode at random, and then every recording. */
  run(isThorough: boolean): Findings {
    const before = snapshot(this.variables());
    let isWhole = true;
    for (const mode of this.definition.modes)
      isWhole = this.attempt("", () => this.playMode(mode, isThorough)) && isWhole;
    const { replays, faults } = findRecordings(this.game);
    this.faults.push(...faults);
    for (const [path, replay] of replays) this.attempt(`In ${path}, `, () => this.playRecording(path, replay));
    // A game that threw may never have got as far as its first save.
    if (isWhole) this.faults.push(...this.saves.faults());
    for (const [name, value] of snapshot(this.variables())) {
      if (value === before.get(name)) continue;
      const declared = this.game.bundle.script.search(new RegExp(`(?<=^var )${name.replaceAll("$", "\\$")}\\b`, "m"));
      this.faults.push(`${this.game.bundle.placeAt(declared)}: ${name} ${TABLE_ADVICE}`);
    }
    const { notes, trials, saves } = this;
    return { faults: [...new Set(this.faults)], notes, trials, isContinueUntried: saves.isUntried };
  }

  /** Does some playing. If the game throws, this notes the fault and returns false. */
  private attempt(preface: string, play: () => void): boolean {
    try {
      this.lineup.explaining(play);
      return true;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const advice = /read only|not extensible/.test(error.message) ? `. That table ${TABLE_ADVICE}` : "";
      this.faults.push(preface + error.message + advice);
      return false;
    }
  }

  /** Plays a mode at each tempo, and keeps the game that lasted longest. */
  private playMode(mode: Mode, isThorough: boolean): void {
    const name = nameOfRandomPlay(mode);
    const replays = TEMPOS.map((_, index) => this.playAtRandom(mode, index, SHORT_TICKS));
    const lengths = replays.map(({ ticks }) => Math.min(ticks, SHORT_TICKS));
    const longest = lengths.indexOf(Math.max(...lengths));
    this.keep({ name, replay: replays[longest] });
    if (!isThorough || lengths[longest] < SHORT_TICKS) return;
    this.trials.push({ name, replay: this.playAtRandom(mode, longest, LONG_TICKS), isLong: true });
  }

  /** Plays one game at the nth tempo, until it is over or has run for some ticks. */
  private playAtRandom(mode: Mode, index: number, ticks: number): Replay {
    const seed = index + 1;
    const handheld = this.switchOn({ game: this.definition.id, mode: mode.id, seed, ticks, events: [] });
    const player = new RandomPlayer(handheld, seed, TEMPOS[index]);
    const alarm = new SlownessAlarm();
    const isPlaying = (): boolean => handheld.tick < ticks && handheld.arcade.session !== undefined && !alarm.isRinging;
    const runFrame = (): void => {
      player.act();
      alarm.runFrame(handheld);
      this.watch(handheld);
    };
    namingTheTick(() => runFramesWhile(isPlaying, runFrame), handheld);
    const replay = handheld.recording();
    alarm.raise({ name: nameOfRandomPlay(mode), replay });
    this.finish(handheld);
    return replay;
  }

  /** Plays a recording, and notes how it ended. */
  private playRecording(path: string, replay: Replay): void {
    const handheld = this.switchOn(replay);
    playThrough(handheld, replay, () => this.watch(handheld));
    this.notes.push(`Played ${path}: ${this.describeEnd()}, with a score of ${handheld.arcade.status().score}.`);
    this.finish(handheld);
    this.keep({ name: path, replay });
  }

  /** How the last game ended. */
  private describeEnd(): string {
    if (this.lastOutcome === undefined) return "the game is not over";
    return this.lastOutcome.won ? "the game is won" : "the game is lost";
  }

  /** A handheld with this game alone, at the start of a replay. */
  private switchOn(replay: Replay): Handheld {
    const handheld = handheldFor(replay, { games: [this.definition], assets: this.lineup.assets });
    this.lastGame = handheld.arcade.session?.game;
    this.lastOutcome = undefined;
    return handheld;
  }

  /** Looks at a handheld after a frame. */
  private watch({ arcade, tick }: Handheld): void {
    const { session, shell } = arcade;
    // A game may be gone by the end of the frame that gave it its outcome.
    const outcome = this.lastGame?.outcome;
    this.lastGame = session?.game;
    if (session !== undefined && arcade.screen === session) {
      for (const label of shell.keys.labels) this.labels.add(label);
      this.saves.watch(session, tick);
    }
    if (outcome === undefined || outcome === this.lastOutcome) return;
    this.lastOutcome = outcome;
    this.faults.push(...outcomeFaults(shell.stage, outcome));
  }

  /** Pauses a game that is still on, which stores it, and then tries its own entries in the pause menu. */
  private finish(handheld: Handheld): void {
    const { arcade } = handheld;
    const { session } = arcade;
    const tryPausing = (): void => {
      handheld.apply([handheld.tick, "PAUSE"]);
      handheld.frame();
      if (session === undefined || handheld.screen !== "pause") return;
      handheld.calmDown().tap("GO");
      for (const entry of withinWorkLimit(() => session.game.pauseEntries?.()) ?? []) {
        if (arcade.screen !== session) return;
        withinWorkLimit(() => session.obey(() => entry.run()));
        handheld.run(TICKS_AFTER_ENTRY);
      }
    };
    namingTheTick(() => withinTimeLimit(tryPausing), handheld);
    this.faults.push(...keyFaults(arcade.shell.stage, [...this.labels]));
  }

  /** Keeps a trial, and sees that it always plays the same. Each play loads the game afresh. */
  private keep(trial: Trial): void {
    this.trials.push(trial);
    const [first, second, undrawn] = [false, false, true].map((blind) =>
      playOnNode(trial.replay, { games: [this.game.load().definition], assets: this.lineup.assets, blind }),
    );
    if (!isDeepStrictEqual(fingerprintOf(first), fingerprintOf(second))) {
      this.faults.push(
        "It is not deterministic: the same seed and presses gave two games. Use context.random for all chance.",
      );
    } else if (!isDeepStrictEqual(first.status, undrawn.status)) {
      this.faults.push(
        "It is not deterministic: draw() changes the game, and a slow frame skips draw(). Move the change to step().",
      );
    }
  }
}

/** Plays a game at random and from its recordings, saves and continues it, and says what went wrong. */
export function mashGame(lineup: Lineup, game: AddedGame, { isThorough = false } = {}): Findings {
  return new PlayCheck(lineup, game).run(isThorough);
}
