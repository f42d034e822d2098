import type { Properties } from "engine/map-data";
import { BadFile, checkShape } from "sim/soft/json-file";
import { quote } from "sim/soft/quote";
import { LIMITS } from "./limits";
import { readProperties } from "./properties";
import { checkLimit, within } from "./refusals";
import { LAYER, type Rgba, type TiledLayer } from "./tiled-format";

/** What a layer or a group hands down to everything in it. */
export interface Look {
  readonly isVisible: boolean;
  /** From 0 to 1. */
  readonly opacity: number;
  readonly x: number;
  readonly y: number;
  readonly tint: Rgba;
  readonly properties: Properties;
}

/** A layer that is not a group, with the look that it has inside its groups. */
export interface FlatLayer extends Look {
  readonly source: TiledLayer;
}

const PLAIN: Look = { isVisible: true, opacity: 1, x: 0, y: 0, tint: [255, 255, 255], properties: {} };

/** The look of a layer inside a group. */
function lookOf(layer: TiledLayer, group: Look): Look {
  if (layer.parallaxx !== 1 || layer.parallaxy !== 1) {
    throw new BadFile("it has a parallax factor. Set that to 1, and draw the layer by its name at a place of its own");
  }
  if (layer.mode !== "normal") throw new BadFile(`its blend mode is ${quote(layer.mode)}. Set that to Normal`);
  return {
    isVisible: group.isVisible && layer.visible,
    opacity: (group.opacity * layer.opacity * layer.tintcolor[3]) / 255,
    x: group.x + layer.offsetx,
    y: group.y + layer.offsety,
    tint: group.tint.map((level, channel) => (level * layer.tintcolor[channel]) / 255),
    properties: { ...group.properties, ...readProperties(layer.properties) },
  };
}

/** Does some work on a layer, which is named if the work refuses something. */
export function withinLayer<T>({ name }: TiledLayer, work: () => T): T {
  return within(`the layer ${quote(name)}`, work);
}

/** Lists a map's layers from the back to the front, with each group replaced by what is in it. */
export function flattenLayers(outermost: readonly unknown[]): FlatLayer[] {
  const flat: FlatLayer[] = [];
  const visit = (layers: readonly unknown[], group: Look, depth: number): void => {
    checkLimit(depth, LIMITS.nesting, "groups within one another", "Use fewer");
    for (const [index, unchecked] of layers.entries()) {
      const source = within(`layer ${index + 1}`, () => checkShape(unchecked, LAYER));
      const look = withinLayer(source, () => lookOf(source, group));
      if (source.type === "group") visit(source.layers, look, depth + 1);
      else checkLimit(flat.push({ ...look, source }), LIMITS.layers, "layers", "Merge some");
    }
  };
  visit(outermost, PLAIN, 0);
  return flat;
}
