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
import { STRIDE_PIXELS } from "games/invaders/fleet";
import { ALIEN_HEIGHT, ALIEN_WIDTH, COLUMNS, FORMATION_HEIGHT } from "games/invaders/formation";
import { InvadersGame } from "games/invaders/game";
import { FIELD_LEFT, FIELD_RIGHT, GROUND_Y } from "games/invaders/layout";
import { SHIELD_TOP } from "games/invaders/shield";
import { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS, Reaction } from "sim/headless/reaction";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";
import { Finger } from "./finger";

/** What a player sees at a glance. */
interface Glance {
  /** The middle of the feet of each column's lowest alien, from the left. */
  readonly targets: readonly { x: number; y: number }[];
  /** Pixels a tick: negative while the fleet marches left. */
  readonly fleetSpeed: number;
  readonly bombs: readonly { x: number; y: number; speed: number }[];
  readonly shots: number;
}

/** How far from a bomb the bot wants its barrel, and how far from a target it will fire. */
const SAFE_PIXELS = CANNON_REACH + 3;
const AIM_PIXELS = 6;

/** It misjudges where its targets are by up to this much, afresh for each shot. */
const WOBBLE_PIXELS = 7;

/** A thumb cannot change its mind on every tick: each press, and each gap between two, lasts at least 100 ms. */
const THUMB_TICKS = 6;

/** The lengths of roll that it considers for a dodge. */
const DODGE_TICKS = [THUMB_TICKS, 10, 15, 22];

/** A finger keeps this far ahead of a rolling cannon, and goes up to this row, well clear of the shields, to fire. */
const FINGER_LEAD_PIXELS = 10;
const FINGER_SKY_Y = SHIELD_TOP - 10;

