import Poco from "commodetto/Poco";
import config from "mc/config";
import "piu/MC";
import { Arcade } from "arcade/arcade";
import { creditsFrom, DEFAULT_CREDITS, type GameStart, type Platform } from "arcade/platform";
import { Clock } from "engine/clock";
import { DISPLAY_LIST_BYTES, SCREEN_WIDTH } from "engine/display";
import type { GameDefinition } from "engine/game";
import { ALL_BUTTON_NAMES, type PointerAction } from "engine/input";
import Time from "time";
import type { Board, Firmware } from "./hardware";
import { freeHeapBytes } from "./heap";
import { PreferenceStore } from "./preference-store";
import { ResourceAssets } from "./resource-assets";
import { BoardCheck } from "./screens/board-check";
import type { DeviceScreen } from "./screens/device-screen";
import { FaultScreen } from "./screens/fault-screen";
import { touchBehaviour } from "./touch";

/** Poco renders this many pixels at a time, and sends one half while it fills the other. */
export const POCO_PIXELS = SCREEN_WIDTH * 16;

/**
 * Joins the arcade to the device. A Piu Application supplies touch. It stays empty, and so draws
 * nothing, while the arcade draws through a Poco of its own.
 */
export class Host implements Firmware {
  /** The Piu screen that is showing in place of the arcade. */
  private deviceScreen: DeviceScreen | undefined = undefined;
  clock = new Clock(Time.ticks | 0);
  private isReplay = false;
  /** Whether the board has been told of a game that is in memory. */
  private isGameNoted = false;
  arcade: Arcade;
  private readonly parts: Pick<Platform, "display" | "assets" | "store">;
  readonly application = new Application(undefined, {
    active: true,
    commandListLength: 2560,
    displayListLength: 8192,
    touchCount: 1,
  });

  /** Boots the arcade on a board. */
  constructor(
    private readonly board: Board,
    private readonly games: readonly GameDefinition[],
  ) {
    this.parts = {
      display: new Poco(screen, { displayListLength: DISPLAY_LIST_BYTES, pixels: POCO_PIXELS }),
      assets: new ResourceAssets(),
      store: new PreferenceStore(),
    };
    const platform: Platform = {
      ...this.parts,
      credits: creditsFrom(config),
      seed: (Math.random() * 0x7fffffff) | 0,
      speaker: board.speaker,
      backlight: board.backlight,
      openBoardCheck: () => this.show(new BoardCheck(board)),
      onGameStart: ({ game }) => this.noteGame(game),
    };
    this.arcade = new Arcade(platform, games);
  }

  /** Starts the board. It first tells of a crash, or opens the board check if a button is down already. */
  start(): void {
    const { board } = this;
    this.application.behavior = touchBehaviour((action, x, y) => this.touch(action, x, y));
    board.connect(this);
    const crash = board.crash;
    if (crash !== undefined) {
      this.arcade.recover();
      this.show(new FaultScreen(this.games.find(({ id }) => id === crash.game)?.title, `Restarted: ${crash.cause}`));
    } else if (board.heldSincePowerOn !== 0) this.show(new BoardCheck(board));
  }

  /** Passes a button to whichever screen is showing. */
  setButton(index: number, isDown: boolean): void {
    (this.deviceScreen ?? this.arcade.input).setButton(index, isDown);
  }

  /** Boots again as a replay wants it. */
  startReplay(seed: number, start: GameStart | undefined): void {
    this.isReplay = true;
    this.clock = new Clock(Time.ticks | 0);
    this.arcade = new Arcade({ ...this.parts, credits: DEFAULT_CREDITS, seed }, this.games, start);
  }

  /** Passes a touch to whichever screen is showing. */
  private touch(action: PointerAction, x: number, y: number): void {
    if (this.deviceScreen === undefined) this.arcade.input.setPointer(action, x, y);
    else if (action === "down") this.deviceScreen.touch(x, y);
  }

  /** Runs a frame, if one is due. It catches everything, since an uncaught exception would restart the device. */
  runFrame(nowMs: number): void {
    try {
      const ticks = this.clock.ticksDue(nowMs);
      if (ticks === 0) return;
      if (this.deviceScreen) {
        if (this.deviceScreen.step(ticks)) this.closeDeviceScreen();
        return;
      }
      const arcade = this.arcade;
      arcade.runFrame(ticks);
      if (this.isGameNoted && !arcade.session) this.noteGame("");
      const meter = arcade.shell.meter;
      if (meter.isOn && !this.isReplay) meter.count((Time.ticks - nowMs) | 0, freeHeapBytes);
    } catch (error) {
      this.showFault(String(error));
    }
  }

  /** Tells the board which game is in memory. */
  private noteGame(id: string): void {
    this.isGameNoted = id !== "";
    this.board.noteGame?.(id);
  }

  /** Drops the game that threw, which frees its memory, and then says what happened. */
  private showFault(message: string): void {
    const title = this.arcade.session?.definition.title;
    this.board.onFault?.(message);
    this.arcade.recover();
    this.show(new FaultScreen(title, message));
  }

  /** Puts a Piu screen in the arcade's place. The arcade is told that everything was let go. */
  private show(deviceScreen: DeviceScreen): void {
    const arcade = this.arcade;
    arcade.suspend();
    for (let index = 0; index < ALL_BUTTON_NAMES.length; index++) arcade.input.setButton(index, false);
    arcade.input.setPointer("up", -1, -1);
    this.deviceScreen = deviceScreen;
    this.application.empty();
    this.application.add(deviceScreen.container);
  }

  /** Gives the panel back to the arcade, which repaints it on the next frame, after Piu has finished. */
  private closeDeviceScreen(): void {
    this.deviceScreen = undefined;
    this.application.empty();
    this.arcade.repaintAll();
  }
}
