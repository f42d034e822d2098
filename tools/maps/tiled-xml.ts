import { parseXml, type XmlDocument, XmlElement } from "@rgrove/parse-xml";
import { BadFile } from "sim/soft/json-file";
import { quote, visible } from "sim/soft/quote";

type Fields = Record<string, unknown>;

/** The kind of layer that each tag stands for. */
const LAYER_TYPES: ReadonlyMap<string, string> = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

/** The elements just inside one. */
function childrenOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

/** A property. A text of several lines is written inside it, and so are the members of a class. */
function propertyOf(element: XmlElement): Fields {
  const { type, value = element.text } = element.attributes;
  return { ...element.attributes, value: type === "class" ? (fieldsOf(element).properties ?? []) : value };
}

/** A layer's cells. In the oldest format, each is an element. */
function dataOf(element: XmlElement): Fields {
  const { encoding, compression } = element.attributes;
  const data = encoding ? element.text : childrenOf(element).map(({ attributes }) => attributes.gid ?? 0);
  return { encoding, compression, data };
}

/** The corners of a polygon, which are written as "0,0 8,4". */
function pointsOf({ attributes: { points = "" } }: XmlElement): Fields[] {
  return (points.match(/\S+/g) ?? []).map((pair) => pair.split(",")).map(([x, y = ""]) => ({ x, y }));
}

/** An element's attributes and children, as the fields that the JSON format would have. */
function fieldsOf(element: XmlElement): Fields {
  const fields: Fields = { ...element.attributes };
  const lists: Record<string, Fields[]> = element.name === "map" ? { layers: [] } : {};
  const append = (list: string, item: Fields): void => {
    lists[list] ??= [];
    lists[list].push(item);
  };
  for (const child of childrenOf(element)) {
    const { name, attributes } = child;
    if (LAYER_TYPES.has(name)) append("layers", { ...fieldsOf(child), type: LAYER_TYPES.get(name) });
    else if (name === "tileset" || name === "tile" || name === "object") {
      if (element.name === "template") fields[name] = fieldsOf(child);
      else append(`${name}s`, fieldsOf(child));
    } else if (name === "properties") fields.properties = childrenOf(child).map(propertyOf);
    else if (name === "data") Object.assign(fields, dataOf(child));
    else if (name === "image") Object.assign(fields, { image: attributes.source, transparentcolor: attributes.trans });
    else if (name === "polygon" || name === "polyline") fields[name] = pointsOf(child);
    else if (name === "animation") fields.animation = childrenOf(child).map((frame) => frame.attributes);
    else if (name === "tileoffset") fields.tileoffset = { ...attributes };
  }
  return { ...fields, ...lists };
}

/** Reads one of Tiled's XML files, whose outermost element must be of a kind, into the shape of its JSON twin. */
export function parseTiledXml(text: string, kind: string): Fields {
  let document: XmlDocument;
  try {
    document = parseXml(text);
    if (document.root?.name === kind) return fieldsOf(document.root);
  } catch (error) {
    // The parser recurses, so only its stack limits the nesting.
    const cause = error instanceof RangeError ? "it is nested too deeply" : (error as Error).message.split("\n")[0];
    throw new BadFile(`it is not XML as Tiled writes it: ${visible(cause).slice(0, 200)}`);
  }
  throw new BadFile(`it holds a ${quote(document.root?.name ?? "")}, and not a ${kind}`);
}
