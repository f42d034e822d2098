import { Mixer } from "engine/mixer";
import { tune } from "engine/sound";
import { describe, expect, it } from "vitest";

function listen() {
  let hertz = 0;
  const mixer = new Mixer({
    tone: (next) => {
      hertz = next;
    },
  });
  const hear = (ticks) =>
    Array.from({ length: ticks }, () => {
      mixer.step();
      return hertz;
    });
  return { mixer, hear };
}

describe("sound", () => {
  it("reads notes, rests and lengths", () => {
    expect(tune(3, "A4 C#5:2 -")).toEqual([440, 3, 554, 6, 0, 3]);
    expect(tune(3, "Bb4 Eb5:2\n  Cb5 Fb3 B#4")).toEqual(tune(3, "A#4 D#5:2 B4 E3 C5"));
    for (const bad of ["H4", "A9", "A4:0", "Cb2", "Bb", "Bbb4", "A4.5"]) expect(() => tune(3, bad)).toThrow(bad);
  });

  it("lets an effect interrupt the music, which keeps its place and loops", () => {
    const { mixer, hear } = listen();
    mixer.setMusic(tune(3, "A4 A5"));
    expect(hear(1)).toEqual([440]);
    mixer.play(tune(3, "A6"));
    expect(hear(7)).toEqual([1760, 1760, 1760, 880, 0, 440, 440]);
  });

  it("is silent when switched off", () => {
    const { mixer, hear } = listen();
    mixer.effectsOn = mixer.musicOn = false;
    mixer.setMusic(tune(3, "A4"));
    mixer.play(tune(3, "A6"));
    expect(hear(4)).toEqual([0, 0, 0, 0]);
  });
});
