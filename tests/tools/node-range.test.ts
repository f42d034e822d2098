import { readFileSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { PROJECT_ROOT } from "sim/headless/project";
import { describe, expect, it } from "vitest";

const read = (name) => readFileSync(join(PROJECT_ROOT, name), "utf8");
const stated = JSON.parse(read("package.json")).engines.node;

/** What each locked package asks for. No computer that runs Node is a wasm32, so npm installs none of those. */
const needs = Object.entries(JSON.parse(read("package-lock.json")).packages)
  .filter(([path, { engines, cpu }]) => path !== "" && engines?.node && !cpu?.includes("wasm32"))
  .map(([path, { engines }]) => ({ path, range: engines.node }));

/** The first release of every minor version from Node 18 to Node 30. */
const RELEASES = Array.from({ length: 13 * 30 }, (_, at) => `${18 + Math.floor(at / 30)}.${at % 30}.0`);

describe("the versions of Node that package.json states", () => {
  it("are supported by every locked package", () => {
    expect(needs.length).toBeGreaterThan(50);
    expect(needs.filter(({ range }) => !semver.subset(stated, range))).toEqual([]);
  });

  it("leave out none that every locked package supports", () => {
    const ranges = [...new Set(needs.map(({ range }) => range))];
    const supported = RELEASES.filter((release) => ranges.every((range) => semver.satisfies(release, range)));
    expect(RELEASES.filter((release) => semver.satisfies(release, stated))).toEqual(supported);
  });

  it("are the ones that the README gives", () => {
    expect(read("README.md")).toContain(`\`${stated}\``);
  });
});
