import Resource from "Resource";
import Poco from "commodetto/Poco";
import parseBMF from "commodetto/parseBMF";
import parseBMP from "commodetto/parseBMP";
import "piu/MC";
import { DISPLAY_LIST_BYTES, SCREEN_HEIGHT, SCREEN_WIDTH, type Sheet } from "engine/display";
import { Colour } from "engine/palette";
import { picture } from "engine/picture";
import { Stage } from "engine/stage";
import type { Application as PiuApplication } from "piu/MC";
import { BALL_SIZE, type Ball, chain, makeBalls } from "./balls";

/** Piu and Poco get the same buffers as the arcade's firmware. */
const BUFFERS = Object.freeze({ displayListLength: DISPLAY_LIST_BYTES, pixels: SCREEN_WIDTH * 16 });

/** Sets a scene up, and returns what to do on each frame. */
type Way = (balls: readonly Ball[], application: PiuApplication) => () => void;

/** The ball as the asset build makes it: a sheet of solid pieces. */
function loadSheet(): Sheet & { charCount: number } {
  const sheet = parseBMF(new Resource("pieces.fnt"));
  sheet.bitmap = parseBMP(new Resource("pieces-color.bmp"));
  return sheet;
}

/** Sprites on the arcade's own stage. */
const withEngine: Way = (balls) => {
  const refuse = (): never => {
    throw new Error("the reference scene has no fonts or files");
  };
  const stage = new Stage(
    new Poco(screen, BUFFERS),
    { sheet: loadSheet, font: refuse, file: refuse },
    0,
    SCREEN_HEIGHT,
  );
  stage.setBackground(Colour.navy);
  const art = picture("pieces", 0, 0, BALL_SIZE, BALL_SIZE, 1, loadSheet().charCount);
  const first = chain(balls, (ball) => stage.sprite(art, ball.x, ball.y));
  return () => {
    for (let ball = first; ball; ball = ball.next) {
      ball.step();
      ball.view.moveTo(ball.x, ball.y);
    }
    stage.paint();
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
