import { type Bricks, readBricks } from "./wall";

/** One level: how its wall is laid, and how the ball and the paddle behave there. */
export interface Plan {
  readonly name: string;
  /** The speed of a serve, in 256ths of a pixel a tick. */
  readonly serveSpeed: number;
  readonly speedsUp: boolean;
  /** Whether the paddle shrinks once the ball touches the top. */
  readonly shrinks: boolean;
  readonly bricks: Bricks;
}

/** Freezes a list of plans. `frozen` would try their typed arrays too, which cannot be frozen. */
function listOf(plans: readonly Plan[]): readonly Plan[] {
  return Object.freeze(plans.map((plan) => Object.freeze(plan)));
}

const CLASSIC: Plan = {
  name: "The Classic",
  serveSpeed: 512,
  speedsUp: true,
  shrinks: true,
  bricks: readBricks([
    "..............",
    "77777777777777",
    "77777777777777",
    "55555555555555",
    "55555555555555",
    "33333333333333",
    "33333333333333",
    "11111111111111",
    "11111111111111",
  ]),
};

/** The classic wall twice over, for a perfect score of 896. */
export const CLASSIC_PLANS: readonly Plan[] = listOf([CLASSIC, CLASSIC]);

/** Every wall, from the easiest. */
export const PLANS: readonly Plan[] = listOf([
  {
    name: "Garden Wall",
    serveSpeed: 512,
    speedsUp: false,
    shrinks: false,
    bricks: readBricks([
      "..............",
      "..............",
      "..............",
      "..............",
      "55555555555555",
      "33333333333333",
      "11111111111111",
    ]),
  },
  {
    name: "The Pyramid",
    serveSpeed: 512,
    speedsUp: true,
    shrinks: false,
    bricks: readBricks([
      "..............",
      "......77......",
      ".....5555.....",
      "....333333....",
      "...33*33*33...",
      "..1111111111..",
      ".11*111111*11.",
      "11111111111111",
    ]),
  },
  CLASSIC,
  {
    name: "The Viaduct",
    serveSpeed: 544,
    speedsUp: true,
    shrinks: true,
    bricks: readBricks([
      "..............",
      "77777777777777",
      "55555555555555",
      "3*333*33*333*3",
      "33..33..33..33",
      "11..11..11..11",
      "11..11..11..11",
      "CC..CC..CC..CC",
    ]),
  },
  {
    name: "Hard Hat",
    serveSpeed: 568,
    speedsUp: true,
    shrinks: true,
    bricks: readBricks([
      "......77......",
      "....117711....",
      "...11177111...",
      "..1111551111..",
      "..11*1551*11..",
      "..1111551111..",
      "..3333333333..",
      ".CC11111111CC.",
    ]),
  },
  {
    name: "Powder Store",
    serveSpeed: 592,
    speedsUp: true,
    shrinks: true,
    bricks: readBricks([
      "77777777777777",
      "7***777777***7",
      "55555555555555",
      "555C5****5C555",
      "33333333333333",
      "3**33333333**3",
      "11111111111111",
      "CC..CC##CC..CC",
    ]),
  },
  {
    name: "Chimney Stacks",
    serveSpeed: 608,
    speedsUp: true,
    shrinks: true,
    bricks: readBricks([
      "......CC......",
      "..CC..77..CC..",
      "..77..77..77..",
      "..55..55..55..",
      "..5*..*5..*5..",
      "..33..33..33..",
      "..33..33..33..",
      "11111111111111",
      "11##111111##11",
    ]),
  },
  {
    name: "The Vault",
    serveSpeed: 624,
    speedsUp: true,
    shrinks: true,
    bricks: readBricks([
      "..............",
      "..#CCCCCCCC#..",
      "..#77777777#..",
      "..#7*7777*7#..",
      "..#77777777#..",
      "..#55555555#..",
      "..###CCCC###..",
      "33333333333333",
      "11111111111111",
    ]),
  },
  {
    name: "The Castle",
    serveSpeed: 640,
    speedsUp: true,
    shrinks: true,
    bricks: readBricks([
      "C.C........C.C",
      "777..C..C..777",
      "7*7..7777..7*7",
      "555C.5555.C555",
      "55555555555555",
      "33333*33*33333",
      "33333333333333",
      "11111#..#11111",
      "CC111#..#111CC",
    ]),
  },
  {
    name: "City Hall",
    serveSpeed: 664,
    speedsUp: true,
    shrinks: true,
    bricks: readBricks([
      "......77......",
      "....777777....",
      "..7777**7777..",
      "CCCCCCCCCCCCCC",
      "55555555555555",
      ".3.3.3..3.3.3.",
      ".3.*.3..3.*.3.",
      ".3.3.3..3.3.3.",
      "11111111111111",
      "#CC11#11#11CC#",
    ]),
  },
]);
