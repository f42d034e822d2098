import { divide, FIXED_SHIFT, type Picture, type Surface } from "rifle-range/engine";
import { ART } from "../art";
import { DOWN, type Figure, RISE_BEATS, RISING, STRUCK, STRUCK_BEATS, UP } from "./figure";
import { LOOKS, type Look } from "./looks";
import { FULL_TURN, type Spoke } from "./motions";

/** A figure on the move changes its pose every 16 beats, and one that stands every 64. */
const MOVING_POSE_SHIFT = 4;
const STANDING_POSE_SHIFT = 6;

/** Keeps the figures of one act from flapping and blinking together. */
const BEATS_OUT_OF_STEP = 22;

/** A pipe has a picture for every sixteenth of its wheel's turn. */
const PIPE_POSE_ANGLE = FULL_TURN >> 4;

/** Draws a level's figures, from the back. The letter whose place is `nextLetter` is lit. */
export function drawFigures(surface: Surface, figures: readonly Figure[], nextLetter: number): void {
  for (let index = 0; index < figures.length; index++) {
    const figure = figures[index];
    const look = LOOKS[figure.name];
    const picture = figure.state === UP ? poseOf(figure, look, nextLetter) : changeOf(figure, look, nextLetter);
    if (!picture) continue;
    const x = (figure.x >> FIXED_SHIFT) - (picture.width >> 1);
    const y = (figure.y >> FIXED_SHIFT) - (picture.height >> 1);
    surface.picture(picture, x, y, figure.facesLeft && look.turnsRound);
  }
}

/** The picture of a figure that is up. */
function poseOf(figure: Figure, look: Look, nextLetter: number): Picture {
  if (look.poses.length === 1) return look.poses[0];
  const { name, place } = figure;
  // The thief faces left only on his way back from the ammunition.
  const poses = name === "thief" && figure.facesLeft ? ART.gallery.ladenThief : look.poses;
  if (name === "letter") return poses[2 * place + (place === nextLetter ? 1 : 0)];
  if (name === "pipe") {
    return poses[divide((figure as Spoke).angle + (PIPE_POSE_ANGLE >> 1), PIPE_POSE_ANGLE) % poses.length];
  }
  const shift = figure.x === figure.lastX ? STANDING_POSE_SHIFT : MOVING_POSE_SHIFT;
  return poses[((figure.age + place * BEATS_OUT_OF_STEP) >> shift) % poses.length];
}

/** The picture, if any, of a figure that is down, or on its way up or down. */
function changeOf(figure: Figure, look: Look, nextLetter: number): Picture | undefined {
  const { name, state, age } = figure;
  const { fall, rise } = look;
  if (state === DOWN) return name === "turner" ? ART.gallery.turnerEdge : undefined;
  if (state === STRUCK) return fall[divide(age * fall.length, STRUCK_BEATS)];
  if (rise.length === 0) return poseOf(figure, look, nextLetter);
  return rise[divide((state === RISING ? age : RISE_BEATS - 1 - age) * rise.length, RISE_BEATS)];
}
