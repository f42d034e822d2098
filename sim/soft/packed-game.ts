/** The element of a packed game's page that holds its `PackedGame`. */
export const PACKED_ELEMENT = "packed-game";

/** What `pack` puts into a page. */
export interface PackedGame {
  readonly script: string;
  /** The game's sheet and the arcade's own, and the fonts, in base64. Paths start below `assets/generated`. */
  readonly assets: Readonly<Record<string, string>>;
  /** Tells this game's saves from those of another maker's game with the same id. */
  readonly savesKey: string;
  /** The game as a cartridge, in base64. */
  readonly cartridge?: string;
}

/** A game that a page offers to send: its cartridge in base64, or else why it has none. */
export type CartridgeOffer = { readonly title: string } & (
  | { readonly cartridge: string }
  | { readonly cartridge?: undefined; readonly lack: string }
);

/** Where the page of `play --add` gets an offer for each added game. */
export const CARTRIDGES_PATH = "cartridges";
