import config from "mc/config";
import "piu/MC";
import { Arcade } from "arcade/arcade";
import { creditsFrom, DEFAULT_CREDITS, type GameStart, type Platform } from "arcade/platform";
import { NativeDisplay } from "device/renderer/native-display";
import { Clock, TICKS_PER_SECOND } from "engine/clock";
import type { GameDefinition } from "engine/game";
import { ALL_BUTTON_NAMES, type PointerAction } from "engine/input";
import { buttonOrigin, type Origin, type Source, touchOrigin } from "engine/origin";
import Time from "time";
import { BatteryWatch } from "./battery-watch";
import { BoardSettings } from "./board-settings";
import { NativeSlot } from "./cartridge/native-slot";
import type { Board, Firmware } from "./hardware";
import { freeHeapBytes } from "./heap";
import { PreferenceStore } from "./preference-store";
import { BoardCheck } from "./screens/board-check";
import { CalibrationScreen } from "./screens/calibration-screen";
import type { DeviceScreen } from "./screens/device-screen";
import { faultNotice, lowBatteryNotice, sleepPicture, stuckButtonNotice } from "./screens/notices";
import { PictureSetup } from "./screens/picture-setup";
import { MENU } from "./switches";
import { Finger, touchBehaviour } from "./touch";
import { userFile } from "./user-file";

/** A board that has been left alone for this long sleeps. */
export const SLEEP_SECONDS = 5 * 60;

/** A finger that is found this soon after the start was there at power-on. */
const POWER_ON_MS = 300;

/**
 * Joins the arcade to the device. A Piu Application supplies touch. It stays empty, and so draws
 * nothing, while the arcade draws through the native renderer.
 */
export class Host implements Firmware {
  /** The Piu screen that is showing in place of the arcade. */
  private deviceScreen: DeviceScreen | undefined = undefined;
  clock = new Clock(Time.ticks | 0);
  private ticksToSecond = TICKS_PER_SECOND;
  private isReplay = false;
  /** Whether the board has been told of a game that is in memory. */
  private isGameNoted = false;
  arcade: Arcade;
  private isAsleep = false;
  private secondsAlone = 0;
  /** When the board was started, until the first touch. */
  private startMs: number | undefined = undefined;
  /** Whether the finger that is down came down on an earlier screen. */
  private isFingerMuted = false;
  readonly settings: BoardSettings;
  private readonly finger: Finger;
  private readonly batteryWatch: BatteryWatch | undefined;
  private readonly parts: Pick<Platform, "cartridgeSlot" | "display" | "file" | "store">;
  private readonly slot = new NativeSlot((id) => this.noteGame(id));
  private readonly display = new NativeDisplay((name) => this.slot.sheet(name));
  readonly application = new Application(undefined, {
    active: true,
    commandListLength: 2560,
    displayListLength: 12288,
    touchCount: 1,
  });

  /** Boots the arcade on a board. */
  constructor(
    private readonly board: Board,
    private readonly games: readonly GameDefinition[],
  ) {
    this.parts = {
      cartridgeSlot: this.slot,
      display: this.display,
      file: userFile,
      store: new PreferenceStore(),
    };
    this.settings = new BoardSettings(this.parts.store);
    this.finger = new Finger(this.settings);
    this.batteryWatch = board.battery && new BatteryWatch(board.battery);
    const platform: Platform = {
      ...this.parts,
      credits: creditsFrom(config),
      seed: (Math.random() * 0x7fffffff) | 0,
      speaker: board.speaker,
      backlight: board.backlight,
      battery: board.battery,
      canSleep: board.setAsleep !== undefined,
      openBoardCheck: () => this.openBoardCheck(),
      calibrateTouch: board.touchKind && (() => this.calibrateTouch()),
      onGameStart: ({ game }) => this.noteGame(game),
    };
    this.arcade = new Arcade(platform, games);
  }

