import { Cue } from "engine/cues";
import type { GameDefinition } from "engine/game";
import { Input } from "engine/input";
import { Mixer } from "engine/mixer";
import { Random } from "engine/random";
import { Saves } from "engine/saves";
import { Stage } from "engine/stage";
import type { ListedGame } from "./cartridge-game";
import { CartridgePort } from "./cartridge-port";
import { FrameMeter } from "./frame-meter";
import { KeyBar } from "./key-bar";
import type { Platform } from "./platform";
import { SavedGames } from "./saved-games";
import { Scores } from "./scores";
import { Settings } from "./settings";
import { upgradeCard } from "./version-1";

/** The parts that all the arcade's screens share. */
export class Shell {
  readonly input = new Input();
  readonly sound: Mixer;
  readonly keys: KeyBar;
  readonly meter = new FrameMeter();
  /** The stage of the arcade's own screens. */
  readonly stage: Stage;
  /** The stage of the game in progress, which keeps its things through a pause. */
  gameStage: Stage;
  /** The cartridge slot, on a host that has one. */
  readonly cartridge: CartridgePort | undefined;
  readonly saves: Saves;
  readonly settings: Settings;
  readonly scores: Scores;
  readonly savedGames: SavedGames;
  readonly random: Random;

  /** Builds the parts on a platform, and loads the settings and best scores. */
  constructor(
    readonly platform: Platform,
    readonly games: readonly GameDefinition[],
  ) {
    const { surface } = platform.display;
    this.sound = new Mixer(platform.speaker);
    this.keys = new KeyBar(surface);
    this.stage = new Stage(surface);
    this.gameStage = new Stage(surface);
    this.saves = new Saves(platform.store);
    this.settings = new Settings(this.saves);
    this.cartridge = platform.cartridgeSlot && new CartridgePort(platform.cartridgeSlot, surface);
    this.scores = new Scores(this.saves, this.listedGames, platform.retention);
    for (const game of games) upgradeCard(this.saves, this.scores, game);
    this.savedGames = new SavedGames(this.saves);
    this.random = new Random(platform.seed);
    this.applySettings();
  }

  /** The games that the launcher shows: that of the cartridge, if there is one, and then the built-in ones. */
  get listedGames(): readonly ListedGame[] {
    const listing = this.cartridge?.listing;
    return listing ? [listing, ...this.games] : this.games;
  }

  /** Lets go of a loaded cartridge, of the stage that it may have changed, and of any tune of its own. */
  unloadCartridge(): void {
    this.gameStage = new Stage(this.platform.display.surface);
    this.sound.silence();
    this.sound.play(Cue.back);
    this.cartridge?.unload();
  }

  /** Changes some settings, stores them, and makes them take effect. */
  changeSettings(changes: Partial<Settings>): void {
    this.settings.change((settings) => Object.assign(settings, changes));
    this.applySettings();
  }

  /** Makes the sound, the light and the meter follow the settings. */
  applySettings(): void {
    const { sound, music, volume, brightness, frameMeter } = this.settings;
    this.sound.effectsOn = sound;
    this.sound.musicOn = sound && music;
    this.platform.speaker?.setVolume(volume);
    this.platform.backlight?.setBrightness(brightness);
    this.meter.isOn = frameMeter;
  }
}
