import { ART } from "arcade/art";
import { Stage } from "engine/stage";
import { Colour, Flipbook, FlipbookPool, Outline, Sign, Tally, Timer } from "rifle-range/engine";
import { diskAssets } from "sim/headless/disk-assets";
import { SoftDisplay } from "sim/soft/soft-display";
import { describe, expect, it } from "vitest";

/** A stage, and a way to see what it draws: each mark as its text, picture or colour, and its corner. */
function makeStage() {
  const display = new SoftDisplay(diskAssets);
  const stage = new Stage(display.surface);
  const marks = (thing = stage) => {
    display.begin();
    display.setRows(0, 222);
    thing.draw(display.surface);
    display.show();
    return display.marks;
  };
  const seen = (thing) => marks(thing).map((mark) => [mark.text ?? mark.picture ?? mark.colour, mark.x, mark.y]);
  return { stage, marks, seen };
}

describe("the stage", () => {
  it("draws its things in the order they were made, less any that are hidden or removed", () => {
    const { stage, seen } = makeStage();
    const things = [stage.box(Colour.red, 1, 2, 5, 5), stage.sprite(ART.sights, 3.9, 4), stage.label("Hi", 5, 6)];
    expect(seen()).toEqual([
      [Colour.red, 1, 2],
      [ART.sights, 3, 4],
      ["Hi", 5, 6],
    ]);
    things[0].show(false);
    things[1].remove();
    things[1].remove();
    expect(seen()).toEqual([["Hi", 5, 6]]);
  });

  it("centres and flips a sprite by its latest picture", () => {
    const { stage, marks } = makeStage();
    const sprite = stage.sprite(ART.sights);
    sprite.setPicture(ART.scoresIcon);
    sprite.centreOn(100, 50);
    sprite.flip(true);
    expect(marks()).toMatchObject([{ picture: ART.scoresIcon, x: 86, y: 36, isFlipped: true }]);
  });

  it("keeps a label aligned as its words change", () => {
    const { stage, seen } = makeStage();
    const label = stage.label("", 200, 9, { align: "right" });
    label.setNumber(7, "Lives ");
    label.setNumber(7, "Score ");
    expect(seen()).toEqual([["Score 7", 200 - stage.measure("Score 7"), 9]]);
  });

  it("replays a card's marks from its corner, clipped to it, until it is recorded again", () => {
    const { stage, marks, seen } = makeStage();
    const card = stage.card(10, 20, 30, 30);
    stage.box(Colour.blue, 200, 200, 5, 5);
    card.begin().box(Colour.red, 25, 0, 50, 5).gap().picture(ART.medals[0], 1, 2).text("a", 3, 4).end();
    card.moveTo(11, 20);
    expect(seen()).toEqual([
      [Colour.red, 36, 20],
      [ART.medals[0], 12, 22],
      ["a", 14, 24],
      [Colour.blue, 200, 200],
    ]);
    expect(marks()[0].bounds.right).toBe(41);
    card.begin().end();
    expect(seen()).toHaveLength(1);
  });

  it("refuses what is not a colour where it is given, so that the error names the game's own line", () => {
    const { stage } = makeStage();
    for (const colour of [Colour.purple, 0xff0000]) {
      expect(() => stage.box(colour, 0, 0, 1, 1)).toThrow("box: colour must be a colour from Colour or rgb()");
      expect(() => stage.label("", 0, 0).setColour(colour)).toThrow("setColour: colour must be");
      expect(() => stage.card(0, 0, 9, 9).box(colour, 0, 0, 1, 1)).toThrow("box: colour must be");
    }
  });
});

describe("the widgets", () => {
  it("show only what they were last told", () => {
    const { stage, seen } = makeStage();
    const sign = new Sign(stage, { width: 100, fill: Colour.night, edge: Colour.yellow }, 160, 30);
    const tally = new Tally(stage, { picture: ART.medals[0], spent: ART.medals[2] }, 0, 0, 3);
    const outline = new Outline(stage, 2);
    expect(seen()).toEqual([]);
    sign.say("Wave 1", "Ready?", "Go!");
    sign.say("Wave 2", undefined, "Steady");
    tally.setCount(1);
    outline.surround(Colour.white, 9, 9, 20, 20);
    const [gold, , bronze] = ART.medals;
    const sides = Array(4).fill(Colour.white);
    expect(seen().map(([what]) => what)).toEqual([
      Colour.yellow,
      Colour.night,
      "Wave 2",
      "Steady",
      gold,
      bronze,
      bronze,
      ...sides,
    ]);
    sign.hide();
    outline.hide();
    expect(seen()).toHaveLength(3);
  });

  it("play a flipbook by the stage's clock, centred, and once", () => {
    const { stage, seen } = makeStage();
    const flipbook = new Flipbook(stage, ART.spark.slice(0, 2), 2);
    flipbook.play(50, 50);
    const frames = [0, 1, 2, 3, 4].map(() => [seen(flipbook), stage.step()][0]);
    const [small, large] = [[[ART.spark[0], 42, 42]], [[ART.spark[1], 36, 36]]];
    expect(frames).toEqual([small, small, large, large, []]);
  });

  it("start a pool's oldest flipbook again when all are busy", () => {
    const { stage, seen } = makeStage();
    const pool = new FlipbookPool(stage, 2, [ART.spark[0]], 9);
    for (const x of [18, 28, 38]) pool.play(x, 8);
    expect(seen().map(([, x]) => x)).toEqual([30, 20]);
  });

  it("run a timer out once", () => {
    const timer = new Timer();
    timer.start(2);
    const ticks = [0, 1, 2].map(() => [timer.step(), timer.isRunning, timer.age]);
    expect(ticks).toEqual([
      [false, true, 1],
      [true, false, 2],
      [false, false, 2],
    ]);
  });
});
