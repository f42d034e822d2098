import type { Arcade } from "arcade/arcade";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { writeRgba } from "sim/soft/rgb565";
import { contextOf, element } from "./page";

/** What the page needs round the panel, in CSS pixels: with the buttons below it, and beside it. See style.css. */
const BELOW = { width: 0, height: 215 };
const BESIDE = { width: 332, height: 24 };
const BESIDE_QUERY = "(min-aspect-ratio: 5 / 4) and (min-width: 560px)";

/** The line of keys must be in view wherever there is a keyboard. The page's other controls may be a scroll away. */
const KEYS_HEIGHT = 24;
const KEYBOARD_QUERY = "(hover: hover)";

/** With this many device pixels to a pixel, uneven ones cannot be seen, and filling the space matters more. */
const FINE_SCALE = 3;

/** The widest that the panel can be in a space, in CSS pixels, with every pixel crisp. */
export function crispWidth(width: number, height: number, pixelRatio: number): number {
  const scale = pixelRatio * Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
  const whole = Math.floor(scale);
  const isWasteful = pixelRatio > 1 && whole < FINE_SCALE && scale - whole > 0.5;
  return (SCREEN_WIDTH * (whole === 0 || isWasteful ? scale : whole)) / pixelRatio;
}

/** The widest that the panel can be in a space, crisp or not. */
function fullWidth(width: number, height: number): number {
  return Math.min(width, (height * SCREEN_WIDTH) / SCREEN_HEIGHT);
}

/** Shows the software display on the page. */
export class Panel {
  readonly canvas = element("screen", HTMLCanvasElement);
  private readonly context = contextOf(this.canvas);
  private readonly image = new ImageData(SCREEN_WIDTH, SCREEN_HEIGHT);

  /** Fits the panel to the window, now and whenever that changes. */
  constructor() {
    addEventListener("resize", () => this.fit());
    this.fit();
  }

  /** Shows a screen of RGB565 pixels. */
  present(pixels: Uint16Array): void {
    const { image } = this;
    for (let at = 0; at < pixels.length; at++) writeRgba(pixels[at], image.data, at * 4);
    this.context.putImageData(image, 0, 0);
  }

  /** Notes the screen's name and the score on the canvas, for tests, which cannot read a picture. */
  describe(arcade: Arcade): void {
    const { screen, score } = arcade.status();
    Object.assign(this.canvas.dataset, { screen, score });
  }

  /** Dims the panel, as a backlight would. */
  setBrightness(percent: number): void {
    this.canvas.style.setProperty("--backlight", percent === 100 ? "none" : `brightness(${40 + 0.6 * percent}%)`);
  }

  /** Sizes the panel for the window. In a frame the picture comes first, and the handheld is shown only if it fits round it. */
  private fit(): void {
    const surround = matchMedia(BESIDE_QUERY).matches ? BESIDE : BELOW;
    const keysHeight = surround === BESIDE && matchMedia(KEYBOARD_QUERY).matches ? KEYS_HEIGHT : 0;
    const root = document.documentElement;
    const hasRoomToSpare =
      fullWidth(innerWidth - surround.width, innerHeight - surround.height) === fullWidth(innerWidth, innerHeight);
    const isBare = root.classList.toggle("bare", window !== top && !document.fullscreenElement && !hasRoomToSpare);
    const height = Math.max(SCREEN_HEIGHT, root.clientHeight - surround.height - keysHeight);
    const width = isBare
      ? fullWidth(innerWidth, innerHeight)
      : crispWidth(root.clientWidth - surround.width, height, devicePixelRatio);
    root.style.setProperty("--screen-width", `${width}px`);
  }
}