  /** Starts the board. It first tells of a crash, checks the board if a button is down, or sets up a new touch screen. */
  start(): void {
    const { board, settings } = this;
    this.application.behavior = touchBehaviour((action, x, y) => this.touch(action, x, y));
    board.adjustPicture?.(settings);
    board.connect(this);
    const crash = board.crash;
    if (crash !== undefined) {
      this.arcade.recover();
      this.show(this.noticeOfFault(crash.game, `Restarted: ${crash.cause}`));
    } else if (board.ignoredButtons !== 0) this.openBoardCheck();
    else if (this.needsCalibration && !settings.hasFittedButtons) this.setUpPicture();
    else if (board.touchKind) this.startMs = Time.ticks | 0;
  }

  /** Passes a button to whichever screen is showing. A press that wakes the board does nothing else. */
  setButton(index: number, isDown: boolean, source?: Source): void {
    this.secondsAlone = 0;
    if (this.isAsleep) this.wake();
    else if (this.deviceScreen) {
      if (!isDown || this.admits(buttonOrigin(index, source))) this.deviceScreen.setButton(index, isDown);
    } else if (index !== MENU) this.arcade.input.setButton(index, isDown, source);
    else if (isDown) this.pause();
  }

  /** Passes a touch to whichever screen is showing. */
  touch(action: PointerAction, readX: number, readY: number): void {
    const { deviceScreen, finger } = this;
    const isLanding = action === "down";
    if (this.isFingerMuted && !isLanding) return;
    const wasAtPowerOn = this.startMs !== undefined && ((Time.ticks - this.startMs) | 0) < POWER_ON_MS;
    this.startMs = undefined;
    this.isFingerMuted = false;
    this.secondsAlone = 0;
    finger.moveTo(readX, readY);
    if (this.isAsleep) this.wake();
    else if (deviceScreen?.takesRawTouch) deviceScreen.touch(action, readX, readY);
    else if (this.needsCalibration) this.setUpPicture();
    else if (deviceScreen) {
      if (!isLanding || this.admits(touchOrigin(finger.x, finger.y))) deviceScreen.touch(action, finger.x, finger.y);
    } else if (wasAtPowerOn) this.openBoardCheck();
    else {
      const touchedY = finger.y;
      if (isLanding && this.board.touchKind) finger.reachForKey(this.arcade.screen);
      this.arcade.input.setPointer(action, finger.x, finger.y, touchedY);
    }
  }

  /** Boots again as a replay wants it. */
  startReplay(seed: number, start: GameStart | undefined): void {
    this.isReplay = true;
    this.clock = new Clock(Time.ticks | 0);
    this.arcade = new Arcade({ ...this.parts, credits: DEFAULT_CREDITS, seed }, this.games, start);
  }

  /** Runs a frame, if one is due. It catches everything, since an uncaught exception would restart the device. */
  runFrame(nowMs: number): void {
    try {
      const ticks = this.clock.ticksDue(nowMs);
      if (ticks === 0) return;
      if (this.slot.needsTidying) this.slot.tidy();
      if (this.deviceScreen) {
        this.arcade.input.guard.now += ticks;
        if (this.deviceScreen.step(ticks)) this.closeDeviceScreen();
      } else {
        const arcade = this.arcade;
        arcade.runFrame(ticks);
        if (this.isGameNoted && !arcade.session && !arcade.shell.cartridge?.isLoaded) this.noteGame("");
        const meter = arcade.shell.meter;
        if (meter.isOn && !this.isReplay) meter.count((Time.ticks - nowMs) | 0, freeHeapBytes);
      }
      this.ticksToSecond -= ticks;
      if (this.ticksToSecond <= 0) this.watchBoard();
    } catch (error) {
      this.showFault(String(error));
    }
  }

  /** Puts a press on a Piu screen to the arcade's rules, and says whether it counts. The board check must see every one. */
  private admits(origin: Origin): boolean {
    const { input } = this.arcade;
    if (!this.deviceScreen?.isUnasked) return true;
    const counts = input.guard.admits(origin, 0);
    // The press dismisses the notice, and its second half must not land on what is behind.
    if (counts) input.ignoreDoublePress();
    return counts;
  }

  /** Whether touches mean nothing yet. */
  private get needsCalibration(): boolean {
    return this.board.touchKind === "resistive" && this.settings.calibration === undefined;
  }

