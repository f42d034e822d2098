import Poco from "commodetto/Poco";
import config from "mc/config";
import "piu/MC";
import { Arcade } from "arcade/arcade";
import { creditsFrom, DEFAULT_CREDITS, type GameStart, type Platform } from "arcade/platform";
import { Clock } from "engine/clock";
import { DISPLAY_LIST_BYTES, SCREEN_WIDTH } from "engine/display";
import type { GameDefinition } from "engine/game";
import { BUTTON_NAMES, type PointerAction } from "engine/input";
import Time from "time";
import type { Board, Firmware } from "./hardware";
import { freeHeapBytes } from "./heap";
import { PreferenceStore } from "./preference-store";
import { ResourceAssets } from "./resource-assets";
import { BoardCheck } from "./screens/board-check";
import type { DeviceScreen } from "./screens/device-screen";
import { FaultScreen } from "./screens/fault-screen";

/** How often Piu calls. This is the least that the ESP32's timer allows, and well under a tick. */
const POLL_MS = 5;

/** Poco renders this many pixels at a time, and sends one half while it fills the other. */
export const POCO_PIXELS = SCREEN_WIDTH * 16;

/**
 * Joins the arcade to the device. A Piu Application supplies the clock and touch. It stays empty, and
 * so draws nothing, while the arcade draws through a Poco of its own.
 */
export class Host implements Firmware {
  /** The Piu screen that is showing in place of the arcade. */
  private deviceScreen: DeviceScreen | undefined = undefined;
  private clock = new Clock(Time.ticks | 0);
  private isReplay = false;
  arcade: Arcade;
  private readonly parts: Pick<Platform, "display" | "assets" | "store">;
  private readonly application = new Application(undefined, {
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
    };
    this.arcade = new Arcade(platform, games);
  }

  /** Starts the clock. A button that is down already, held or stuck, opens the board check. */
  start(): void {
    const { application, board } = this;
    application.behavior = {
      onTimeChanged: () => this.poll(),
      onTouchBegan: (_: unknown, _id: number, x: number, y: number) => this.touch("down", x, y),
      onTouchMoved: (_: unknown, _id: number, x: number, y: number) => this.touch("move", x, y),
      onTouchEnded: (_: unknown, _id: number, x: number, y: number) => this.touch("up", x, y),
      onTouchCancelled: () => this.touch("up", -1, -1),
    };
    application.interval = POLL_MS;
    application.start();
    board.connect(this);
    if (board.heldSincePowerOn !== 0) this.show(new BoardCheck(board));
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

  /** Reads the buttons, and runs a frame if one is due. An uncaught exception would silently restart the device. */
  private poll(): void {
    const nowMs = Time.ticks | 0;
    try {
      this.board.poll?.(nowMs);
      const ticks = this.clock.ticksDue(nowMs);
      if (ticks === 0) return;
      if (this.deviceScreen) {
        if (this.deviceScreen.step(ticks)) this.closeDeviceScreen();
        return;
      }
      const arcade = this.arcade;
      arcade.runFrame(ticks);
      const meter = arcade.shell.meter;
      if (meter.isOn && !this.isReplay) meter.record((Time.ticks - nowMs) | 0, freeHeapBytes);
    } catch (error) {
      this.showFault(String(error));
    }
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
    for (let index = 0; index < BUTTON_NAMES.length; index++) arcade.input.setButton(index, false);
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
