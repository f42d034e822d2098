import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { Colour, rgb } from "engine/palette";
import fc from "fast-check";
import { PNG } from "pngjs";
import { CLEAR } from "sim/soft/sheet-file";
import { scratchFolder } from "tests/support/cli";
import { pngModuleText, readPngArt } from "tools/added/png-art";
import { readPng } from "tools/added/png-file";
import { paletteFile } from "tools/added/starter";
import { SheetBuilder } from "tools/art/sheet-builder";
import { UserError } from "tools/system/user-error";
import { describe, expect, it } from "vitest";

/** Writes a PNG file whose pixels a function gives, as RGBA. Where it gives nothing, they are clear. */
function file(name, width, height, paint = () => [9, 9, 9, 255]) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) png.data.set(paint(at % width, Math.floor(at / width)) || [], 4 * at);
  const path = join(scratchFolder(), name);
  writeFileSync(path, PNG.sync.write(png));
  return path;
}

/** A grid in which frame n is a blob whose colour is n + 1, with a margin round it. */
function grid(name, [width, height], columns, count) {
  return file(name, width * columns, height * Math.ceil(count / columns), (x, y) => {
    const index = Math.floor(y / height) * columns + Math.floor(x / width);
    return index < count && x % width > 0 && y % height > 0 && [0, 0, 8 * (index + 1), 255];
  });
}

const describeFrames = (path) =>
  readPngArt(path).frames.map(({ width, height, colours }) => `${width}x${height}:${colours.at(-1)}`);