  /** Whether an action game is being played. */
  private get isInAction(): boolean {
    const { session, screen } = this.arcade;
    return screen === session && session?.definition.pace === "action";
  }

  /** Looks, once a second, for a stuck button, a battery that is running out, and a player who has gone. */
  private watchBoard(): void {
    const { board } = this;
    this.ticksToSecond += TICKS_PER_SECOND;
    const stuck = board.findStuckButton?.(this.isInAction);
    // The board check names a stuck button itself.
    if (stuck !== undefined && !this.deviceScreen) this.show(stuckButtonNotice(board, stuck));
    if (this.batteryWatch?.step()) this.show(lowBatteryNotice(board));
    if (board.setAsleep && ++this.secondsAlone >= SLEEP_SECONDS && this.arcade.shell.settings.sleeps) this.sleep();
  }

  /** Stores everything, and puts the board to sleep. */
  private sleep(): void {
    this.interrupt();
    this.application.add(sleepPicture());
    this.isAsleep = true;
    this.board.setAsleep?.(true);
  }

  /** Wakes the board, to the screen that it was showing. */
  private wake(): void {
    this.isAsleep = false;
    this.board.setAsleep?.(false);
    this.interrupt();
    if (this.deviceScreen) this.application.add(this.deviceScreen.container);
    else this.display.forget();
  }

  /** Pauses a game. This comes between frames, so it needs a guard of its own. */
  private pause(): void {
    try {
      // MENU is no button of the arcade's, and would not otherwise end a doze.
      this.arcade.input.idleTicks = 0;
      this.arcade.pause();
    } catch (error) {
      this.showFault(String(error));
    }
  }

  /** Shows the board check. */
  private openBoardCheck(): void {
    this.show(new BoardCheck(this.board, this.settings, () => this.calibrateTouch()));
  }

  /** Asks about the picture, and then calibrates touch, since the targets must be seen to be touched. */
  private setUpPicture(): void {
    this.show(new PictureSetup(this.board, this.settings, () => this.calibrateTouch()));
  }

  /** Shows the targets to touch. */
  private calibrateTouch(): void {
    this.show(new CalibrationScreen(this.settings, () => this.setUpPicture()));
  }

  /** Tells the board which game is in memory. */
  private noteGame(id: string): void {
    this.isGameNoted = id !== "";
    this.board.noteGame?.(id);
  }

  /** Drops the game that threw, which frees its memory, and then says what happened. */
  private showFault(message: string): void {
    const { session, shell } = this.arcade;
    const id = shell.cartridge?.isLoaded ? shell.cartridge.listing?.id : session?.definition.id;
    this.board.onFault?.(message);
    this.arcade.recover();
    this.show(this.noticeOfFault(id, message));
  }

  /** The notice of a fault in the game with an id, or else in the arcade. */
  private noticeOfFault(id: string | undefined, message: string): DeviceScreen {
    const { listedGames, cartridge } = this.arcade.shell;
    const game = listedGames.find((each) => each.id === id);
    return faultNotice(this.board, game?.title, message, game !== undefined && game === cartridge?.listing);
  }

  /** Puts a Piu screen in the arcade's place. */
  private show(deviceScreen: DeviceScreen): void {
    this.interrupt();
    this.arcade.input.waitForCalm();
    this.deviceScreen = deviceScreen;
    this.application.add(deviceScreen.container);
  }

  /** Clears the way for another screen. The arcade stores its game, is told that everything was let go, and lights up. */
  private interrupt(): void {
    const arcade = this.arcade;
    arcade.suspend();
    for (let index = 0; index < ALL_BUTTON_NAMES.length; index++) arcade.input.setButton(index, false);
    arcade.input.setPointer("up", -1, -1);
    arcade.shell.applySettings();
    this.board.speaker?.tone(0);
    this.isFingerMuted = true;
    this.application.empty();
  }

  /** Gives the panel back to the arcade, which repaints it on the next frame, after Piu has finished. */
  private closeDeviceScreen(): void {
    this.deviceScreen = undefined;
    this.isFingerMuted = true;
    this.application.empty();
    this.display.forget();
  }
}
