import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import gifenc from "gifenc";
import { letPlay } from "sim/headless/bots/bot";
import { Sharpshooter } from "sim/headless/bots/rifle-range-gallery";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { type Replay, walkReplay } from "sim/soft/replay";
import { writeRgba } from "sim/soft/rgb565";

const SCALE = 2;

/** Twenty pictures a second, which GIF's hundredths of a second can time exactly. */
const TICKS_PER_PICTURE = 3;
const PICTURE_MS = 50;

/** GIF's disposal method that leaves a picture in place, so that the next needs only what changed. */
const KEEP_PICTURE = 1;

/** The stages that the README shows, one of each scene, and the ticks of each, from a moment after its bill comes down. */
const SHOWN_STAGES = [1, 7, 11, 15];
const CLIP_START_TICK = 150;
const CLIP_TICKS = 225;

/** The end of a replay, from some tick on. */
export interface Clip {
  readonly replay: Replay;
  readonly from: number;
}

/** A few seconds of some of the Gallery's stages, played by its bot. */
export function galleryClips(): Clip[] {
  return SHOWN_STAGES.map((stage) => {
    const handheld = new Handheld({ game: "rifle-range", mode: "practice", seed: 3, setUp: [stage], blind: true });
    const replay = letPlay(handheld, new Sharpshooter(handheld), CLIP_START_TICK + CLIP_TICKS).recording();
    return { replay, from: CLIP_START_TICK };
  });
}

/** Some clips, one after another, as an animated GIF. */
export function animate(clips: readonly Clip[]): Uint8Array {
  const colours: number[] = Object.values(Colour);
  const palette = colours.map((colour) => {
    const rgba = new Uint8Array(4);
    writeRgba(colour, rgba, 0);
    return [...rgba.subarray(0, 3)];
  });
  const unchanged = palette.push([0, 0, 0]) - 1;
  const [width, height] = [SCREEN_WIDTH * SCALE, SCREEN_HEIGHT * SCALE];
  const encoder = gifenc.GIFEncoder();
  let before: Uint16Array | undefined;
  for (const { replay, from } of clips) {
    const handheld = handheldFor(replay);
    walkReplay(
      replay,
      (event) => handheld.apply(event),
      (tick) => {
        handheld.frame();
        if (tick < from || tick % TICKS_PER_PICTURE !== 0) return;
        const { pixels } = handheld.display;
        const indices = new Uint8Array(width * height).map((_, at) => {
          const source = Math.floor(at / width / SCALE) * SCREEN_WIDTH + Math.floor((at % width) / SCALE);
          return pixels[source] === before?.[source] ? unchanged : colours.indexOf(pixels[source]);
        });
        const options = { delay: PICTURE_MS, transparent: true, transparentIndex: unchanged, dispose: KEEP_PICTURE };
        encoder.writeFrame(indices, width, height, before === undefined ? { ...options, palette } : options);
        before = pixels.slice();
      },
    );
  }
  encoder.finish();
  return encoder.bytes();
}
