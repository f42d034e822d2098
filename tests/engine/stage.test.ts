import { ART } from "arcade/art";
import { Card } from "engine/card";
import { DISPLAY_LIST_BYTES, SCENE_HEIGHT } from "engine/display";
import { Colour } from "engine/palette";
import { Stage } from "engine/stage";
import { TileGrid } from "engine/tile-grid";
import fc from "fast-check";
import { diskAssets } from "sim/headless/disk-assets";
import { SoftDisplay } from "sim/soft/soft-display";
import { describe, expect, it } from "vitest";

const PICTURES = [ART.sights, ART.arrows.up, ART.medals[0], ART.spark[1], ART.bigTarget[0]];

function makeStage() {
  const display = new SoftDisplay();
  const stage = new Stage(display, diskAssets);
  const paint = () => {
    stage.paint();
    return display.takeTraffic();
  };
  return { display, stage, paint };
}

function addActor(stage, { kind, x, y }) {
  if (kind < PICTURES.length) return stage.sprite(PICTURES[kind], x, y);
  if (kind === 5) return stage.label("Varmit", x, y, { align: "centre", shadow: Colour.bark });
  if (kind === 6) return stage.box(x & 0xffff, x, y, 1 + (x & 63), 1 + (y & 31));
  if (kind === 7) return stage.panel(Colour.navy, Colour.yellow, x, y, 50, 20);
  if (kind === 8) return stage.card(x, y, 60, 40);
  return new TileGrid(stage, ART.medals, x, y, 3, 2);
}

/** Some marks stay, some move, some come and go, and some hang over the card's edge. */
function writeCard(card, a, b) {
  card
    .begin()
    .box(Colour.teal, 2, 2, 30, 20)
    .picture(PICTURES[a & 3], a, b / 2);
  if (a & 1) card.text("Varmit", b, 10);
  else card.gap();
  for (let count = b & 3; count > 0; count--) card.frame(Colour.red, 9 * count, a, 12, 12);
  card.end();
}

function change(actor, { how, a, b }) {
  if (how < 5) actor.moveTo(actor.x + (a % 5), actor.y + (b % 5));
  else if (how === 5) actor.moveTo(actor.x + a + 0.5, actor.y + b - 0.25);
  else if (how === 6) actor.show(!actor.visible);
  else if (actor instanceof Card) writeCard(actor, a, b);
  else if (actor.setPicture) actor.setPicture(PICTURES[Math.abs(a) % PICTURES.length]);
  else if (actor.setText) actor.setText("x".repeat(Math.abs(a) % 9));
  else if (actor instanceof TileGrid) actor.set(Math.abs(a) % 3, b & 1, Math.abs(b) % 3);
  else actor.resize(4 + Math.abs(a), 4 + Math.abs(b));
}

/** Actors close enough together to overlap, anywhere up to and past the edges. */
const scenes = fc.record({
  origin: fc.tuple(fc.integer({ min: -70, max: 290 }), fc.integer({ min: -70, max: 200 })),
  actors: fc.array(fc.record({ kind: fc.nat(9), x: fc.nat(90), y: fc.nat(70) }), {
    minLength: 1,
    maxLength: 45,
    size: "max",
  }),
  frames: fc.array(
    fc.array(
      fc.record({
        who: fc.nat(44),
        how: fc.nat(7),
        a: fc.integer({ min: -60, max: 60 }),
        b: fc.integer({ min: -60, max: 60 }),
      }),
      { maxLength: 40, size: "max" },
    ),
    { minLength: 6, maxLength: 6 },
  ),
});

