import { clamp, divide, type Picture, type Rectangle } from "rifle-range/engine";
import { ART } from "./art";
import { MAP_TOP, MAP_WIDTH } from "./layout";
import type { Player } from "./player";
import { NOWHERE, type Rules } from "./rules";

const WALK_TICKS = 16;
const TICKS_PER_STRIDE = 4;

/** The width of the widest figure, and so the pitch of a row of them in a room with space. */
const FIGURE_WIDTH = 13;

/** A player's likeness. */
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
  x = 0;
  y = 0;
  private ticksLeft = 0;
  private goalX = 0;
  private goalY = 0;

  /** Makes it, out of sight. Someone who has no second picture only hops. */
  constructor(
    public standing: Picture,
    private readonly striding?: Picture,
  ) {}

  /** How it looks in its stride. */
  get picture(): Picture {
    return (this.ticksLeft & TICKS_PER_STRIDE && this.striding) || this.standing;
  }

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
}

/** What is only for show: the doctor, the pet and the players as they walk about the map. No rule reads it. */
export class Effects {
  /** In the order of the players, and then the pet and the doctor, who is on top. */
  readonly figures: readonly Figure[];

  /** Makes figures for up to some number of players. */
  constructor(seatCount: number) {
    const looks = [...ART.humanPawns.slice(0, seatCount).map((pawn) => [pawn]), ART.pet, ART.doctor];
    this.figures = looks.map(([standing, striding]) => new Figure(standing, striding));
  }

  /** Moves the walkers on one tick. */
  step(): void {
    for (let index = this.figures.length - 1; index >= 0; index--) this.figures[index].step();
  }

  /** Sends the doctor to his room, and everyone else to theirs if it is in sight. The rest are hidden. */
  arrange(rules: Rules, isInSight: (room: number) => boolean): void {
    const { figures } = this;
    const doctor = figures.length - 1;
    const rooms = new Uint8Array(figures.length).fill(NOWHERE);
    for (const player of rules.players) {
      if (isInSight(player.room)) rooms[player.index] = player.room;
      figures[player.index].standing = pawnOf(player);
    }
    if (isInSight(rules.petRoom)) rooms[doctor - 1] = rules.petRoom;
    rooms[doctor] = rules.doctorRoom;
    figures.forEach((figure, index) => {
      const room = rooms[index];
      if (room !== NOWHERE) {
        // The doctor stands first in his row, or his place would show the next holder who was beside him.
        const row = room === rules.doctorRoom ? [doctor] : [];
        for (let at = rooms.indexOf(room); at >= 0 && at < doctor; at = rooms.indexOf(room, at + 1)) row.push(at);
        figure.goTo(rules.world.placeOf(room), row.indexOf(index), row.length - 1);
      }
      figure.isInSight = room !== NOWHERE;
    });
  }
}
