import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { Outline } from "engine/widgets/outline";
import { ART } from "./art";
import { Figures } from "./figures";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH, SIDE_WIDTH } from "./layout";
import { MapView } from "./map-view";
import type { Match } from "./match";
import { countTurns } from "./news";
import { Pen } from "./pen";
import { Strip } from "./strip";
import { NO_ROOM, type World } from "./world";

const BAR_X = 122;
const BAR_WIDTH = 76;
const OUTLINE_PIXELS = 2;

/** With this few turns left, their count changes colour. */
const FEW_TURNS = 10;

/** What the set-up and the game share: the header, the map with its figures, and the strip. */
export class Scene {
  readonly figures: Figures;
  readonly strip: Strip;
  private readonly home: Outline;
  private readonly cursor: Outline;
  private readonly header: Card;
  private readonly pen: Pen;
  private readonly rooms = new Watch();

  /** Clears the stage and sets the scene. The side of the screen is left for its owner to cover. */
  constructor(
    stage: Stage,
    private readonly world: World,
    seatCount: number,
  ) {
    stage.clear();
    stage.setBackground(undefined);
    this.header = stage.card(0, 0, SCREEN_WIDTH, MAP_TOP);
    this.pen = new Pen(stage, this.header);
    stage.pattern(ART.grounds, 0, MAP_TOP, MAP_WIDTH, MAP_HEIGHT);
    stage.mural(new MapView(world));
    this.home = new Outline(stage, OUTLINE_PIXELS);
    this.cursor = new Outline(stage, OUTLINE_PIXELS);
    this.figures = new Figures(stage, seatCount);
    this.strip = new Strip(stage);
  }

  /** Shows the header, and marks the watching player's room and the one that is about to be chosen. */
  draw(match: Match, health: number, homeRoom: number, cursorRoom: number): void {
    this.drawHeader(match, health);
    if (!this.rooms.hasChanged(homeRoom, cursorRoom)) return;
    this.surround(this.home, Colour.sky, homeRoom);
    this.surround(this.cursor, Colour.yellow, cursorRoom);
  }

  /** Puts an outline round a room, or away for `NO_ROOM`. */
  private surround(outline: Outline, colour: number, room: number): void {
    if (room === NO_ROOM) outline.hide();
    else {
      const { x, y, width, height } = this.world.placeOf(room, 1);
      outline.surround(colour, x, y, width, height);
    }
  }

  /** Shows the doctor's health and the turns left. */
  private drawHeader({ world, turnsLeft }: Match, health: number): void {
    const { header, pen } = this;
    if (!header.beginIfChanged(health, turnsLeft)) return;
    const filled = divide(health * (BAR_WIDTH - 2) + world.health - 1, world.health);
    const turnsColour = turnsLeft <= FEW_TURNS ? Colour.pink : Colour.cream;
    header.box(Colour.bark, 0, 0, SCREEN_WIDTH, MAP_TOP).picture(ART.heart, 3, 3);
    header.box(Colour.ink, BAR_X, 1, BAR_WIDTH, 13).box(Colour.red, BAR_X + 1, 2, filled, 11);
    pen.write(world.doctorName, Colour.cream, 17, 0, BAR_X - 20);
    pen.write(`${health}/${world.health}`, Colour.white, BAR_X, 0, BAR_WIDTH, "centre");
    pen.write(`${countTurns(turnsLeft)} left`, turnsColour, MAP_WIDTH, 0, SIDE_WIDTH, "centre");
    header.end();
  }
}
