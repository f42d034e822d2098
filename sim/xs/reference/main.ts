import Resource from "Resource";
import Poco from "commodetto/Poco";
import parseBMP from "commodetto/parseBMP";
import "piu/MC";
import { NativeDisplay } from "device/renderer/native-display";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Application as PiuApplication } from "piu/MC";
import { BALL_SIZE, type Ball, chain, makeBalls } from "./balls";

/** Piu and Poco get more room than the engine has, so that neither is held back by it. */
const BUFFERS = Object.freeze({ displayListLength: 24_576, pixels: SCREEN_WIDTH * 16 });

/** Sets a scene up, and returns what to do on each frame. */
type Way = (balls: readonly Ball[], application: PiuApplication) => () => void;

/** The one picture of the scene's sheet. */
const BALL: Picture = Object.freeze({ sheet: "ball", index: 0, width: BALL_SIZE, height: BALL_SIZE });

/** The arcade's own renderer, with the whole scene named on every frame. */
const withEngine: Way = (balls) => {
  const display = new NativeDisplay();
  const { surface } = display;
  const first = chain(balls, () => null);
  return () => {
    display.begin();
    display.setRows(0, SCREEN_HEIGHT);
    surface.box(Colour.navy, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    for (let ball = first; ball; ball = ball.next) {
      ball.step();
      surface.picture(BALL, ball.x, ball.y);
    }
    display.show();
  };
};

/** Stock Piu: one content for each ball, with a shared skin, moved by `moveBy`. */
const withPiu: Way = (balls, application) => {
  application.skin = new Skin({ fill: "#2c3c78" });
  const skin = new Skin({ texture: new Texture("ball.png"), x: 0, y: 0, width: BALL_SIZE, height: BALL_SIZE });
  const first = chain(balls, (ball) => {
    const content = new Content(undefined, { left: ball.x, top: ball.y, skin });
    application.add(content);
    return content;
  });
  return () => {
    for (let ball = first; ball; ball = ball.next) {
      ball.view.moveBy(ball.dx, ball.dy);
      ball.step();
    }
  };
};

/** Poco, with the whole screen drawn again on each frame. */
const withFullRedraw: Way = (balls) => {
  const poco = new Poco(screen, BUFFERS);
  const pixels = parseBMP(new Resource("ball-color.bmp"));
  const mask = parseBMP(new Resource("ball-alpha.bmp"));
  const first = chain(balls, () => null);
  return () => {
    poco.begin();
    poco.fillRectangle(Colour.navy, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    for (let ball = first; ball; ball = ball.next) {
      ball.step();
      poco.drawMasked(pixels, ball.x, ball.y, 0, 0, BALL_SIZE, BALL_SIZE, mask, 0, 0);
    }
    poco.end();
  };
};

/** Waits for a message that names a way of drawing and a seed. All three run from the same Piu clock. */
export default function main(): void {
  const host = new Application(undefined, { ...BUFFERS, commandListLength: 4096 });
  Reflect.set(screen, "onMessage", (message: string): void => {
    const [name, seed] = message.split(" ");
    const way = name === "engine" ? withEngine : name === "piu" ? withPiu : withFullRedraw;
    host.behavior = { onTimeChanged: way(makeBalls(Number(seed)), host) };
    host.interval = 5;
    host.start();
  });
}