describe("the stage", () => {
  it("shows, after any changes, what a new stage with the same actors would", () => {
    const build = ({ origin, actors }) => {
      const made = makeStage();
      const cast = actors.map(({ kind, x, y }) => addActor(made.stage, { kind, x: x + origin[0], y: y + origin[1] }));
      return { ...made, play: (changes) => changes.map((each) => change(cast[each.who % cast.length], each)) };
    };
    fc.assert(
      fc.property(scenes, (scene) => {
        const live = build(scene);
        live.paint();
        scene.frames.forEach((changes, index) => {
          live.play(changes);
          live.paint();
          const fresh = build(scene);
          fresh.play(scene.frames.slice(0, index + 1).flat());
          fresh.paint();
          expect(live.display.pixels.findIndex((pixel, at) => pixel !== fresh.display.pixels[at])).toBe(-1);
        });
      }),
      { numRuns: 80 },
    );
  });

  it("sends nothing while nothing changes, even if told the same again", () => {
    const { stage, paint } = makeStage();
    const [sprite, label] = [stage.sprite(ART.sights, 9, 9), stage.label("7", 0, 0)];
    expect(paint().pixels).toBe(320 * SCENE_HEIGHT);
    sprite.moveTo(9, 9);
    sprite.show(true).setPicture(ART.sights);
    label.setText("7");
    expect(paint().pixels).toBe(0);
  });

  it("sends one rectangle for a short move, and two for a long one", () => {
    const { stage, paint } = makeStage();
    const box = stage.box(Colour.red, 10, 10, 20, 20);
    paint();
    box.moveTo(12, 11);
    expect(paint().rectangles).toEqual([{ x: 10, y: 10, width: 22, height: 21 }]);
    box.moveTo(200, 150);
    expect(paint()).toMatchObject({ pixels: 800, rectangles: { length: 2 } });
  });

  it("lets two overlapping movers share a rectangle", () => {
    const { stage, paint } = makeStage();
    const boxes = [stage.box(Colour.red, 10, 10, 20, 20), stage.box(Colour.blue, 14, 14, 20, 20)];
    const sent = [0, 1, 2].map(() => {
      for (const box of boxes) box.moveTo(box.x + 1, box.y);
      return paint().rectangles.length;
    });
    expect(sent.at(-1)).toBe(1);
  });

  it("draws only the parts of a mural that a change touches, and splits one that would overflow", () => {
    const { display, stage, paint } = makeStage();
    const drawn = [];
    stage.mural({
      sheet: ART.sights.sheet,
      font: "tiny",
      bounds: { x: 0, y: 0, width: 320, height: 216 },
      partCount: 27,
      placeOf: (row) => ({ x: 0, y: row * 8, width: 320, height: 8 }),
      drawPart(brush, row) {
        drawn.push(row);
        for (const colour of [Colour.red, Colour.white]) brush.text("i".repeat(150), colour, 0, row * 8);
      },
    });
    const box = stage.box(Colour.blue, 10, 20, 5, 8).show(false);
    expect(paint().listBytes).toBeLessThanOrEqual(DISPLAY_LIST_BYTES);
    const before = display.pixels.slice();
    drawn.length = 0;
    for (const isShown of [true, false]) {
      box.show(isShown);
      paint();
    }
    expect([drawn, display.pixels.every((pixel, at) => pixel === before[at])]).toEqual([[2, 3, 2, 3], true]);
  });

  it("splits a repaint that would overflow the display list", () => {
    const { stage, paint } = makeStage();
    for (let row = 0; row < 27; row++) stage.label("i".repeat(150), 0, row * 8, { font: "tiny", shadow: Colour.red });
    const { pixels, rectangles, listBytes } = paint();
    expect(pixels).toBe(320 * SCENE_HEIGHT);
    expect(rectangles.length).toBeGreaterThan(10);
    expect(listBytes).toBeLessThanOrEqual(DISPLAY_LIST_BYTES);
  });
});

describe("the software display", () => {
  it("refuses an unpainted pixel, an overflowing list and a fraction", () => {
    const display = new SoftDisplay();
    display.begin(0, 0, 2, 2);
    expect(() => display.fillRectangle(0, 0.5, 0, 1, 1)).toThrow("whole pixels");
    display.fillRectangle(0, 0, 0, 2, 1);
    expect(() => display.end()).toThrow("nothing painted the pixel at 0,1");
    display.begin(0, 0, 2, 2);
    for (let bytes = 0; bytes <= DISPLAY_LIST_BYTES; bytes += 12) display.fillRectangle(0, 0, 0, 2, 2);
    expect(() => display.end()).toThrow("overflow");
  });
});
