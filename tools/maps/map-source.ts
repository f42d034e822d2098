import { BadFile } from "sim/soft/json-file";
import { quote } from "sim/soft/quote";
import { LIMITS } from "./limits";
import { MapFiles } from "./map-files";
import { checkLimit } from "./refusals";
import { MAP, type TiledMap } from "./tiled-format";
import { Tilesets } from "./tilesets";

/** A map's file, and the way to the files that it names. */
export interface MapSource {
  readonly path: string;
  readonly map: TiledMap;
  readonly files: MapFiles;
  readonly tilesets: Tilesets;
}

/** Reads a map's file, and refuses the kinds of map that the engine cannot draw. Each file that is read joins `paths`. */
export function openMap(path: string, paths: string[]): MapSource {
  const files = new MapFiles(paths);
  const map = files.document(path, "map", MAP);
  if (map.orientation !== "orthogonal") {
    const advice = 'In its properties, set "Orientation" to Orthogonal';
    throw new BadFile(`it is ${quote(map.orientation)}, and the engine draws only upright rows and columns. ${advice}`);
  }
  if (map.infinite) throw new BadFile('it is infinite, and so has no corner. In its properties, turn "Infinite" off');
  checkLimit(map.width * map.height, LIMITS.cellsPerLayer, "cells in a layer", "Split it into several maps");
  return { path, map, files, tilesets: new Tilesets(files, path, map.tilesets) };
}
