import { clamp, divide } from "engine/maths";
import type { Picture } from "engine/picture";
import { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { MAP_TOP, MAP_WIDTH } from "./layout";
import type { MapView } from "./map-view";
import { type Match, NOWHERE } from "./match";
import type { Player } from "./player";

const WALK_TICKS = 16;
const TICKS_PER_STRIDE = 4;

/** The width of the widest figure, and so the pitch of a row of them in a room with space. */
const FIGURE_WIDTH = 13;

/** A player's likeness for cards. */
export function portraitOf(player: Player): Picture {
  return (player.isRobot ? ART.robotPortraits : ART.humanPortraits)[player.index];
}

/** A player's piece on the map. */
export function pawnOf(player: Player): Picture {
  return (player.isRobot ? ART.robotPawns : ART.humanPawns)[player.index];
}

/** Someone on the map, who walks from place to place. */
class Figure extends Sprite {
  ticksLeft = 0;
  private goalX = 0;
  private goalY = 0;
  private standing: Picture;
  private striding: Picture;

  /** Makes it, hidden. */
  constructor(stage: Stage) {
    super(stage, ART.doctor[0], 0, 0);
    this.standing = this.striding = ART.doctor[0];
    this.show(false);
  }

  /** Says who it is. */
  dress(standing: Picture, striding: Picture): void {
    this.standing = standing;
    this.striding = striding;
    if (this.ticksLeft === 0) this.setPicture(standing);
  }

  /** Walks to a point. One that was hidden is simply there, since its path is a secret. */
  goTo(x: number, y: number): void {
    if (!this.visible) {
      this.moveTo(x, y);
      this.show(true);
    } else if (x !== this.goalX || y !== this.goalY) this.ticksLeft = WALK_TICKS;
    this.goalX = x;
    this.goalY = y;
  }

  /** Leaves the map. */
  vanish(): void {
    this.ticksLeft = 0;
    this.show(false);
  }

  /** Walks on for one tick, with a hop in every other stride. */
  step(): void {
    const left = this.ticksLeft--;
    const isStriding = (this.ticksLeft & TICKS_PER_STRIDE) !== 0;
    const y = this.y + divide(this.goalY - this.y, left) - (isStriding && this.y > MAP_TOP ? 1 : 0);
    this.moveTo(this.x + divide(this.goalX - this.x, left), y);
    this.setPicture(isStriding ? this.striding : this.standing);
  }
}

/** The doctor, the pet and the players on the map. */
export class Figures {
  /** In the order of the players, and then the pet and the doctor, who is on top. */
  private readonly figures: Figure[] = [];
  private isWalking = false;

  /** Makes figures for up to some number of players. */
  constructor(
    stage: Stage,
    private readonly map: MapView,
    seatCount: number,
  ) {
    while (this.figures.length < seatCount + 2) this.figures.push(new Figure(stage));
    this.figures[seatCount].dress(ART.pet[0], ART.pet[1]);
    this.figures[seatCount + 1].dress(ART.doctor[0], ART.doctor[1]);
  }

  /** Shows the doctor, and whoever else is in a room that is in sight. */
  arrange({ players, petRoom, doctorRoom }: Match, isInSight: (room: number) => boolean): void {
    const figures = this.figures;
    const rooms = new Uint8Array(figures.length).fill(NOWHERE);
    for (const player of players) {
      if (!isInSight(player.room)) continue;
      rooms[player.index] = player.room;
      figures[player.index].dress(pawnOf(player), pawnOf(player));
    }
    if (petRoom !== NOWHERE && isInSight(petRoom)) rooms[figures.length - 2] = petRoom;
    rooms[figures.length - 1] = doctorRoom;
    for (let index = 0; index < figures.length; index++) {
      if (rooms[index] === NOWHERE) figures[index].vanish();
      else this.stand(index, rooms);
    }
    this.isWalking = true;
  }

  /** Moves the walkers on one tick. */
  step(): void {
    if (!this.isWalking) return;
    this.isWalking = false;
    for (const figure of this.figures) {
      if (figure.ticksLeft === 0) continue;
      figure.step();
      this.isWalking = true;
    }
  }

  /** Sends a figure to its place in the row along its room's floor. In a crowd they overlap. */
  private stand(index: number, rooms: Uint8Array): void {
    const figure = this.figures[index];
    const room = rooms[index];
    const { x, y, width, height } = this.map.placeOf(room);
    let before = 0;
    let others = -1;
    for (let at = rooms.indexOf(room); at >= 0; at = rooms.indexOf(room, at + 1)) {
      if (at < index) before++;
      others++;
    }
    const span = clamp(width - FIGURE_WIDTH - 3, others, others * FIGURE_WIDTH);
    const left = x + 2 + (before === 0 ? 0 : divide(span * before, others));
    figure.goTo(Math.min(left, MAP_WIDTH - FIGURE_WIDTH), Math.max(MAP_TOP, y + height - 1 - figure.height));
  }
}
