import { Canvas } from "tools/art/canvas";
import { toPng } from "tools/art/png";

/** The plain game's robot, with its feet some way apart. */
function robot(stride: number): Canvas {
  const body = new Canvas(22, 26)
    .rect(10, 1, 2, 4, "a")
    .disc(11, 2, 2, "r")
    .rect(4, 5, 14, 9, "A")
    .rect(4, 12, 14, 2, "a");
  body.rect(6, 7, 10, 4, "n").rect(7, 8, 2, 2, "T").rect(13, 8, 2, 2, "T");
  body.rect(5, 15, 12, 7, "o").rect(5, 20, 12, 2, "O").rect(9, 16, 4, 2, "y");
  body.rect(2, 15 + stride, 2, 5, "A").rect(18, 17 - stride, 2, 5, "A");
  return body
    .rect(6 - stride, 22, 4, 4, "E")
    .rect(12 + stride, 22, 4, 4, "E")
    .padded()
    .outlined()
    .cropped(1, 0, 24, 28);
}

/** The files of the plain game's `art` folder, by name. */
export function plainArt(): Record<string, Uint8Array> {
  const coin = new Canvas(12, 12).disc(6, 6, 6, "o").disc(6, 6, 5, "y").rect(5, 3, 2, 6, "Y");
  const cover = new Canvas(120, 80, "N").rect(0, 68, 120, 12, "g").rect(0, 68, 120, 3, "G");
  cover.stamp(robot(2).scaled(2), 12, 12).stamp(coin, 70, 44).stamp(coin, 84, 26).stamp(coin, 100, 14);
  return {
    "coin.png": toPng(coin),
    "cover.png": toPng(cover),
    "icon.png": toPng(new Canvas(28, 28).stamp(robot(0), 2, 0)),
    "robot-strip2.png": toPng(new Canvas(48, 28).stamp(robot(0), 0, 0).stamp(robot(2), 24, 0)),
  };
}
