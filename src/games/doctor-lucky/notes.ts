import { divide, fit, type Ruler } from "rifle-range/engine";
import { HEADING_HEIGHT, LARGE_PITCH, MAP_HEIGHT, NOTES_WIDTH, SMALL_PITCH, TITLE_HEIGHT, TITLE_WIDTH } from "./layout";
import type { Player } from "./player";
import type { Rules } from "./rules";
import { inBag, indexOf, inRoom, Kind, kindOf, nameOf, nextDoor, type Sight } from "./sights";

const LIST_COUNT = 3;
const LINES_HEIGHT = MAP_HEIGHT - TITLE_HEIGHT - LIST_COUNT * HEADING_HEIGHT - 2;
const DIGIT_WIDTH = 8;

/** A sight in words. */
export class Line {
  readonly kind: number;
  /** An item's damage. It is empty for anything else. */
  readonly damage: string;
  /** The width that is left for the name, which is cut short if even small letters would not fit. */
  readonly width: number;
  readonly name: string;

  /** Puts a sight into words. */
  constructor(rules: Rules, seen: Sight, ruler: Ruler) {
    this.kind = kindOf(seen);
    this.damage = this.kind === Kind.item ? String(rules.damageOf(indexOf(seen))) : "";
    this.width = NOTES_WIDTH - (this.damage ? this.damage.length * DIGIT_WIDTH + 2 : 0);
    this.name = fit(ruler, nameOf(rules, seen), this.width, "tiny");
  }
}

/** As much of a list as the page has space for. */
export interface List {
  readonly heading: string;
  readonly hasItems: boolean;
  readonly lines: readonly Line[];
  /** How many more there are. */
  readonly leftOut: number;
}

/** Shares rows among lists, one at a time, so that a short list is whole and long ones are cut alike. */
function shareRows(lists: readonly Sight[][], total: number): number[] {
  const shares = lists.map(() => 0);
  for (let left = total, round = 0; round < total; round++) {
    for (let index = 0; index < lists.length && left > 0; index++) {
      if (round >= lists[index].length) continue;
      shares[index]++;
      left--;
    }
  }
  return shares;
}

/** What one player knows at a moment: its bag, its room and the rooms next door. */
export class Notes {
  readonly roomName: string;
  readonly lists: readonly List[];
  /** Whether the letters are small, because large ones would not all fit. */
  readonly isSmall: boolean;

  /** Writes a player's notes as the match now stands. */
  constructor(
    rules: Rules,
    readonly player: Player,
    ruler: Ruler,
  ) {
    const headings = [`BAG ${player.carried}/${player.capacity}${player.isFull ? " - FULL" : ""}`, "HERE", "NEXT DOOR"];
    const lists = [inBag(rules, player), inRoom(rules, player, player.room), nextDoor(rules, player)];
    this.roomName = fit(ruler, rules.world.roomName(player.room), TITLE_WIDTH, "tiny");
    this.isSmall = (lists[0].length + lists[1].length + lists[2].length) * LARGE_PITCH > LINES_HEIGHT;
    const shares = shareRows(lists, divide(LINES_HEIGHT, this.isSmall ? SMALL_PITCH : LARGE_PITCH));
    this.lists = lists.map((sights, index) => {
      // A list that is cut gives its last row to the count of the rest.
      const shown = shares[index] < sights.length ? shares[index] - 1 : sights.length;
      return {
        heading: headings[index],
        hasItems: kindOf(sights[sights.length - 1] ?? 0) === Kind.item,
        lines: sights.slice(0, shown).map((seen) => new Line(rules, seen, ruler)),
        leftOut: sights.length - shown,
      };
    });
  }
}
