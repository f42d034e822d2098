import type { Arcade } from "arcade/arcade";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { writeRgba } from "sim/soft/rgb565";
import type { Rectangle, SoftDisplay, Traffic } from "sim/soft/soft-display";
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

/** Shows the software display on the page. */
export class Panel {
  readonly canvas = element("screen", HTMLCanvasElement);
  private readonly context = contextOf(this.canvas);
  private readonly image = new ImageData(SCREEN_WIDTH, SCREEN_HEIGHT);
  private readonly outlines = contextOf(element("outlines", HTMLCanvasElement));
  private readonly outlineSwitch = element("outline", HTMLButtonElement);

  /** Fits the panel to the window, now and whenever that changes. */
  constructor() {
    addEventListener("resize", () => this.fit());
    this.fit();
    this.outlines.scale(2, 2);
    this.outlines.lineWidth = 0.5;
    this.outlines.strokeStyle = "#ff30ff";
    this.outlineSwitch.addEventListener("click", () => {
      this.outlineSwitch.ariaPressed = String(!this.isOutlining);
      this.outline([]);
    });
  }

  /** Whether repainted rectangles are outlined. */
  private get isOutlining(): boolean {
    return this.outlineSwitch.ariaPressed === "true";
  }

  /** Copies what a display has repainted. */
  present(display: SoftDisplay, { rectangles }: Traffic): void {
    for (const { x, y, width, height } of rectangles) {
      for (let row = y; row < y + height; row++) {
        for (let at = row * SCREEN_WIDTH + x, end = at + width; at < end; at++) {
          writeRgba(display.pixels[at], this.image.data, at * 4);
        }
      }
      this.context.putImageData(this.image, 0, 0, x, y, width, height);
    }
    // The last outlines stay up on a still screen, where they would otherwise be gone too soon to see.
    if (this.isOutlining && rectangles.length > 0) this.outline(rectangles);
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

  /** Outlines these rectangles and no others. */
  private outline(rectangles: readonly Rectangle[]): void {
    this.outlines.clearRect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    for (const { x, y, width, height } of rectangles)
      this.outlines.strokeRect(x + 0.25, y + 0.25, width - 0.5, height - 0.5);
  }

  /** Sizes the panel for the window. */
  private fit(): void {
    const surround = matchMedia(BESIDE_QUERY).matches ? BESIDE : BELOW;
    const keysHeight = surround === BESIDE && matchMedia(KEYBOARD_QUERY).matches ? KEYS_HEIGHT : 0;
    const { clientWidth, clientHeight } = document.documentElement;
    const height = Math.max(SCREEN_HEIGHT, clientHeight - surround.height - keysHeight);
    const width = crispWidth(clientWidth - surround.width, height, devicePixelRatio);
    document.documentElement.style.setProperty("--screen-width", `${width}px`);
  }
}
