import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Colour } from "engine/palette";
import { EXTRA_CHARACTERS } from "engine/text";
import fc from "fast-check";
import { ART } from "games/doctor-lucky/art";
import { BadWorld, compileWorld, isCompiledWorld, MAX_WORLD_BYTES } from "games/doctor-lucky/compiler/compile";
import { floorPlan } from "games/doctor-lucky/compiler/floor-plan";
import { handheldName, labelLines, tinyWidth } from "games/doctor-lucky/compiler/names";
import { LABEL_PITCH, MAP_HEIGHT, MAP_TOP, MAP_WIDTH } from "games/doctor-lucky/layout";
import { World } from "games/doctor-lucky/world";
import { letPlay } from "sim/headless/bots/bot";
import { Guest, largestWorld } from "sim/headless/bots/doctor-lucky";
import { Handheld } from "sim/headless/handheld";
import { PROJECT_ROOT } from "sim/headless/project";
import { compileWorldFile } from "sim/soft/world-file";
import { generateMansion } from "tools/games/doctor-lucky/generate-mansion";
import { loadWorld, MANSION_PATH } from "tools/games/doctor-lucky/load-world";
import { textMap } from "tools/games/doctor-lucky/text-map";
import { describe, expect, it } from "vitest";

const FUZZ_RUNS = process.env.THOROUGH ? 20_000 : 600;

const COTTAGE = `10 10 Château d’Été
7 Docteur Noël
Félix
3
0 0 4 4 1st Salon
0 5 4 9 Café
5 5 9 9 Cave
2
1 2 Crêpe Pan
2 5 9 Iron
`;

const utf8 = (text) => Buffer.from(text);
const compile = (text) => compileWorldFile(utf8(text));
const changed = (from, to) => COTTAGE.replace(from, to);

