import { PreferenceStore } from "device/preference-store";
import { SAVE_VERSION, SaveFile, Saves } from "engine/saves";
import { Preference } from "tests/support/preference";
import { beforeEach, describe, expect, it, vi } from "vitest";

vi.mock("preference", () => import("tests/support/preference"));

const open = (name, saves = new Saves(new PreferenceStore())) => new SaveFile(saves, name);
const payload = (turn) => Uint8Array.from({ length: 1 + (turn % 7) }, (_, at) => turn + at);
const NAME = "thirteen-long+";

/** Adler-32 as its standard gives it. */
function adler(bytes) {
  const [low, high] = bytes.reduce(([a, b], byte) => [(a + byte) % 65521, (b + a + byte) % 65521], [1, 0]);
  return high * 65536 + low;
}

function copyOf(version, sequence, bytes) {
  const body = [version, sequence, ...bytes];
  const copy = new Uint8Array([0, 0, 0, 0, ...body]);
  new DataView(copy.buffer).setUint32(0, adler(body), true);
  return copy.buffer;
}

beforeEach(() => Preference.reset());

describe("saves on the device's storage", () => {
  it("writes the documented bytes, to two keys in turn", () => {
    open("a.").write(Uint8Array.of(9));
    open("a.").write(Uint8Array.of(8, 7));
    expect([...Preference.keys]).toEqual([
      ["rifle-range/a.0", copyOf(2, 0, [9])],
      ["rifle-range/a.1", copyOf(2, 1, [8, 7])],
    ]);
  });

  it("loses only the write in progress to a power cut at any step, past the wrap of the sequence number", () => {
    open("other.").write(payload(99));
    let kept: Uint8Array | undefined;
    for (let turn = 0; turn < 300; turn++) {
      // Each cut leaves its debris for the next try, and every tenth write erases the file.
      const next = turn % 10 === 9 ? new Uint8Array(0) : payload(turn);
      for (const steps of [0, 1, 1, 2]) {
        Preference.stepsLeft = steps;
        expect(open(NAME).write(next)).toBe(steps === 2);
        if (steps === 2) kept = next.length > 0 ? next : undefined;
        expect(open(NAME).read()).toEqual(kept);
        expect(open("other.").read()).toEqual(payload(99));
      }
    }
  });

  it("loses at most a file's latest write to damage in any byte, or a cut-off copy, and can write again", () => {
    for (const turn of [4, 5, 6]) for (const name of ["a.", "b."]) open(name).write(payload(turn));
    const sound = new Map(Preference.keys);
    for (const [key, isLatest] of [
      ["rifle-range/a.0", true],
      ["rifle-range/a.1", false],
    ]) {
      const bytes = new Uint8Array(sound.get(key));
      const damaged = [...bytes.keys()].flatMap((at) => [
        bytes.slice(0, at).buffer,
        ...Array.from({ length: 255 }, (_, flip) => bytes.with(at, bytes[at] ^ (flip + 1)).buffer),
      ]);
      for (const value of [...damaged, "text", 7, true]) {
        Preference.reset([...sound, [key, value]]);
        expect([open("a.").read(), open("b.").read()]).toEqual([payload(isLatest ? 5 : 6), payload(6)]);
        open("a.").write(payload(8));
        expect(open("a.").read()).toEqual(payload(8));
      }
    }
  });

  it("leaves a file from a newer version untouched, whichever copy it is in", () => {
    for (const side of [0, 1]) {
      const keys = [
        [`rifle-range/a.${side}`, copyOf(SAVE_VERSION + 1, 3, [1])],
        [`rifle-range/a.${1 - side}`, copyOf(SAVE_VERSION, 4, [2])],
      ];
      Preference.reset(keys);
      const saves = new Saves(new PreferenceStore());
      const file = open("a.", saves);
      expect([file.read(), file.write(payload(1)), saves.problem]).toEqual([undefined, false, "newer"]);
      file.erase();
      expect([...Preference.keys]).toEqual(keys);
    }
  });

  it("is removed whole or not at all, whichever copy counts and whenever the power goes", () => {
    for (const writes of [2, 3]) {
      for (const steps of [0, 1, 2]) {
        Preference.reset();
        for (let turn = 1; turn <= writes; turn++) open("a.").write(payload(turn));
        Preference.stepsLeft = steps;
        expect([open("a.").remove(), open("a.").read()]).toEqual(
          steps < 2 ? [false, payload(writes)] : [true, undefined],
        );
      }
      expect(Preference.keys.size).toBe(0);
    }
  });

  it("never writes an unchanged value, or erases what is not there", () => {
    open("a.").erase();
    for (let times = 0; times < 3; times++) open("a.").write(payload(3));
    expect(Preference.writes).toBe(1);
  });
});