describe("a PNG file", () => {
  it("keeps its own colours, and is clear where it is less than half opaque", () => {
    const row = [
      [255, 0, 0, 255],
      [9, 9, 9, 127],
      [12, 200, 99, 128],
    ];
    const [{ colours }] = readPngArt(file("a.png", 3, 1, (x) => row[x])).frames;
    expect([...colours]).toEqual([0xf800, CLEAR, rgb(12, 200, 99)]);
  });

  it("may be indexed, and have bytes after its end", () => {
    const path = join(scratchFolder(), "indexed.png");
    const indexed =
      "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABAQMAAADO7O3JAAAABlBMVEUAAAD42Dh/U2wuAAAAAXRSTlMAQObYZgAAAApJREFUeJxjcAAAAEIAQSk39O8AAAAASUVORK5CYII=";
    writeFileSync(path, indexed, "base64");
    appendFileSync(path, "\nIEND and more\n");
    expect([...readPngArt(path).frames[0].colours]).toEqual([CLEAR, Colour.yellow]);
  });

  it("matches `Colour` when it is drawn with the exported palette", () => {
    const rows = [...paletteFile().matchAll(/(\d+) +(\d+) +(\d+)\t/g)].map((match) => match.slice(1).map(Number));
    const [{ colours }] = readPngArt(file("all.png", rows.length, 1, (x) => [...rows[x], 255])).frames;
    expect([...colours]).toEqual(Object.values(Colour));
  });

  it.each([
    [["wide.png", 321, 1], /wide\.png is too big/],
    [["odd-strip2.png", 3, 1], /odd-strip2\.png is 3 pixels wide/],
    [["many-strip257.png", 257, 1], /257 frames.*1 to 256/],
    [["odd-grid5x4.png", 8, 8], /8x8, which frames of 5x4 pixels do not fill/],
    [["odd-grid0x0.png", 8, 8], /do not fill/],
    [["fine-grid2x2.png", 64, 64], /cut every 2x2 pixels, has 1024 frames/],
  ])("is refused by name: %s", (shape, message) => expect(() => readPngArt(file(...shape))).toThrow(message));

  it("is refused if it is damaged, or would inflate to something vast", () => {
    const path = file("bad.png", 9, 9);
    const good = readFileSync(path);
    const read = (bytes) => () => {
      writeFileSync(path, bytes);
      readPng(path);
    };
    expect(read(good.subarray(0, 40))).toThrow(/bad\.png is damaged \(it is cut short/);
    expect(read("GIF89a".repeat(9))).toThrow(/bad\.png is not a PNG/);
    expect(read(Buffer.from(good).fill(1, 16, 24))).toThrow(/too big.*4096x4096/);
    const flood = deflateSync(Buffer.alloc(1e6));
    const chunk = Buffer.concat([Buffer.from("....IDAT"), flood, Buffer.alloc(4)]);
    chunk.writeUInt32BE(flood.length);
    const interlaced = Buffer.from(good.subarray(0, 33)).fill(1, 28, 29);
    expect(read(Buffer.concat([interlaced, chunk, good.subarray(-12)]))).toThrow(/larger than 729 bytes/);
  });
});

describe("a sheet that its name describes", () => {
  it.each(["walk-strip2.png", "walk_strip2.PNG", "walkStrip2.png", "strip2.png", "walk2strip2.png"])(
    "is a strip if it is named %s",
    (name) => expect(describeFrames(grid(name, [5, 4], 2, 2))).toEqual(["5x4:1", "5x4:2"]),
  );

  it.each(["airstrip2.png", "AIRSTRIP2.png", "ingrid.png", "grid-paper.png"])("is one picture if named %s", (name) =>
    expect(describeFrames(grid(name, [16, 16], 2, 2))).toEqual(["32x16:2"]),
  );

  it("is read row by row, without the empty cells at its end", () => {
    expect(describeFrames(grid("a-grid5x4.png", [5, 4], 2, 3))).toEqual(["5x4:1", "5x4:2", "5x4:3"]);
  });

  it.each([
    [16, 16, 2, 4],
    [16, 24, 3, 7],
    [32, 32, 1, 2],
    [16, 32, 2, 2],
  ])("has frames of %ix%i found by their gaps, in %i columns", (width, height, columns, count) => {
    const path = grid("walk-grid.png", [width, height], columns, count);
    expect(describeFrames(path)).toEqual(Array.from({ length: count }, (_, at) => `${width}x${height}:${at + 1}`));
    expect(readPngArt(path).note).toContain(`walk-grid${width}x${height}.png`);
  });

  it("stays whole, and says so, if it has no gaps", () => {
    const { frames, note } = readPngArt(file("board-grid.png", 32, 32));
    expect([frames.length, note]).toEqual([1, expect.stringContaining("looks like one picture")]);
  });
});

describe("a sheet with Aseprite's JSON", () => {
  const frame = (x) => ({
    frame: { x, y: 0, w: 1, h: 1 },
    rotated: false,
    trimmed: true,
    spriteSourceSize: { x: x % 2, y: 1, w: 1, h: 1 },
    sourceSize: { w: 2, h: 2 },
    duration: 100,
  });
  const FRAMES = [3, 2, 1, 0].map(frame);
  const tag = (direction, name = direction) => ({ name, from: 0, to: 3, direction });
  const data = (meta = {}, frames = FRAMES) => ({ frames, meta: { size: { w: 4, h: 3 }, ...meta } });

  function read(json, path = file("hero.png", 4, 3, (x, y) => [0, 4 * y, 8 * x, 255])) {
    writeFileSync(path.replace(/png$/, "json"), typeof json === "string" ? json : JSON.stringify(json));
    return readPngArt(path);
  }

  it("puts back trimmed margins, in the Array form and the Hash form", () => {
    const hash = Object.fromEntries(FRAMES.map((each, at) => [`hero ${at + 8}.aseprite`, each]));
    for (const json of [data(), data({}, hash), `\ufeff${JSON.stringify(data())}\r\n`]) {
      expect(read(json).frames.map(({ colours }) => colours.join())).toEqual([
        "-1,-1,-1,3",
        "-1,-1,2,-1",
        "-1,-1,-1,1",
        "-1,-1,0,-1",
      ]);
    }
  });

  it("leaves out inner padding", () => {
    const padded = { ...frame(0), frame: { x: 1, y: 0, w: 3, h: 3 } };
    expect([...read(data({}, [padded])).frames[0].colours]).toEqual([CLEAR, CLEAR, rgb(0, 4, 16), CLEAR]);
  });

  it("gives a game each tag's frames in the order in which they play", () => {
    const frameTags = [tag("forward", "__proto__"), tag("reverse"), tag("pingpong"), tag("pingpong_reverse", '"\n')];
    const text = pngModuleText(read(data({ frameTags })), new SheetBuilder("sheet"));
    const tags = new Function(`${text.replace(/^export (default)?/gm, "")} return tags;`)();
    expect(Object.entries(tags).map(([name, frames]) => [name, frames.map(({ index }) => index).join("")])).toEqual([
      ["__proto__", "0123"],
      ["reverse", "3210"],
      ["pingpong", "012321"],
      ['"\n', "321012"],
    ]);
  });

  it("is one picture if the JSON is the game's own data", () => {
    expect(read({ frames: 3, speed: 2 }).frames).toHaveLength(1);
  });

  it.each([
    ["{", /hero\.json is not JSON/],
    [data({ size: { w: 8, h: 3 } }), /does not match.*4x3/],
    [data({}, [frame(4)]), /does not match/],
    [data({}, []), /has 0 frames/],
    [data({}, [{ ...frame(0), rotated: true }]), /frames\.0\.rotated.*without rotation/],
    [data({}, [{ ...frame(0), sourceSize: { w: 1e9, h: 1e9 } }]), /too big/],
    [data({}, Array(99).fill({ ...frame(0), sourceSize: { w: 320, h: 240 } })), /the most is 2000000/],
    [data({ frameTags: [{ ...tag("forward"), to: 4 }] }), /"forward" runs from frame 0 to 4/],
    [data({ frameTags: [tag("forward"), tag("forward")] }), /two tags named "forward"/],
    [data({ frameTags: [tag("sideways")] }), /meta\.frameTags\.0\.direction/],
  ])("is refused with the cause: %#", (json, message) => expect(() => read(json)).toThrow(message));

  /** Requires that a file gives frames that can be stored, or a message for the user. */
  function expectNoCrash(attempt) {
    try {
      const builder = new SheetBuilder("sheet");
      expect(pngModuleText(attempt(), builder)).not.toMatch(/NaN|null|undefined/);
      builder.finish();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }

  it("never crashes, whichever of its values is wrong", () => {
    const path = file("hero.png", 4, 3);
    const value = fc.oneof(fc.integer({ min: -1, max: 5 }), fc.constantFrom(0.5, 1e15, 1e300), fc.jsonValue());
    const property = fc.property(fc.nat(60), value, (wrongAt, wrong) => {
      let at = 0;
      const good = data({ frameTags: [{ ...tag("pingpong"), to: 1 }] }, FRAMES.slice(2));
      const json = JSON.stringify(good, (key, right) => (at++ === wrongAt && key !== "name" ? wrong : right));
      expectNoCrash(() => read(json, path));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("never crashes, whatever its PNG file's name, shape or damage", () => {
    const side = fc.integer({ min: 1, max: 18 });
    const name = fc.stringMatching(/^a-(strip\d\d?|grid(\dx\d)?)\.png$/);
    const damage = fc.option(fc.tuple(fc.nat(90), fc.nat(255)), { freq: 2 });
    const property = fc.property(name, side, side, side, damage, (name, width, height, gap, damage) => {
      const path = file(name, width, height, (x, y) => (x * y) % gap > 0 && [x, y, 0, 255]);
      const bytes = readFileSync(path);
      if (damage) bytes[damage[0]] = damage[1];
      writeFileSync(path, bytes);
      expectNoCrash(() => readPngArt(path));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
