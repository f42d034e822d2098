import { Canvas } from "tools/art/canvas";

const mole = new Canvas(28, 28).ellipse(14, 23, 14, 5, "k").ellipse(14, 14, 9, 12, "u").disc(14, 14, 3, "p");
mole.rect(9, 8, 2, 3, "k").rect(17, 8, 2, 3, "k");

export default { mole, cover: new Canvas(120, 80, "g").stamp(mole.scaled(2), 32, 12) };
