import { Canvas, pixels } from "tools/art/canvas";
import { gradient, noise, speckle } from "tools/art/paints";

/** Scatters dim stars, which nobody could take for a bomb. */
export function addStars(sky: Canvas, count: number, height: number): Canvas {
  for (let star = 0; star < count; star++) {
    const x = Math.floor(((star + noise(star, 1)) * sky.width) / count);
    sky.dot(x, Math.floor(noise(star, 7, 3) * height), (["N", "E", "N", "b", "V", "a"] as const)[star % 6]);
  }
  return sky;
}

/** Three bands of these, the glow and the horizon fill the sky exactly. */
export const stars = addStars(new Canvas(88, 42, "k"), 9, 42);

export const glow = new Canvas(32, 33, gradient("knn", -4, 40));

/** Home, half in shadow. It is dim, because aliens and bombs pass in front of it. */
export const planet = new Canvas(31, 31, "k").disc(15, 15, 15, (x, y) => {
  const light = 15 - Math.hypot(x - 7, y - 9) * 0.75 + ((x + y) % 2);
  const isLand = Math.sin(x / 3.1 + Math.cos(y / 2.7) * 1.4) + Math.sin(y / 4.1 + x / 9) > 0.55;
  if (light < 1.5) return "n";
  if (light < 7) return isLand ? "f" : "N";
  return isLand ? "t" : light > 12 ? "b" : "N";
});

const dome = pixels(`
  .......NNNNNN.......
  ....NNNbbNnNNNNN....
  ..NNbbNNNNnNNNnNNN..
  .NbbNnNNNNnNNNNnNNn.
  .NbNNnNNNNnNNNNnNNn.
  NnnnnnnnnnnnnnnnnnnN
  NNUUNNsUNNNNUUNNUsNN
  NNUUNNUUNNkkUUNNUUNN
  NNNNNNNNNNkkNNNNNNNN`);

const dish = pixels(`
  .E.....R.
  EN....E..
  ENN..E...
  .ENNE....
  .ENNNN...
  ..ENNNNN.
  ...EEEEEE
  ...NN....
  ...NN....
  ..NNNN...
  .NNNNNN..`);

const rocket = pixels(`
  ..E.....
  .EEN....
  .EEN..N.
  .EUNNNN.
  .EEN..N.
  .EEN..N.
  .RRR.NN.
  .EEN..N.
  .EEN.NN.
  .EEN..N.
  EEENN.N.
  E.e.NNNN`);

/** Adds jagged mountains that stand on a row, lit on their left slopes. */
export function addMountains(sky: Canvas, foot: number, height: number): Canvas {
  // Whole numbers of ridges fit the picture, so that copies of it join up.
  const ridges = (x: number, count: number): number => Math.abs(Math.sin((x * count * Math.PI) / sky.width + 1));
  const peak = (x: number): number => height * (1 - 0.45 * ridges(x, 2) - 0.3 * ridges(x, 5));
  return sky.rect(0, 0, sky.width, foot, (x, y) => {
    const depth = y - (foot - peak(x));
    if (depth < 0) return undefined;
    const slope = peak(x + depth * 0.4 + 1) - peak(x + depth * 0.4 - 1);
    return slope > 0 && depth < 6 ? "n" : "k";
  });
}

/** Adds the moon base along a row: domes at some places, with a dish or a rocket beside each. */
export function addBase(scene: Canvas, foot: number, places: readonly number[]): Canvas {
  places.forEach((x, index) => {
    const neighbour = index % 2 === 0 ? dish : rocket;
    scene.stamp(dome, x, foot - dome.height).stamp(neighbour, x + 22, foot - neighbour.height);
  });
  return scene;
}

/** The base stands between the shields, far enough back not to be taken for one. */
export const horizon = addMountains(new Canvas(144, 34, gradient("nVV", -1, 22)), 24, 21)
  .rect(0, 22, 144, 12, gradient("kn", 20, 28))
  .rect(0, 26, 144, 8, speckle("e", 0.03));
addBase(horizon, 23, [1, 73]);

/** Adds pitted moon dust from a row down. */
export function addGround(scene: Canvas, top: number): Canvas {
  const depth = scene.height - top;
  scene.rect(0, top, scene.width, depth, gradient("EEe", top, scene.height)).rect(0, top, scene.width, 1, "A");
  scene.rect(0, top + 1, scene.width, 1, "a").rect(0, top + 2, scene.width, 5, speckle("a", 0.07));
  for (let x = 11; x < scene.width - 6; x += 27) {
    const y = top + 5 + Math.floor(noise(x, 4) * 5);
    const radius = 3 + Math.floor(noise(x, 5) * 4);
    scene.ellipse(x, y + 1, radius, 1, "a").ellipse(x, y, radius, 1, "n");
  }
  return scene;
}

export const ground = addGround(new Canvas(72, 14), 0);

export const bar = new Canvas(32, 15, "n").rect(0, 14, 32, 1, "N");
