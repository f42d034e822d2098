import type { Chooser } from "./chooser";
import type { Computer } from "./computer";
import type { Flight } from "./flight";
import type { Move } from "./position";
import type { SaveReader } from "./save";

/** What the game is doing, with whatever only that needs. The match changes only as a phase begins, or while loading. */
export type Phase =
  | { readonly name: "loading"; readonly reader: SaveReader }
  | { readonly name: "choosing"; readonly chooser: Chooser }
  | { readonly name: "thinking"; readonly computer: Computer }
  | { readonly name: "showing"; readonly move: Move }
  | { readonly name: "moving"; readonly flight: Flight }
  | { readonly name: "over" };
