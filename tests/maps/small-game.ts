/** A game that draws the map beside it, with its corner at 100, 50. */
export const SMALL_GAME = `
import { type GameDefinition, type Surface } from "rifle-range/engine";
import level from "./level.tmx";
export default {
  id: "room", title: "Room", blurb: "A map.", pace: "action", controls: ["", "", "", ""], help: ["Look."],
  icon: level.firstTile, cover: level.firstTile, modes: [{ id: "look", name: "Look" }],
  start: () => ({ score: level.width, outcome: undefined, step() {}, draw: (surface: Surface) => surface.map(level, 100, 50) }),
} satisfies GameDefinition;`;