describe("a world file", () => {
  it("gives its names, its items strongest first, and neighbours that share more than a corner", () => {
    const { name, bytes, warnings } = compile(COTTAGE);
    const world = new World(bytes);
    expect([name, warnings]).toEqual(["Château d’Été", []]);
    expect([world.name, world.doctorName, world.petName, world.health]).toEqual([
      "Château d'Été",
      "Docteur Noël",
      "Félix",
      7,
    ]);
    expect(world.rooms().map((room) => [world.roomName(room), ...world.neighbours(room)])).toEqual([
      ["1st Salon", 1],
      ["Café", 0, 2],
      ["Cave", 1],
    ]);
    expect([world.itemName(0), world.damage(0), world.itemRoom(0)]).toEqual(["9 Iron", 5, 2]);
  });

  it.each([
    [
      "shared edges",
      utf8(COTTAGE.replace("0 0 4 4", "0 0 5 5").replace("0 5 4 9", "0 5 5 10").replace("9 9", "10 10")),
    ],
    ["CRLF", utf8(COTTAGE.replaceAll("\n", "\r\n"))],
    ["CR", utf8(COTTAGE.replaceAll("\n", "\r"))],
    ["a byte-order mark", utf8(`\ufeff${COTTAGE}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${COTTAGE}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${COTTAGE}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(COTTAGE, "utf16le")],
    ["Windows-1252", Buffer.from(changed("’", "\x92"), "latin1")],
    ["decomposed accents", utf8(COTTAGE.normalize("NFD"))],
    ["colour codes", utf8(changed("1 2 Crêpe Pan", "\x1b[1;32m1 2 Crêpe Pan\x1b[0m"))],
    ["tabs", utf8(COTTAGE.replaceAll(" ", "\t"))],
    ["ragged spaces and blank lines", utf8(`\n${COTTAGE.replaceAll(" ", " \u00a0 ").replaceAll("\n", " \n\n  ")}`)],
    ["no last newline", utf8(COTTAGE.trimEnd())],
  ])("is the same with %s", (_, file) => {
    expect(compileWorldFile(file)).toMatchObject({ bytes: compile(COTTAGE).bytes, warnings: [] });
  });

  it.each([
    ["", undefined],
    ["007\n", "007"],
    ["2 Bad Cat\n", "2 Bad Cat"],
  ])("may have the pet line %j", (line, petName) => {
    expect(compile(changed("Félix\n", line)).source.petName).toBe(petName);
  });

  it.each([
    [changed("10 10", "9 10"), /^line 7: .*"Cave" passes the declared size/],
    [changed("5 5 9 9", "6 5 9 9"), /^line 7: .*"Cave" cannot be reached/],
    [`${COTTAGE}The end\n`, /^line 11: 1 extra line/],
  ])("loads with warning %#", (text, warning) => {
    expect(compile(text).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    [changed("5 5 9 9", "3 3 9 9"), /^line 7: .*"Cave" overlaps "1st Salon" on line 5/],
    [changed("5 5 9 9", "9 5 5 9"), /^line 7: .*inverted/],
    [changed("5 5 9 9", "5 9 9 5"), /^line 7: .*inverted/],
    [changed("\n3\n", "\n4\n"), /^line 4: 4 rooms declared, but 3 listed/],
    [changed("\n3\n", "\n2\n"), /^line 4: 2 rooms declared, but 3 listed/],
    [changed("\n2\n", "\n3\n"), /^line 8: 3 items declared, but 2 listed/],
    [`${COTTAGE}0 1 Pin\nThe end\n0 2 Peg`, /^line 8: 2 items declared, but 4 listed/],
    [`${COTTAGE}5 0 9 4 Annexe`, /^line 4: 3 rooms declared, but 4 listed/],
    [changed("1 2 Crêpe Pan", "5 0 9 4 Annexe"), /^line 4: 3 rooms declared, but 4 listed/],
    [`${COTTAGE}0 Pin`, /^line 11: "0 Pin" may be an item, but line 8 declares only 2 items/],
    [`${COTTAGE}Pin 0 1`, /^line 11: .*may be an item/],
    [COTTAGE.slice(0, COTTAGE.indexOf("2\n1 2")), /^line 8: the number of items is missing/],
    [changed("\n2\n", "\n"), /^line 8: the number of items is missing/],
    [changed("\n3\n", "\n"), /^line 4: the number of rooms is missing/],
    ["5 5 Hut\n2 Doc\n0 0 4 4 Hut\n1\n0 2 Pan", /^line 3: the number of rooms is missing/],
    [changed("7 Doc", "1 000 Doc"), /^line 2: the health is unclear in "1 000"/],
    [changed("7 Doc", "12\u202f500 Doc"), /^line 2: the health is unclear in "12 500"/],
    [changed("7 Doc", "1,000 Doc"), /^line 2: the health is .*not a whole number/],
    [changed("1 2 Cr", "1 2 000 Cr"), /^line 9: the damage is unclear/],
    [changed("10 10", "1 000 1 000"), /^line 1: the number of rows is unclear/],
    [changed("5 5 9 9", "5 0 9 1 000"), /^line 7: the coordinate COL2 is unclear/],
    [changed("7 Doc", "😀".repeat(9000)), /found "😀{40}\.\.\."$/u],
    [changed("5 5 9 9", "5 5 9"), /^line 7: .*COL2 is missing/],
    [changed("7 Doc", "Doc"), /^line 2: the health is missing/],
    [changed("1 2 Cr", "3 2 Cr"), /^line 9: .*lies in room 3, but the rooms are 0 to 2/],
    [changed("1 2 Cr", "-1 2 Cr"), /^line 9: .*lies in room -1/],
    [changed("\n3\n", "\n65\n"), /^line 4: .*1 to 64/],
    [changed("\n2\n", "\n129\n"), /^line 8: .*0 to 128/],
    [changed("5 5 9 9", "5 5 9 1001"), /^line 7: .*0 to 1000/],
    [COTTAGE.padEnd(MAX_WORLD_BYTES + 1), /over 64 KB/],
    [" \n", /^line 1: the file is empty/],
  ])("is refused for fault %#", (text, message) => {
    expect(() => compile(text)).toThrow(message);
  });

  it("lets no control character through, in a name or in a refusal", () => {
    const escapes = "\x1b[2J\x9b1m\x07\u202e";
    expect(compile(changed("Château", escapes)).name).toBe("[2J 1m d’Été");
    expect(() => compile(changed("7 Doc", escapes))).toThrow(/found "\[2J 1m teur Noël"$/);
  });

  it("yields only a world or a refusal that names a line, whatever is done to it", () => {
    const scrap = fc.oneof(
      fc.constantFrom("", "\n", " ", "-", "0", "1000", "99999999999999999999999", "1.5", "\0", "Ж", "😀"),
      fc.nat(12).map(String),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const edited = fc
      .array(fc.tuple(fc.nat(COTTAGE.length), fc.nat(3), scrap), { minLength: 1, maxLength: 4 })
      .map((edits) =>
        utf8(edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), COTTAGE)),
      );
    const lines = COTTAGE.split("\n");
    const shuffled = fc
      .array(fc.tuple(fc.nat(lines.length), fc.nat(1), fc.subarray(lines, { maxLength: 2 })), { maxLength: 3 })
      .map((edits) => utf8(edits.reduce((all, [at, cut, put]) => all.toSpliced(at, cut, ...put), lines).join("\n")));
    const { stage } = new Handheld().arcade.shell;
    const verdicts = new Set();
    fc.assert(
      fc.property(fc.oneof({ arbitrary: edited, weight: 4 }, shuffled, fc.uint8Array()), (file) => {
        try {
          const world = new World(compileWorldFile(file).bytes);
          expect(isCompiledWorld(world.bytes)).toBe(true);
          // Measuring throws for a letter that the font lacks.
          stage.measure(
            [world.name, world.doctorName, world.petName, ...world.rooms().map((room) => world.roomName(room))].join(),
          );
          verdicts.add("world");
        } catch (error) {
          if (!(error instanceof BadWorld)) throw error;
          expect(error.message).toMatch(/^line \d+: \P{Cc}{10,300}$/u);
          verdicts.add("refusal");
        }
      }),
      { seed: 1, numRuns: FUZZ_RUNS },
    );
    expect(verdicts.size).toBe(2);
  });
});

describe("a compiled world", () => {
  const { bytes } = compile(COTTAGE);

  it("is told from its text, from any start of it, and from anything longer", () => {
    const whole = ["grid", "hall", "wordy", "furnished"].map((shape) => compileWorld(largestWorld(shape)).bytes);
    const starts = Array.from(bytes, (_, length) => bytes.slice(0, length));
    expect([bytes, ...whole].every(isCompiledWorld)).toBe(true);
    expect([utf8(COTTAGE), Uint8Array.of(...bytes, 0), ...starts].filter(isCompiledWorld)).toEqual([]);
  });

  it("can be played if it passes the check, whichever bytes are changed", () => {
    const verdicts = new Set();
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 2 }),
        (edits) => {
          const damaged = bytes.slice();
          for (const [at, value] of edits) damaged[at] = value;
          verdicts.add(isCompiledWorld(damaged));
          if (!isCompiledWorld(damaged)) return;
          const handheld = new Handheld({ game: "doctor-lucky", files: { "world.bin": damaged } });
          expect(letPlay(handheld, new Guest(handheld), 60).screen).not.toBe("notice");
        },
      ),
      { seed: 1, numRuns: FUZZ_RUNS / 4 },
    );
    expect(verdicts.size).toBe(2);
  });
});

describe("names", () => {
  it.each([
    ["Łódź Œuvre…", "Lódz OEuvre..."],
    ["Phòng ngủ 😀", "Phòng ngu ?"],
    ["Кухня", "Room 3"],
    ["x".repeat(50), `${"x".repeat(21)}...`],
    ["The very best spare bedroom 12", "The very best spar... 12"],
  ])("show %s as %s", (name, shown) => {
    expect(handheldName(name, "Room 3")).toBe(shown);
  });

  it("wrap and shorten to fit a room, and keep a closing number", () => {
    expect(labelLines("Long Gallery", 30, 2)).toEqual(["Long", "Gallery"]);
    expect(labelLines("Observatory", 24, 2)).toEqual(["Obser."]);
    expect(labelLines("Bedroom 12", 24, 1)).toEqual(["Bed.12"]);
  });

  it("are measured as the tiny face measures them", () => {
    const { stage } = new Handheld().arcade.shell;
    const characters = [
      ...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)),
      ...EXTRA_CHARACTERS,
    ];
    expect(characters.map(tinyWidth)).toEqual(characters.map((character) => stage.measure(character, "tiny")));
  });
});

describe("a map", () => {
  const size = fc.oneof(fc.nat(3), fc.nat(120));
  /** Up to 64 rooms of any size, each somewhere in its own square of a grid. */
  const scattered = fc
    .array(fc.tuple(size, size, size, size), { minLength: 1, maxLength: 64, size: "max" })
    .map((rooms) => {
      const lines = rooms.map(([down, across, height, width], room) => {
        const [top, left] = [(room >> 3) * 121, (room & 7) * 121];
        return `${top + down} ${left + across} ${top + Math.max(down, 120 - height)} ${left + Math.max(across, 120 - width)} Room ${room}`;
      });
      return compile(`1000 1000 W\n9 Doc\nCat\n${rooms.length}\n${lines.join("\n")}\n0`);
    });

  it("stays inside its part of the screen, and can be played, however its rooms lie", () => {
    fc.assert(
      fc.property(scattered, ({ source, bytes }) => {
        const names = source.rooms.map((room) => room.name);
        for (const { x, y, width, height } of floorPlan(source, names)) {
          expect(
            Math.min(width, height, x, y - MAP_TOP, MAP_WIDTH - x - width, MAP_TOP + MAP_HEIGHT - y - height),
          ).toBeGreaterThan(0);
        }
        expect(isCompiledWorld(bytes)).toBe(true);
        expect(textMap(source, new World(bytes))).toContain("+");
        new Handheld({ game: "doctor-lucky", files: { "world.bin": bytes } }).run(7).type(2).run(1).tap("GO").run(9);
      }),
      { numRuns: process.env.THOROUGH ? 200 : 12 },
    );
  });

  it.each(["grid", "hall", "wordy", "furnished"])("shows every wall, door, name and prop of the %s world", (shape) => {
    const { source, bytes } = compileWorld(largestWorld(shape));
    const world = new World(bytes);
    const plans = floorPlan(
      source,
      world.rooms().map((room) => world.roomName(room)),
    );
    const { display } = new Handheld({ game: "doctor-lucky", files: { "world.bin": bytes } }).run(1);
    const drawn = display.marks.map(
      ({ text, picture, colour, x, y }) => `${text ?? picture?.index ?? colour} ${x},${y}`,
    );
    const wanted = plans.flatMap(({ x, y, width, height, doors, lines, prop }) => [
      `${Colour.ink} ${x},${y}`,
      ...doors.map((door) => `${Colour.sand} ${door.x},${door.y}`),
      ...lines.map((line, row) => `${line.text} ${line.x},${y + 1 + row * LABEL_PITCH}`),
      ...(ART.props[prop] ? [`${ART.props[prop].index} ${x + width - 14},${y + height - 14}`] : []),
    ]);
    expect(2 * plans.flatMap((plan) => plan.doors).length).toBe(source.neighbours.flat().length);
    expect(wanted.filter((mark) => !drawn.includes(mark))).toEqual([]);
  });

  it("holds the largest world allowed", () => {
    const world = new World(compileWorld(largestWorld("hall")).bytes);
    expect([world.roomCount, world.itemCount, world.neighbours(0).length, world.damage(0)]).toEqual([64, 128, 63, 129]);
  });
});

describe("the mansion", () => {
  it("has no warnings, and every room shows its whole name and every door", () => {
    const { source } = loadWorld(MANSION_PATH);
    const names = source.rooms.map((room) => room.name);
    const plans = floorPlan(source, names);
    expect(source.warnings).toEqual([]);
    expect(plans.map(({ lines }) => lines.map((line) => line.text).join(" "))).toEqual(names);
    expect(2 * plans.flatMap((plan) => plan.doors).length).toBe(source.neighbours.flat().length);
  });

  it("is compiled into the game as its file now stands", () => {
    for (const [path, text] of generateMansion()) expect(readFileSync(join(PROJECT_ROOT, path), "utf8")).toBe(text);
  });
});