/** Looks at the screen. */
function glanceAt({ rules }: InvadersGame): Glance {
  const { fleet, bombs } = rules.field;
  const targets = [];
  for (let column = 0; column < COLUMNS && !fleet.isArriving; column++) {
    const alien = fleet.moved.lowestIn(column) ?? fleet.waiting.lowestIn(column);
    if (alien) targets.push({ x: alien.x + ALIEN_WIDTH / 2, y: alien.y + ALIEN_HEIGHT });
  }
  return {
    targets,
    fleetSpeed: (fleet.direction * STRIDE_PIXELS) / Math.max(1, fleet.count),
    bombs: bombs.filter((bomb) => bomb.isFalling).map(({ x, y, speed }) => ({ x, y, speed: speed / FIXED_ONE })),
    shots: rules.shots,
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

/** Holds each choice for as long as a thumb must. */
class Thumb {
  private choice = 0;
  private heldTicks = THUMB_TICKS;

  /** Takes this tick's wish, and returns what the thumb really does. */
  follow(wish: number): number {
    if (++this.heldTicks >= THUMB_TICKS && wish !== this.choice) {
      this.choice = wish;
      this.heldTicks = 0;
    }
    return this.choice;
  }
}

/** Dodges, and shoots the nearest column with a lead. It knows where its cannon is, but sees all else 250 ms late. */
export class Defender implements Bot {
  /** When it fires. */
  trigger: "aimed" | "always" | "never" = "aimed";
  private readonly reaction = new Reaction<Glance>();
  private readonly random = new Random(1);
  private wobble = 0;
  private shots = 0;
  private readonly steering = new Thumb();
  private readonly firing = new Thumb();

  /** Plays the game on a handheld. */
  constructor(protected readonly handheld: Handheld) {}

  /** Chooses a way to roll, and whether to fire. */
  act(): void {
    const game = this.handheld.gameAs(InvadersGame);
    const seen = this.reaction.delay(glanceAt(game));
    if (seen === undefined) return;
    const x = game.rules.field.cannon.x;
    if (seen.shots !== this.shots) this.wobble = this.random.between(-WOBBLE_PIXELS, WOBBLE_PIXELS);
    this.shots = seen.shots;
    const leads = leadsOf(seen).map((lead) => lead + this.wobble);
    const gap = (leads[this.chooseTarget(seen, leads, x)] ?? x) - x;
    const direction = this.steering.follow(this.dodge(seen, x, gap));
    const isLinedUp = leads.some((lead) => Math.abs(lead - x) <= AIM_PIXELS);
    const wantsToFire = this.trigger === "aimed" ? isLinedUp : this.trigger === "always";
    this.work(x, direction, this.firing.follow(Number(wantsToFire)) > 0);
  }

  /** Works the controls for one tick, to roll the cannon from where it is, and perhaps to fire. */
  protected work(_cannonX: number, direction: number, fires: boolean): void {
    this.handheld.set("LEFT", direction < 0).set("RIGHT", direction > 0);
    this.handheld.set("SHOOT", fires);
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
    const wanted = Math.abs(gap) <= AIM_PIXELS ? 0 : Math.sign(gap);
    const rollTicks = Math.max(THUMB_TICKS, Math.abs(gap) / CANNON_PIXELS_PER_TICK);
    if (isSafe(seen, x, wanted, rollTicks) || isSafe(seen, x, wanted, THUMB_TICKS)) return wanted;
    if (isSafe(seen, x, 0, 0)) return 0;
    for (const ticks of DODGE_TICKS) {
      const way = [-1, 1].find((direction) => isSafe(seen, x, direction, ticks));
      if (way !== undefined) return way;
    }
    return x < (seen.bombs.toSorted((a, b) => b.y - a.y)[0]?.x ?? 0) ? -1 : 1;
  }
}

/** The same player with one finger, which leads the cannon along the ground and slides up to the sky to fire. */
export class FingerDefender extends Defender {
  private readonly finger = new Finger(this.handheld);

  protected override work(cannonX: number, direction: number, fires: boolean): void {
    this.finger.steer(cannonX + direction * FINGER_LEAD_PIXELS, fires ? FINGER_SKY_Y : GROUND_Y);
  }
}

/** A game that a demo plays: the handheld, the game on it, and the bot at its buttons. */
interface Sitting {
  readonly handheld: Handheld;
  readonly game: InvadersGame;
  readonly defender: Defender;
}

/** No lead-up takes as many frames as this. */
const LEAD_UP_LIMIT = 30_000;

/** A demo that times only what follows its lead-up, however long a change to the rules makes that. */
function demo(name: string, leadUp: (sitting: Sitting) => void, busyPart: (sitting: Sitting) => void): Demo {
  const reach = (): Sitting => {
    const handheld = new Handheld({ game: "invaders", seed: 2, blind: true });
    const sitting = { handheld, game: handheld.gameAs(InvadersGame), defender: new Defender(handheld) };
    leadUp(sitting);
    return sitting;
  };
  return {
    name,
    play: () => {
      const sitting = reach();
      busyPart(sitting);
      return sitting.handheld;
    },
    get measureFrom() {
      return reach().handheld.tick;
    },
  };
}

/** Pauses and resumes, which repaints the whole fleet and the worn shields in one frame. */
function takeABreak(handheld: Handheld): void {
  handheld.set("LEFT", false).set("SHOOT", false).set("RIGHT", false).pause().tap("SHOOT");
}

/** The last alien of the first wave, the break, and the arrival of the second. */
const newWave = demo(
  "a new wave",
  ({ handheld, game, defender }) =>
    letPlay(handheld, defender, LEAD_UP_LIMIT, () => game.rules.field.fleet.count === 1),
  ({ handheld, game, defender }) => {
    letPlay(handheld, defender, LEAD_UP_LIMIT, () => game.rules.wave === 2);
    letPlay(handheld, defender, 400);
  },
);

/** The sixth wave, the lowest, is left whole until the saucer is due. Then both sides fire as fast as they can. */
export const fullFleetUnderFire: Demo = demo(
  "a full fleet under fire",
  ({ handheld, game, defender }) => {
    letPlay(handheld, defender, LEAD_UP_LIMIT, () => game.rules.wave === 6);
    defender.trigger = "never";
    letPlay(handheld, defender, LEAD_UP_LIMIT, () => game.rules.field.saucer.waitTicks === 1);
  },
  ({ handheld, defender }) => {
    defender.trigger = "always";
    takeABreak(letPlay(handheld, defender, 700));
  },
);

/** The first wave is let down on to the shields, and fought there. */
const trampling = demo(
  "a fleet among the shields",
  ({ handheld, game, defender }) => {
    defender.trigger = "never";
    letPlay(handheld, defender, LEAD_UP_LIMIT, () => game.rules.field.fleet.moved.y + FORMATION_HEIGHT > SHIELD_TOP);
  },
  ({ handheld, defender }) => {
    defender.trigger = "always";
    takeABreak(letPlay(handheld, defender, 700));
  },
);

const bots: GameBots = {
  bot: (handheld) => new Defender(handheld),
  demos: [newWave, fullFleetUnderFire, trampling],
};
export default bots;
