import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { Align, Card } from "./card";
import { pawnOf, portraitOf } from "./figures";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH, SIDE_WIDTH } from "./layout";
import type { Match } from "./match";
import type { Player } from "./player";
import { inBag, indexOf, inRoom, Kind, kindOf, nameOf, nextDoor, type Sight } from "./sights";

const MARGIN = 5;
const TEXT_WIDTH = SIDE_WIDTH - 2 * MARGIN;
const LISTS_Y = 30;
const HEADING_HEIGHT = 9;
const LIST_COUNT = 3;
const ROWS_HEIGHT = MAP_HEIGHT - LISTS_Y - LIST_COUNT * HEADING_HEIGHT - 2;
const LARGE_PITCH = 12;
const SMALL_PITCH = 9;
const ROSTER_PITCH = 18;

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

/** Writes a sight's name on a line, and an item's damage at the end of it. */
export function writeSight(card: Card, match: Match, seen: Sight, colour: number, y: number, isSmall: boolean): void {
  const write = isSmall ? card.writeSmall : card.write;
  const damage = kindOf(seen) === Kind.item ? String(match.damageOf(indexOf(seen))) : "";
  const damageWidth = damage.length * 8 + 2;
  write.call(card, nameOf(match, seen), colour, MARGIN, y, damage ? TEXT_WIDTH - damageWidth : TEXT_WIDTH);
  if (damage) write.call(card, damage, colour, MARGIN, y, TEXT_WIDTH, Align.right);
}

/** The page beside the map: what one player knows, or else just who is playing. */
export class Notes {
  private readonly card: Card;

  /** Lays a blank page. */
  constructor(
    stage: Stage,
    private readonly match: Match,
  ) {
    stage.box(Colour.cream, MAP_WIDTH, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT);
    this.card = new Card(stage, MAP_WIDTH, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT);
  }

  /** Shows a player's bag, room and neighbours. The letters are small when large ones would not all fit. */
  showPlayer(player: Player): void {
    const { match, card } = this;
    card.wipe().box(Colour.sand, 0, 0, SIDE_WIDTH, LISTS_Y - 2);
    card.picture(portraitOf(player), 4, 5).write(player.name, Colour.ink, 24, 1, SIDE_WIDTH - 26);
    card.write(match.world.roomName(player.room), Colour.navy, 24, 13, SIDE_WIDTH - 26);
    const headings = [`BAG ${player.carried}/${player.capacity}${player.isFull ? " - FULL" : ""}`, "HERE", "NEXT DOOR"];
    const lists = [inBag(match, player), inRoom(match, player, player.room), nextDoor(match, player)];
    const isSmall = (lists[0].length + lists[1].length + lists[2].length) * LARGE_PITCH > ROWS_HEIGHT;
    const pitch = isSmall ? SMALL_PITCH : LARGE_PITCH;
    const shares = shareRows(lists, divide(ROWS_HEIGHT, pitch));
    let y = LISTS_Y;
    lists.forEach((list, index) => {
      card
        .box(Colour.sand, MARGIN, y + 7, TEXT_WIDTH, 1)
        .writeSmall(headings[index], Colour.rust, MARGIN, y, TEXT_WIDTH);
      if (kindOf(list[list.length - 1] ?? 0) === Kind.item) {
        card.writeSmall("DAMAGE", Colour.rust, MARGIN, y, TEXT_WIDTH, Align.right);
      }
      y += HEADING_HEIGHT;
      const shown = shares[index] < list.length ? shares[index] - 1 : list.length;
      for (let row = 0; row < shown; row++, y += pitch) {
        const kind = kindOf(list[row]);
        const colour =
          kind === Kind.empty ? Colour.wood : kind === Kind.room || kind === Kind.item ? Colour.ink : Colour.red;
        writeSight(card, match, list[row], colour, isSmall ? y : y - 2, isSmall);
      }
      if (shown === list.length) return;
      card.writeSmall(`and ${list.length - shown} more`, Colour.brown, MARGIN, y, TEXT_WIDTH);
      y += pitch;
    });
  }

  /** Shows the order of play, and whose turn it is. */
  showRoster(): void {
    const { match, card } = this;
    card.wipe().box(Colour.sand, 0, 0, SIDE_WIDTH, 18).write("Players", Colour.ink, 0, 2, SIDE_WIDTH, Align.centre);
    for (const player of match.players) {
      const y = 22 + player.index * ROSTER_PITCH;
      if (player === match.player) {
        card.box(Colour.navy, 2, y, SIDE_WIDTH - 4, ROSTER_PITCH).picture(ART.arrows.left, SIDE_WIDTH - 11, y + 4);
      }
      card.picture(pawnOf(player), MARGIN, y + 1);
      card.write(player.name, player === match.player ? Colour.white : Colour.ink, 20, y + 2, SIDE_WIDTH - 34);
    }
  }

  /** Leaves the page blank, to spare the heap and the painter while a window hides it. */
  wipe(): void {
    this.card.wipe();
  }
}
