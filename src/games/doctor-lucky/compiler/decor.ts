/** The floors and the furniture, in the order of the art's lists. */
export const FLOORS = ["boards", "crimson", "parquet", "violet", "blue", "tiles", "stone", "lawn"] as const;
export const PROPS = ["chair", "table", "clock", "books", "bed", "stove", "tub", "barrel", "plant", "piano"] as const;

/** The first few of each suit any room. */
const PLAIN_FLOORS = 5;
const PLAIN_PROPS = 3;

/** What a room's name suggests. The first match counts. */
const THEMES: readonly (readonly [RegExp, (typeof FLOORS)[number], (typeof PROPS)[number]])[] = [
  [/garden|green|maze|fern|yard|conserv|orang|sun|terrace|piazza|aviary/i, "lawn", "plant"],
  [/kitchen|scullery|boiler|lab/i, "tiles", "stove"],
  [/bath|laundry|pool|wash/i, "tiles", "tub"],
  [/cellar|wine|pantry|larder|stor|crypt|garage|carriage|attic|armou?ry/i, "stone", "barrel"],
  [/bed|suite|nursery|guest|quarters/i, "violet", "bed"],
  [/library|study|office|map/i, "boards", "books"],
  [/music|ball|danc|organ/i, "parquet", "piano"],
  [/dining|billiard|game|card/i, "crimson", "table"],
];

/** A floor and a piece of furniture for a room, as places in the two lists. */
export function decorOf(name: string, index: number): { floor: number; prop: number } {
  const theme = THEMES.find(([pattern]) => pattern.test(name));
  if (theme === undefined) return { floor: index % PLAIN_FLOORS, prop: index % PLAIN_PROPS };
  return { floor: FLOORS.indexOf(theme[1]), prop: PROPS.indexOf(theme[2]) };
}
