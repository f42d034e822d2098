import { SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { Align, Card } from "./card";
import { Figures } from "./figures";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH } from "./layout";
import { MapView } from "./map-view";
import type { Match } from "./match";
import { countTurns } from "./news";
import { RoomFrame } from "./room-frame";
import { Strip } from "./strip";
import type { World } from "./world";

/** Painting the screen, reading the map and painting the map are each a frame's work, so they take a tick each. */
const READING_TICK = 2;
const SHOWING_TICK = 3;

const BAR_X = 122;
const BAR_WIDTH = 76;

/** What the set-up and the game share: the header, the map with its figures, and the strip. */
export class Scene {
  readonly map: MapView;
  /** Marks the room of the player who is watching. */
  readonly home: RoomFrame;
  /** Marks the room that is about to be chosen. */
  readonly cursor: RoomFrame;
  readonly figures: Figures;
  readonly strip: Strip;
  private readonly healthCard: Card;
  private readonly turnsCard: Card;
  private age = 0;
  private health = -1;
  private turnsLeft = -1;

  /** Clears the stage and sets the scene. The side of the screen is left for its owner to cover. */
  constructor(
    private readonly stage: Stage,
    world: World,
    seatCount: number,
  ) {
    stage.clear();
    stage.setBackground(undefined);
    stage.box(Colour.bark, 0, 0, SCREEN_WIDTH, MAP_TOP);
    stage.pattern(ART.grounds, 0, MAP_TOP, MAP_WIDTH, MAP_HEIGHT);
    this.healthCard = new Card(stage, 0, 0, MAP_WIDTH, MAP_TOP);
    this.turnsCard = new Card(stage, MAP_WIDTH, 0, SCREEN_WIDTH - MAP_WIDTH, MAP_TOP);
    this.map = new MapView(stage, world);
    this.home = new RoomFrame(stage, this.map, Colour.sky);
    this.cursor = new RoomFrame(stage, this.map, Colour.yellow);
    this.figures = new Figures(stage, this.map, seatCount);
    this.strip = new Strip(stage);
  }

  /** Moves on one tick. Returns false while the scene is still being set. */
  step(): boolean {
    this.figures.step();
    if (this.age > SHOWING_TICK) return true;
    if (++this.age === READING_TICK) this.map.readRooms();
    return this.age > SHOWING_TICK;
  }

  /** Paints the map a frame after the rest of the screen, as when a pause ends. Returns whether that fills this frame. */
  draw(): boolean {
    const isPutOff = this.stage.scene.isAllDamaged || this.age < SHOWING_TICK;
    if (this.map.visible && !isPutOff) return false;
    this.map.show(!isPutOff);
    return true;
  }

  /** Shows the doctor's health and the turns left. */
  showHeader({ world, health, turnsLeft }: Match): void {
    if (turnsLeft !== this.turnsLeft) {
      const colour = turnsLeft <= 10 ? Colour.pink : Colour.cream;
      this.turnsCard.wipe().write(`${countTurns(turnsLeft)} left`, colour, 0, 0, this.turnsCard.width, Align.centre);
    }
    if (health !== this.health) {
      const filled = divide(health * (BAR_WIDTH - 2) + world.health - 1, world.health);
      this.healthCard
        .wipe()
        .picture(ART.heart, 3, 3)
        .write(world.doctorName, Colour.cream, 17, 0, BAR_X - 20)
        .box(Colour.ink, BAR_X, 1, BAR_WIDTH, 13)
        .box(Colour.red, BAR_X + 1, 2, filled, 11)
        .write(`${health}/${world.health}`, Colour.white, BAR_X, 0, BAR_WIDTH, Align.centre);
    }
    this.health = health;
    this.turnsLeft = turnsLeft;
  }
}
