import { Canvas } from "tools/art/canvas";
import { toPng } from "tools/art/png";
import { type Animations, foxAnimations, heart, thingAnimations } from "./fox-figures";
import { cover, hills, tileset } from "./fox-scenery";

/** The game shows each frame for five ticks. */
const FRAME_MS = 83;

/** Some animations as Aseprite exports them: a PNG file with a row for each, and JSON with a tag for each. */
function asepriteFiles(name: string, animations: Animations): Record<string, Uint8Array> {
  const rows = Object.entries(animations).map(([tag, frames]) => ({ tag, frames, unique: [...new Set(frames)] }));
  const { width: w, height: h } = rows[0].frames[0];
  const sheet = new Canvas(w * Math.max(...rows.map(({ unique }) => unique.length)), h * rows.length);
  const frames: object[] = [];
  const frameTags = rows.map((row, index) => {
    const from = frames.length;
    for (const picture of row.frames) {
      const frame = { x: w * row.unique.indexOf(picture), y: h * index, w, h };
      sheet.stamp(picture, frame.x, frame.y);
      frames.push({ frame, duration: FRAME_MS });
    }
    return { name: row.tag, from, to: frames.length - 1, direction: "forward" };
  });
  const meta = { image: `${name}.png`, size: { w: sheet.width, h: sheet.height }, frameTags };
  return {
    [`${name}.png`]: toPng(sheet),
    [`${name}.json`]: Buffer.from(`${JSON.stringify({ frames, meta }, undefined, 2)}\n`),
  };
}

/** The files of the platformer's `art` folder, by name. */
export function platformerArt(): Record<string, Uint8Array> {
  const [fox, things] = [foxAnimations(), thingAnimations()];
  return {
    ...asepriteFiles("fox", fox),
    ...asepriteFiles("things", things),
    "tiles.png": toPng(tileset()),
    "hills.png": toPng(hills()),
    "heart.png": toPng(heart()),
    "icon.png": toPng(fox.run[0].padded(2)),
    "cover.png": toPng(cover(fox.jump[0], things.beetle[0], things.coin[0])),
  };
}
