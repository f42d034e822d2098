import { playOnNode } from "sim/headless/play-replay";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import { describe, expect, it } from "vitest";
import { CHROMIUM, useSite } from "./browser";

const INVADERS = 6;
const PHONE = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const RECORDING = '{"game": "bricks", "ticks": 400}';

/** Gives a function that lands or moves a numbered finger at a point of the panel, or with no point lifts it. */
async function fingersOn(handheld) {
  const session = await handheld.page.context().newCDPSession(handheld.page);
  const fingers = new Map();
  return async (id, ...point) => {
    if (point.length === 0) {
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [fingers.get(id)] });
      fingers.delete(id);
    } else {
      const type = fingers.has(id) ? "touchMove" : "touchStart";
      const [x, y] = await handheld.placeOf(...point);
      fingers.set(id, { id, x, y });
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [...fingers.values()] });
    }
    await handheld.run(40);
  };
}

/** The boxes of some elements, which must all be wholly in the window. */
async function boxesInView(page, ...selectors) {
  const { width, height } = page.viewportSize();
  const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const isInView = (box) =>
    box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
  expect(selectors.filter((_, at) => !isInView(boxes[at]))).toEqual([]);
  return boxes;
}

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

describe.skipIf(CHROMIUM === undefined)("on a phone", () => {
  const site = useSite();

  it.each([
    [
      "steers",
      [[0, 60, 210], [1, 120, 231], [0, 90, 210], [1], [0]],
      ["POINTER down 60 210", "SHOOT down Touch", "POINTER move 90 210", "SHOOT up", "POINTER up 90 210"],
    ],
    [
      "is on the label",
      [[0, 120, 231], [1, 60, 210], [1, 90, 210], [0], [1]],
      [
        "POINTER down 120 231",
        "SHOOT down Touch",
        "POINTER up 120 231",
        "POINTER down 60 210",
        "POINTER move 90 210",
        "SHOOT up",
        "POINTER up 90 210",
      ],
    ],
  ])("two fingers steer and fire when the first %s, and a recording replays that", async (_, touches, events) => {
    const handheld = await site.open({ ...PHONE, viewport: { width: 390, height: 700 } }, () => {
      crypto.getRandomValues = (values) => values.fill(7);
    });
    await (await handheld.enter(INVADERS)).run(120);
    const touch = await fingersOn(handheld);
    for (const each of touches) await touch(...each);
    expect((await handheld.events()).slice(-events.length)).toEqual(events);
    const { status, screen } = playOnNode(parseReplay(await handheld.recording()));
    expect(status.score).toBeGreaterThan(0);
    expect([status.score, hashScreen(screen)]).toEqual([await handheld.score(), await handheld.hash()]);
  });

  describe.each([
    [320, 568],
    [390, 700],
    [667, 320],
    [844, 350],
  ])("of %i by %i", (width, height) => {
    const open = () => site.open({ ...PHONE, viewport: { width, height } });

    it("a recording has its picture, its controls and its message in view", async () => {
      const handheld = await open();
      const { page } = handheld;
      await page.evaluate(() => scrollTo(0, 9999));
      await handheld.drop("game.json", RECORDING, "Playing game.json");
      const controls = ["#playback-pause", "#playback-speed", "#playback-stop", "#message"];
      const [picture, ...others] = await boxesInView(page, "#screen", ...controls);
      expect(others.filter((box) => overlap(box, picture))).toEqual([]);
      await page.tap("#playback-stop");
      expect(await page.isVisible("#GO")).toBe(true);
    });

    it.each([
      ["hut.txt", "9 9 Hut\n5 Doc\n2\n0 0 3 3 Hall\n0 4 3 7 Den\n0\n", "played in Hut"],
      ["notes.txt", "Buy milk", "is not a file that this page takes"],
    ])("the message about %s is in view, and so is the picture", async (name, text, answer) => {
      const handheld = await open();
      await handheld.drop(name, text, answer);
      const [picture, message] = await boxesInView(handheld.page, "#screen", "#message");
      expect(overlap(picture, message)).toBe(false);
    });
  });

  it("a message that lies over the page goes back at a press, once there has been time to read it", async () => {
    const handheld = await site.open({ ...PHONE, viewport: { width: 844, height: 350 } });
    await handheld.drop("notes.txt", "Buy milk", "notes.txt");
    const isOverThePage = async (frames) => {
      await (await handheld.run(frames)).page.tap("#LEFT");
      return (await handheld.page.locator("#message").boundingBox()).y < 100;
    };
    expect([await isOverThePage(60), await isOverThePage(200)]).toEqual([true, false]);
  });

  it.each([
    ["a press", () => dispatchEvent(new Event("pointerup"))],
    ["coming back", () => document.dispatchEvent(new Event("visibilitychange"))],
  ])("sound that Safari calls interrupted returns on %s", async (_, comeBack) => {
    const handheld = await site.open({}, () => {
      window.audioState = "running";
      Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audioState });
      AudioContext.prototype.resume = async () => {
        if (window.isOnACall) throw new DOMException("on a call", "InvalidStateError");
        window.audioState = "running";
      };
    });
    const { page } = await handheld.keys("Enter");
    const states = [];
    for (const isOnACall of [true, false]) {
      await page.evaluate(
        (call) => Object.assign(window, { audioState: "interrupted", isOnACall: call }) && 0,
        isOnACall,
      );
      await page.evaluate(comeBack);
      states.push(await page.evaluate(() => window.audioState));
    }
    expect(states).toEqual(["interrupted", "running"]);
  });
});
