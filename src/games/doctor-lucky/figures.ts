import type { Card } from "engine/card";
import type { Rectangle } from "engine/display";
import { clamp, divide } from "engine/maths";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { ART } from "./art";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH } from "./layout";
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
class Figure {
  isInSight = false;
  private ticksLeft = 0;
  private x = 0;
  private y = 0;
  private goalX = 0;
  private goalY = 0;

  /** Makes it, out of sight. Someone who has no second picture only hops. */
  constructor(
    public standing: Picture,
    private readonly striding?: Picture,
  ) {}

  /** Walks to its place in a row along a room's floor. In a crowd they overlap. */
  goTo({ x, y, width, height }: Rectangle, before: number, others: number): void {
    const span = clamp(width - FIGURE_WIDTH - 3, others, others * FIGURE_WIDTH);
    const goalX = Math.min(x + 2 + (before === 0 ? 0 : divide(span * before, others)), MAP_WIDTH - FIGURE_WIDTH);
    const goalY = Math.max(MAP_TOP, y + height - 1 - this.standing.height);
    // One that was hidden is simply there, since its path is a secret.
    if (!this.isInSight) {
      this.x = goalX;
      this.y = goalY;
      this.ticksLeft = 0;
    } else if (goalX !== this.goalX || goalY !== this.goalY) this.ticksLeft = WALK_TICKS;
    this.goalX = goalX;
    this.goalY = goalY;
  }

  /** Walks on for one tick, with a hop in every other stride. */
  step(): void {
    if (this.ticksLeft === 0) return;
    const left = this.ticksLeft--;
    this.x += divide(this.goalX - this.x, left);
    this.y += divide(this.goalY - this.y, left) - (this.ticksLeft & TICKS_PER_STRIDE && this.y > MAP_TOP ? 1 : 0);
  }

  /** Adds it to a card, where it has got to. */
  addTo(card: Card): void {
    if (!this.isInSight) card.gap();
    else card.picture((this.ticksLeft & TICKS_PER_STRIDE && this.striding) || this.standing, this.x, this.y);
  }
}

/** The doctor, the pet and the players on the map. */
export class Figures {
  /** In the order of the players, and then the pet and the doctor, who is on top. */
  private readonly figures: Figure[];
  private readonly card: Card;
  private readonly watch = new Watch();

  /** Makes figures for up to some number of players. */
  constructor(stage: Stage, seatCount: number) {
    const looks = [...ART.humanPawns.slice(0, seatCount).map((pawn) => [pawn]), ART.pet, ART.doctor];
    this.figures = looks.map(([standing, striding]) => new Figure(standing, striding));
    this.card = stage.card(0, 0, MAP_WIDTH, MAP_TOP + MAP_HEIGHT);
  }

  /** Moves the walkers on one tick. */
  step(): void {
    for (let index = this.figures.length - 1; index >= 0; index--) this.figures[index].step();
  }

  /** Shows the doctor, and whoever else a viewer can see, or else everyone. */
  draw(match: Match, viewer: Player | null, showsAll: boolean): void {
    if (this.watch.hasChanged(match, match.turn, match.deed, viewer)) this.arrange(match, viewer, showsAll);
    const { card, figures } = this;
    card.begin();
    for (let index = 0; index < figures.length; index++) figures[index].addTo(card);
    card.end();
  }

  /** Sends each figure that is in sight to its room, and hides the rest. */
  private arrange(match: Match, viewer: Player | null, showsAll: boolean): void {
    const { figures } = this;
    const isInSight = (room: number): boolean =>
      showsAll || (viewer !== null && (match.isLooking ? match.canSeeInto(viewer, room) : room === viewer.room));
    const rooms = new Uint8Array(figures.length).fill(NOWHERE);
    for (const player of match.players) {
      if (isInSight(player.room)) rooms[player.index] = player.room;
      figures[player.index].standing = pawnOf(player);
    }
    if (isInSight(match.petRoom)) rooms[figures.length - 2] = match.petRoom;
    const doctor = figures.length - 1;
    rooms[doctor] = match.doctorRoom;
    figures.forEach((figure, index) => {
      const room = rooms[index];
      // The doctor stands first in his row, or his place would show the next holder who was beside him.
      let before = index === doctor || room !== match.doctorRoom ? 0 : 1;
      let others = -1;
      if (room !== NOWHERE) {
        for (let at = rooms.indexOf(room); at >= 0; at = rooms.indexOf(room, at + 1), others++)
          if (at < index && index !== doctor) before++;
        figure.goTo(match.world.placeOf(room), before, others);
      }
      figure.isInSight = room !== NOWHERE;
    });
  }
}
