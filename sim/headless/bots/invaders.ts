import { FIXED_ONE } from "engine/maths";
import { Random } from "engine/random";
import {
  CANNON_MAX_X,
  CANNON_MIN_X,
  CANNON_PIXELS_PER_TICK,
  CANNON_REACH,
  CANNON_TOP,
  HULL_TOP,
  SHOT_PIXELS_PER_TICK,
} from "games/invaders/cannon";
import { FIELD_LEFT, FIELD_RIGHT, GROUND_Y } from "games/invaders/field";
import { STRIDE_PIXELS } from "games/invaders/fleet";
import { ALIEN_HEIGHT, ALIEN_WIDTH, COLUMNS } from "games/invaders/formation";
import { InvadersGame } from "games/invaders/game";
import { SAUCER_WAIT_TICKS } from "games/invaders/saucer";
import { SHIELD_TOP } from "games/invaders/shield";
import { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS, Reaction } from "sim/headless/reaction";
import { type Bot, type GameBots, letPlay } from "./bot";

/** What a player sees at a glance. */
interface Glance {
  /** The middle of the feet of each column's lowest alien, from the left. */
  readonly targets: readonly { x: number; y: number }[];
  /** Pixels a tick: negative while the fleet marches left. */
  readonly fleetSpeed: number;
  readonly bombs: readonly { x: number; y: number; speed: number }[];
  readonly isShotFlying: boolean;
}

/** How far from a bomb the bot wants its barrel, and how far from a target it will fire. */
const SAFE_PIXELS = CANNON_REACH + 3;
const AIM_PIXELS = 4;

/** It misjudges where its targets are by up to this much, afresh for each shot. */
const WOBBLE_PIXELS = 7;

/** The lengths of roll that it considers for a dodge. */
const DODGE_TICKS = [4, 8, 14, 22];

/** Looks at the screen. */
function glanceAt({ field }: InvadersGame): Glance {
  const { fleet, bombs, shot } = field;
  const targets = [];
  for (let column = 0; column < COLUMNS && !fleet.isArriving; column++) {
    const alien = fleet.moved.lowestIn(column) ?? fleet.waiting.lowestIn(column);
    if (alien) targets.push({ x: alien.x + ALIEN_WIDTH / 2, y: alien.y + ALIEN_HEIGHT });
  }
  return {
    targets,
    fleetSpeed: (fleet.direction * STRIDE_PIXELS) / Math.max(1, fleet.count),
    bombs: bombs.filter((bomb) => bomb.isFalling).map(({ x, y, speed }) => ({ x, y, speed: speed / FIXED_ONE })),
    isShotFlying: shot.isFlying,
  };
}

/** Where a shot fired now would meet each target, allowing for the fleet's turn at the edge. */
function leadsOf({ targets, fleetSpeed }: Glance): number[] {
  if (targets.length === 0) return [];
  const roomRight = FIELD_RIGHT - ALIEN_WIDTH / 2 - targets[targets.length - 1].x;
  const roomLeft = FIELD_LEFT + ALIEN_WIDTH / 2 - targets[0].x;
  const room = fleetSpeed > 0 ? roomRight : roomLeft;
  return targets.map(({ x, y }) => {
    const travel = fleetSpeed * (REACTION_TICKS + (CANNON_TOP - y) / SHOT_PIXELS_PER_TICK);
    return x + (Math.abs(travel) > Math.abs(room) ? 2 * room - travel : travel);
  });
}

/** Whether a cannon that rolls one way for some ticks, and then stops, escapes every bomb. It trusts no shield. */
function isSafe({ bombs }: Glance, from: number, direction: number, rollTicks: number): boolean {
  const after = (ticks: number): number => {
    const rolled = direction * CANNON_PIXELS_PER_TICK * Math.max(0, Math.min(ticks, rollTicks));
    return Math.max(CANNON_MIN_X, Math.min(CANNON_MAX_X, from + rolled));
  };
  return bombs.every(({ x, y, speed }) => {
    const lastTick = (GROUND_Y - y) / speed - REACTION_TICKS + 1;
    const ends = [after((HULL_TOP - y) / speed - REACTION_TICKS - 1), after(lastTick)];
    return lastTick < 0 || x < Math.min(...ends) - SAFE_PIXELS || x > Math.max(...ends) + SAFE_PIXELS;
  });
}

