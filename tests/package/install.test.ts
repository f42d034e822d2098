import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { playOnNode } from "sim/headless/play-replay";
import { PROJECT_ROOT, projectVersion } from "sim/headless/project";
import { hashScreen } from "sim/soft/rgb565";
import { CAN_DRIVE_MCSIM, McsimWindow } from "tests/sdk/support/mcsim-window";
import { scratchFolder, withoutSdk } from "tests/support/cli";
import { standInIdf, standInSdk } from "tests/support/stand-in-tools";
import { digest } from "tools/sdk/workspace";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { readFolder } from "tools/system/folders";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";

const REPLAY = {
  game: "rifle-range",
  seed: 7,
  ticks: 200,
  events: [
    [10, "GO", "down"],
    [12, "GO", "up"],
  ],
};
const folder = mkdtempSync(join(tmpdir(), "rifle-range-package-"));
const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** The packed package. */
function tarball() {
  run("npm", ["pack", "--pack-destination", folder], PROJECT_ROOT);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz")),
  );
}

/** A local repository with the project's files as they stand, committed or not. */
function gitUrl() {
  const repository = join(folder, "repository");
  const listed = (...flags) =>
    run("git", ["ls-files", ...flags], PROJECT_ROOT)
      .split("\n")
      .filter(Boolean);
  const deleted = listed("--deleted");
  for (const path of listed("--cached", "--others", "--exclude-standard"))
    if (!deleted.includes(path)) cpSync(join(PROJECT_ROOT, path), join(repository, path));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const step of [["init"], ["add", "."], [...identity, "commit", "-m", "Test"]]) run("git", step, repository);
  return `git+${pathToFileURL(repository)}`;
}

afterAll(() => rmSync(folder, { recursive: true }));

describe.each([tarball, gitUrl].map((source) => [source.name, source]))(
  "the package, installed from a %s",
  (name, source) => {
    const cwd = join(folder, `from ${name}`);
    const command = join(cwd, "node_modules", ".bin", "rifle-range");
    const contents = () => digest([...readFolder(join(cwd, "node_modules", "rifle-range"))].flat());
    let installed = "";

    beforeAll(() => {
      mkdirSync(cwd);
      writeFileSync(join(cwd, "package.json"), "{}");
      writeFileSync(join(cwd, "game.json"), JSON.stringify(REPLAY));
      run("npm", ["install", "--no-audit", "--no-fund", source(), "vitest@4"], cwd);
      installed = contents();
    });

    it("answers --version and --help, replays, and plays in a terminal", () => {
      expect(run(command, ["--version"], cwd)).toContain(projectVersion());
      expect(run(command, ["--help"], cwd)).toContain("flash");
      expect(JSON.parse(run(command, ["replay", "game.json"], cwd)).screenHash).toBe(
        hashScreen(playOnNode(REPLAY).screen),
      );
      expect(run(command, ["replay", "node_modules/rifle-range/docs/pictures/match.json"], cwd)).toContain(
        "screenHash",
      );
      expect(run(command, ["lucky"], cwd)).toContain("Clover Hall");
    });

    it("serves the browser handheld", async () => {
      const server = spawn(command, ["--port", "0"], { cwd });
      onTestFinished(() => server.kill());
      const [address] = String((await once(server.stdout, "data"))[0]).match(/http\S+/);
      const [, script] = (await (await fetch(address)).text()).match(/src="(.*?\.js)"/);
      expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
    });

    it.skipIf(!hasHeadlessXs() || source !== tarball)("links, replays on XS and opens mcsim", async () => {
      const assetBytes = (...options) =>
        Number(run(command, ["flash", "--board", "cyd", "--link-only", ...options], cwd).match(/Assets: (\d+)/)[1]);
      expect(assetBytes("--games", "bricks")).toBeLessThan(assetBytes() / 3);
      // Only XS sends a frame in parts, so the engines differ in their worst frames.
      const resultOn = (engine) => ({
        ...JSON.parse(run(command, ["replay", "game.json", "--engine", engine], cwd)),
        worstFrame: undefined,
      });
      expect(resultOn("xs")).toEqual(resultOn("node"));
      if (!CAN_DRIVE_MCSIM) return;
      const window = await McsimWindow.open(scratchFolder(), { command });
      expect(window.output).toContain("Click the four buttons");
    });

    /** Makes a game, and requires that it passes its tests, the type checker and `check`. */
    function makeAndCheck(id, options, testCount) {
      run(command, ["new", id, ...options], cwd);
      expect(run("npx", ["vitest", "run"], join(cwd, id))).toMatch(new RegExp(`Tests.*${testCount} passed`));
      run("npx", ["tsc", "-p", id], cwd);
      const env = { ...process.env, ...(source === tarball ? {} : withoutSdk()) };
      const checked = execFileSync(command, ["check", id], { cwd, env, encoding: "utf8", stdio: "pipe" });
      expect(checked).toContain(hasHeadlessXs() && source === tarball ? "Node and XS give the same" : "Skipped: XS");
    }

    it("makes the plain game, checks it, and plays it", () => {
      makeAndCheck("hop", [], 2);
      writeFileSync(join(cwd, "hop.json"), '{"game": "hop", "ticks": 25, "events": [[0, "RIGHT", "down"]]}');
      expect(JSON.parse(run(command, ["replay", "hop.json", "--add", "hop", "--games", "go"], cwd)).score).toBe(1);
    });

    it("makes the platformer, checks it, and wins it", () => {
      makeAndCheck("far-home", ["--template", "platformer"], 3);
      const result = JSON.parse(run(command, ["replay", "far-home/win.json", "--add", "far-home"], cwd));
      expect(result).toMatchObject({ over: true, score: 460 });
    });

    it("packs the plain game with no SDK", () => {
      execFileSync(command, ["pack", "hop"], { cwd, env: { ...process.env, ...withoutSdk() }, stdio: "pipe" });
      expect(readFileSync(join(cwd, "hop.html"), "utf8")).toContain("<title>Hop</title>");
    });

    it.skipIf(process.platform === "win32")("puts the plain game in an install page and in the browser", async () => {
      const env = { ...process.env, ...standInIdf().env, ...standInSdk() };
      execFileSync(command, ["image", "--board", "devkit", "--out", "page", "--add", "hop"], { cwd, env });
      expect(readFileSync(join(cwd, "page", "index.html"), "utf8")).toContain("Hop, Rifle Range");
      const server = spawn(command, ["play", "--port", "0", "--add", "hop"], { cwd });
      onTestFinished(() => server.kill());
      const [address] = String((await once(server.stdout, "data"))[0]).match(/http\S+/);
      expect(await (await fetch(address)).text()).toContain('"start":"hop"');
    });

    it("has written nothing into its own folder", () => expect(contents()).toBe(installed));
  },
);
