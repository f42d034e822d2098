import { Arcade } from "arcade/arcade";
import { DEFAULT_CREDITS, type GameStart, type Platform } from "arcade/platform";
import { CATALOGUE } from "catalogue";
import { Clock } from "engine/clock";
import type { Game, GameDefinition } from "engine/game";
import { ALL_BUTTON_NAMES, type ButtonName, PAUSE_HOLD_TICKS, type PointerAction } from "engine/input";
import { MemoryStore } from "./memory-store";
import { withinWorkLimit } from "./probes";
import {
  CLOCK_START_MS,
  decodeAll,
  encodeAll,
  frameMs,
  type Replay,
  type ReplayEvent,
  sendEvent,
  startOf,
} from "./replay";
import type { SoftAssets } from "./soft-assets";
import { SoftDisplay } from "./soft-display";
import { guardSaves } from "./tab-guard";

/** How a handheld is set up. With no `game` it boots to the intro. */
export interface HandheldOptions extends Partial<GameStart> {
  readonly store?: MemoryStore;
  readonly files?: Readonly<Record<string, Uint8Array>>;
  readonly games?: readonly GameDefinition[];
  /** Parts to add or replace, such as a speaker. */
  readonly platform?: Partial<Platform>;
  /** Runs the rules alone and draws nothing, which is much faster for bots. */
  readonly blind?: boolean;
}

/** How a handheld stands at the start of a replay. */
export function optionsFor(replay: Replay): HandheldOptions {
  const store = new MemoryStore(new Map(Object.entries(decodeAll(replay.saves))));
  return { ...startOf(replay), seed: replay.seed, store, files: decodeAll(replay.files) };
}

/** The whole arcade on the software display, driven a frame at a time. It records all that it is told. */
export class SoftHandheld {
  readonly display: SoftDisplay;
  readonly store: MemoryStore;
  arcade: Arcade;
  /** Frames run so far. */
  tick = 0;
  private readonly events: ReplayEvent[] = [];
  private readonly firstSaves: Replay["saves"];
  private readonly held = new Set<string>();
  private bootTick = 0;
  private nowMs = CLOCK_START_MS;
  private clock = new Clock(CLOCK_START_MS);

  /** Switches on. */
  constructor(
    assets: SoftAssets,
    private readonly options: HandheldOptions,
  ) {
    const { game, mode, seed = 1, setUp } = options;
    this.display = new SoftDisplay(assets);
    this.store = options.store ?? new MemoryStore();
    this.firstSaves = encodeAll(this.store.keys);
    this.arcade = this.boot(game === undefined ? undefined : { game, mode, seed, setUp, continue: options.continue });
  }

  /** The name of the screen. */
  get screen(): string {
    return this.arcade.screen?.name ?? "";
  }

  /** The game being played or paused, which must be of the given class. */
  gameAs<T extends Game>(kind: abstract new (...parts: never[]) => T): T {
    const game = this.arcade.session?.game;
    if (!(game instanceof kind)) throw new Error(`no ${kind.name} is being played: the screen is ${this.screen}`);
    return game;
  }

  /** Makes an event happen now, whatever its tick says. */
  apply(event: ReplayEvent): void {
    this.events.push(event);
    withinWorkLimit(() => sendEvent(this.arcade, event));
    if (event[1] === "STALL") this.nowMs += event[2];
    else if (event[1] === "POWER") {
      this.held.clear();
      this.bootTick = this.tick;
      this.clock = new Clock(this.nowMs | 0);
      this.arcade = this.boot(undefined);
    } else if (event[2] === "down") this.held.add(event[1]);
    else this.held.delete(event[1]);
  }

  /** Runs one frame. */
  frame(): void {
    this.nowMs += frameMs(this.tick++ - this.bootTick);
    const ticks = this.clock.ticksDue(this.nowMs | 0);
    if (ticks === 0) return;
    withinWorkLimit(() => (this.options.blind ? this.arcade.advance(ticks) : this.arcade.runFrame(ticks)));
  }

  /** Runs some frames. */
  run(frames: number): this {
    for (let left = frames; left > 0; left--) this.frame();
    return this;
  }

  /** Runs until something holds. It throws if that takes more than `limit` frames. */
  runUntil(isDone: () => boolean, limit = 3600): this {
    for (let left = limit; !isDone(); left--) {
      if (left === 0) throw new Error(`still waiting after ${limit} frames, on the ${this.screen} screen`);
      this.frame();
    }
    return this;
  }

  /** Holds a button down or lets it go. It does nothing if the button is so already. */
  set(button: ButtonName, isDown: boolean): this {
    if (this.held.has(button) !== isDown) this.apply([this.tick, button, isDown ? "down" : "up"]);
    return this;
  }

  /** Holds a button for some frames, lets it go, and runs one frame more. */
  hold(button: ButtonName, frames: number): this {
    return this.set(button, true).run(frames).set(button, false).run(1);
  }

  /** Taps buttons in turn, two frames each. */
  tap(...buttons: ButtonName[]): this {
    for (const button of buttons) this.hold(button, 1);
    return this;
  }

  /** Lets go of every button and the pointer. */
  letGo(): this {
    for (const name of ALL_BUTTON_NAMES) this.set(name, false);
    return this.point("up", -1, -1);
  }

  /** Lets go of everything, and waits until presses count again. */
  calmDown(): this {
    for (const name of ALL_BUTTON_NAMES) this.set(name, false);
    return this.run(2).runUntil(() => this.arcade.input.calmTicksLeft === 0);
  }

  /** Answers yes to the question on the screen. */
  agree(): this {
    return this.calmDown().tap("RIGHT", "SHOOT");
  }

  /** Holds GO until the pause menu opens. */
  pause(): this {
    return this.hold("GO", PAUSE_HOLD_TICKS + 1);
  }

  /** Reports the pointer. */
  point(action: PointerAction, x: number, y: number): this {
    this.apply([this.tick, "POINTER", action, x, y]);
    return this;
  }

  /** Clicks a point, in two frames. */
  click(x: number, y: number): this {
    return this.point("down", x, y).run(1).point("up", x, y).run(1);
  }

  /** Types a digit or a capital letter, in one frame. */
  type(key: number | string): this {
    this.apply([this.tick, "KEY", key]);
    return this.run(1);
  }

  /** Cuts the power and boots again, with the same saves. */
  cutPower(): this {
    this.apply([this.tick, "POWER", "cut"]);
    return this;
  }

  /** Everything so far, as a replay. */
  recording(): Replay {
    const { game, mode, seed = 1, files = {} } = this.options;
    const extras = {
      continue: this.options.continue,
      setUp: this.options.setUp,
      saves: this.firstSaves,
      files: encodeAll(new Map(Object.entries(files))),
    };
    return { game, mode, seed, ticks: this.tick, ...extras, events: [...this.events] };
  }

  /** Builds the arcade. */
  private boot(start: GameStart | undefined): Arcade {
    const { seed = 1, files = {}, games = CATALOGUE, platform } = this.options;
    const parts = { display: this.display, file: (name: string) => files[name], store: this.store };
    const whole = { ...parts, credits: DEFAULT_CREDITS, seed, guardSaves, ...platform };
    return withinWorkLimit(() => new Arcade(whole, games, start));
  }
}
