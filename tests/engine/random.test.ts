import { Random } from "engine/random";
import { describe, expect, it } from "vitest";

describe("random numbers", () => {
  it("never change for a seed, because replays depend on them", () => {
    const random = new Random(7);
    expect([random.next(), random.next(), random.next()]).toMatchInlineSnapshot(`
      [
        200828112,
        1798085457,
        1888778530,
      ]
    `);
  });

  it("are spread evenly, even as the first number of neighbouring seeds", () => {
    const counts = new Array(6).fill(0);
    for (let seed = 0; seed < 6000; seed++) counts[new Random(seed).between(1, 6) - 1]++;
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it("shuffle into every order", () => {
    const random = new Random(1);
    const orders = Array.from({ length: 100 }, () => {
      const items = [1, 2, 3];
      random.shuffle(items);
      return items.join("");
    });
    expect(new Set(orders).size).toBe(6);
  });
});
