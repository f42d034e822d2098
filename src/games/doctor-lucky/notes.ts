import type { Card } from "engine/card";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { pawnOf, portraitOf } from "./figures";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH, SIDE_WIDTH } from "./layout";
import type { Look } from "./look";
import { Action, type Match } from "./match";
import { Pen } from "./pen";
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
const LOOK_Y = 16;

/** The colour of each kind of sight, on paper and in a look's dark window. */
const { ink, red, wood, yellow, pink, white, grey, sky } = Colour;
const PAPER_COLOURS: readonly number[] = frozen([ink, red, red, red, ink, wood]);
const LOOK_COLOURS: readonly number[] = frozen([yellow, pink, pink, pink, white, grey, sky]);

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

/** The page beside the map: what a look shows, what one player knows, or else just who is playing. */
export class Notes {
  private readonly card: Card;
  private readonly pen: Pen;

  /** Lays a blank page. */
  constructor(
    stage: Stage,
    private readonly match: Match,
  ) {
    this.card = stage.card(MAP_WIDTH, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT);
    this.pen = new Pen(stage, this.card);
  }

  /** Shows the page. */
  draw(viewer: Player | null, look: Look | null, active: Player | null): void {
    const { card, match } = this;
    if (!card.beginIfChanged(viewer ?? active?.index, look?.rows, match.turn, match.deed)) return;
    card.box(look ? Colour.sky : Colour.cream, 0, 0, SIDE_WIDTH, MAP_HEIGHT);
    if (look) this.addLook(look);
    else if (viewer) this.addPlayer(viewer);
    else this.addRoster(active);
    card.end();
  }

  /** Adds the open page of a look. */
  private addLook({ rows, hasLater }: Look): void {
    const { card, pen } = this;
    card.box(Colour.ink, 1, LOOK_Y - 1, SIDE_WIDTH - 2, MAP_HEIGHT - LOOK_Y).picture(ART.actions[Action.look], 4, 3);
    pen.write("You see", Colour.ink, 20, 0, SIDE_WIDTH - 20);
    rows.forEach((seen, row) => {
      const y = LOOK_Y + row * LARGE_PITCH;
      if (kindOf(seen) === Kind.room) card.box(Colour.navy, 1, y + 1, SIDE_WIDTH - 2, LARGE_PITCH);
      this.addSight(seen, LOOK_COLOURS, y, false);
    });
    if (hasLater) pen.writeSmall("MORE...", Colour.sky, 0, MAP_HEIGHT - 9, SIDE_WIDTH - 4, "right");
  }

  /** Adds a player's bag, room and neighbours. The letters are small when large ones would not all fit. */
  private addPlayer(player: Player): void {
    const { match, card, pen } = this;
    card.box(Colour.sand, 0, 0, SIDE_WIDTH, LISTS_Y - 2).picture(portraitOf(player), 4, 5);
    pen.write(player.name, Colour.ink, 24, 1, SIDE_WIDTH - 26);
    pen.write(match.world.roomName(player.room), Colour.navy, 24, 13, SIDE_WIDTH - 26);
    const headings = [`BAG ${player.carried}/${player.capacity}${player.isFull ? " - FULL" : ""}`, "HERE", "NEXT DOOR"];
    const lists = [inBag(match, player), inRoom(match, player, player.room), nextDoor(match, player)];
    const isSmall = (lists[0].length + lists[1].length + lists[2].length) * LARGE_PITCH > ROWS_HEIGHT;
    const pitch = isSmall ? SMALL_PITCH : LARGE_PITCH;
    const shares = shareRows(lists, divide(ROWS_HEIGHT, pitch));
    let y = LISTS_Y;
    lists.forEach((list, index) => {
      const hasItems = kindOf(list[list.length - 1] ?? 0) === Kind.item;
      card.box(Colour.sand, MARGIN, y + 7, TEXT_WIDTH, 1);
      pen.writeSmall(headings[index], Colour.rust, MARGIN, y, TEXT_WIDTH);
      if (hasItems) pen.writeSmall("DAMAGE", Colour.rust, MARGIN, y, TEXT_WIDTH, "right");
      y += HEADING_HEIGHT;
      const shown = shares[index] < list.length ? shares[index] - 1 : list.length;
      for (let row = 0; row < shown; row++, y += pitch)
        this.addSight(list[row], PAPER_COLOURS, isSmall ? y : y - 2, isSmall);
      if (shown === list.length) return;
      pen.writeSmall(`and ${list.length - shown} more`, Colour.brown, MARGIN, y, TEXT_WIDTH);
      y += pitch;
    });
  }

  /** Adds the order of play, and whose turn it is. */
  private addRoster(active: Player | null): void {
    const { match, card, pen } = this;
    const turnY = active ? 22 + active.index * ROSTER_PITCH : 0;
    card.box(Colour.sand, 0, 0, SIDE_WIDTH, 18);
    pen.write("Players", Colour.ink, 0, 2, SIDE_WIDTH, "centre");
    if (active)
      card
        .box(Colour.navy, 2, turnY, SIDE_WIDTH - 4, ROSTER_PITCH)
        .picture(ART.arrows.left, SIDE_WIDTH - 11, turnY + 4);
    for (const player of match.players) {
      const y = 22 + player.index * ROSTER_PITCH;
      card.picture(pawnOf(player), MARGIN, y + 1);
      pen.write(player.name, y === turnY ? Colour.white : Colour.ink, 20, y + 2, SIDE_WIDTH - 34);
    }
  }

  /** Adds a sight's name on a line, and an item's damage at the end of it. */
  private addSight(seen: Sight, colours: readonly number[], y: number, isSmall: boolean): void {
    const { match, pen } = this;
    const write = isSmall ? pen.writeSmall : pen.write;
    const colour = colours[kindOf(seen)];
    const damage = kindOf(seen) === Kind.item ? String(match.damageOf(indexOf(seen))) : "";
    write.call(pen, nameOf(match, seen), colour, MARGIN, y, TEXT_WIDTH - (damage ? damage.length * 8 + 2 : 0));
    if (damage) write.call(pen, damage, colour, MARGIN, y, TEXT_WIDTH, "right");
  }
}