/** Dodges, and shoots the nearest column with a lead. It knows where its cannon is, but sees all else 250 ms late. */
export class Defender implements Bot {
  /** Whether it shoots back. */
  isFiring = true;
  private readonly reaction = new Reaction<Glance>();
  private readonly random = new Random(1);
  private wobble = 0;

  /** Plays the game on a handheld. */
  constructor(private readonly handheld: Handheld) {}

  /** Chooses a way to roll, and whether to fire. */
  act(): void {
    const game = this.handheld.gameAs(InvadersGame);
    const seen = this.reaction.delay(glanceAt(game));
    if (seen === undefined) return;
    const x = game.field.cannon.x;
    if (seen.isShotFlying) this.wobble = this.random.between(-WOBBLE_PIXELS, WOBBLE_PIXELS);
    const leads = leadsOf(seen).map((lead) => lead + this.wobble);
    const gap = (leads[this.chooseTarget(seen, leads, x)] ?? x) - x;
    const direction = this.dodge(seen, x, gap);
    const isLinedUp = leads.some((lead) => Math.abs(lead - x) <= AIM_PIXELS);
    this.handheld.set("LEFT", direction < 0).set("RIGHT", direction > 0);
    this.handheld.set("SHOOT", this.isFiring && isLinedUp && !seen.isShotFlying);
  }

  /** Prefers what is near, what is on the outside of the fleet, and above all what is about to land. */
  private chooseTarget({ targets }: Glance, leads: readonly number[], x: number): number {
    const costs = targets.map(({ y }, index) => {
      const isOuter = index === 0 || index === targets.length - 1;
      return Math.abs(leads[index] - x) - (isOuter ? 40 : 0) - y * (y > SHIELD_TOP - 20 ? 4 : 0.5);
    });
    return costs.indexOf(Math.min(...costs));
  }

  /** Rolls towards a target if that is safe, and otherwise takes the shortest way out of danger. */
  private dodge(seen: Glance, x: number, gap: number): number {
    const wanted = Math.abs(gap) < CANNON_PIXELS_PER_TICK ? 0 : Math.sign(gap);
    if (isSafe(seen, x, wanted, Math.abs(gap) / CANNON_PIXELS_PER_TICK) || isSafe(seen, x, wanted, 1)) return wanted;
    if (isSafe(seen, x, 0, 0)) return 0;
    for (const ticks of DODGE_TICKS) {
      const way = [-1, 1].find((direction) => isSafe(seen, x, direction, ticks));
      if (way !== undefined) return way;
    }
    return x < (seen.bombs.toSorted((a, b) => b.y - a.y)[0]?.x ?? 0) ? -1 : 1;
  }
}

/** The opening of a game, with the defender shooting back. */
function firstWave(): Handheld {
  const handheld = new Handheld({ game: "invaders", seed: 2 });
  return letPlay(handheld, new Defender(handheld), 500);
}

/** The third wave, which keeps three bombs in the air, is left whole until the saucer is overhead, and then shot at. */
function fullFleetUnderFire(): Handheld {
  const handheld = new Handheld({ game: "invaders", seed: 2 });
  const { campaign } = handheld.gameAs(InvadersGame);
  const defender = new Defender(handheld);
  letPlay(handheld, defender, 20_000, () => campaign.wave === 3);
  defender.isFiring = false;
  letPlay(handheld, defender, SAUCER_WAIT_TICKS);
  defender.isFiring = true;
  return letPlay(handheld, defender, 700).pause().tap("SHOOT").run(5);
}

/** Nobody shoots, so the fleet tramples the shields and lands. */
function landing(): Handheld {
  const handheld = new Handheld({ game: "invaders", seed: 2 });
  const defender = new Defender(handheld);
  defender.isFiring = false;
  return letPlay(handheld, defender, 20_000);
}

const bots: GameBots = {
  bot: (handheld) => new Defender(handheld),
  demos: [
    { name: "first wave", play: firstWave },
    { name: "a full fleet under fire", play: fullFleetUnderFire, measureFrom: 0 },
    { name: "a landing", play: landing, measureFrom: 0 },
  ],
};
export default bots;
