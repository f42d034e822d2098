import type { GameDefinition } from "engine/game";
import { Input } from "engine/input";
import { Mixer } from "engine/mixer";
import { Random } from "engine/random";
import { Saves } from "engine/saves";
import { Stage } from "engine/stage";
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
  readonly gameStage: Stage;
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
    this.scores = new Scores(this.saves, games, platform.retention);
    for (const game of games) upgradeCard(this.saves, this.scores, game);
    this.savedGames = new SavedGames(this.saves);
    this.random = new Random(platform.seed);
    this.applySettings();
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
