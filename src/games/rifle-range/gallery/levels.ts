import { frozen } from "rifle-range/engine";
import { FAR, type Level, MIDDLE, NEAR } from "./acts";

/** Each scene has this many levels, of which the last is its finale. */
export const LEVELS_PER_SCENE = 4;

/**
 * The levels, in order, which players know as stages. acts.ts explains the fields, and kinds.ts lists the cast. The tests check that a level is
 * fair, and that no more than ten figures move at once, which is what the handheld can draw in a frame.
 */
export const LEVELS: readonly Level[] = frozen([
  // The County Fair
  {
    name: "Step Right Up",
    hint: "Line up and shoot.",
    seconds: 35,
    goal: { kind: "target", count: 5, label: "targets" },
    par: 700,
    acts: [
      { act: "pop-ups", lane: FAR, cast: ["target"], rest: 1 },
      { act: "pop-ups", lane: MIDDLE, cast: ["target", "target"], rest: 1 },
      { act: "pop-ups", lane: NEAR, cast: ["target"], rest: 1 },
    ],
  },
  {
    name: "Duck Pond",
    hint: "Aim ahead of the far ones.",
    seconds: 35,
    goal: { kind: "duck", count: 9, label: "ducks" },
    par: 450,
    acts: [
      { act: "row", lane: FAR, cast: ["duck", "duckling", "duck"], speed: 44 },
      { act: "row", lane: MIDDLE, cast: ["duck", "duck", "duck"], speed: -36 },
      { act: "row", lane: NEAR, cast: ["duck", "duck", "duck"], speed: 28 },
    ],
  },
  {
    name: "Pipe Dream",
    hint: "A pipe is easiest at the wheel's side.",
    seconds: 40,
    goal: { kind: "pipe", count: 8, label: "pipes" },
    par: 500,
    acts: [
      { act: "wheel", x: 76, radius: 29, cast: ["pipe", "pipe", "pipe", "pipe"], period: 9 },
      { act: "wheel", x: 244, radius: 29, cast: ["pipe", "pipe", "pipe", "pipe"], period: -9 },
      { act: "row", lane: NEAR, cast: ["duck", "duck"], speed: -34 },
    ],
  },
  {
    name: "Ring the Bell",
    hint: "Find a gap, or make one.",
    seconds: 60,
    goal: { kind: "bell", count: 10, label: "the bell" },
    par: 1450,
    isFinale: true,
    acts: [
      { act: "boss", lane: FAR, cast: ["bell"], period: 14 },
      { act: "row", lane: MIDDLE, cast: ["duck", "duck", "duckling", "duck"], speed: 36 },
      { act: "row", lane: NEAR, cast: ["duck", "duck", "duck"], speed: -30 },
    ],
  },
  // Dry Gulch
  {
    name: "Gopher Broke",
    hint: "They will not stay up for long.",
    seconds: 40,
    goal: { kind: "gopher", count: 14, label: "gophers" },
    par: 650,
    acts: [
      { act: "row", lane: FAR, cast: ["target", "target"], speed: 48 },
      { act: "pop-ups", lane: MIDDLE, cast: ["gopher", "gopher"], stay: 3, rest: 1.5 },
      { act: "pop-ups", lane: NEAR, cast: ["gopher", "gopher"], stay: 3, rest: 1.5 },
    ],
  },
  {
    name: "Mind the Hens",
    hint: "A hen costs you two more bullets.",
    seconds: 40,
    goal: { kind: "bottle", count: 12, label: "bottles" },
    par: 400,
    acts: [
      { act: "pop-ups", lane: FAR, cast: ["bottle", "bottle", "bottle"], rest: 1.5 },
      { act: "pop-ups", lane: MIDDLE, cast: ["bottle", "bottle", "gopher"], rest: 2 },
      { act: "row", lane: NEAR, cast: ["hen", "hen", "hen"], speed: 34 },
    ],
  },
  {
    name: "High Noon",
    hint: "Edge-on, they cannot be hit.",
    seconds: 40,
    goal: { kind: "turner", count: 16, label: "targets" },
    par: 750,
    acts: [
      { act: "pop-ups", lane: FAR, cast: ["turner", "turner", "turner"], stay: 2.8, rest: 3 },
      { act: "pop-ups", lane: MIDDLE, cast: ["turner", "turner"], stay: 2.8, rest: 3 },
      { act: "pop-ups", lane: MIDDLE, cast: ["bottle"], rest: 4 },
      { act: "row", lane: NEAR, cast: ["hen", "duckling", "hen"], speed: -50 },
    ],
  },
  {
    name: "Sheriff Bruno",
    hint: "Barrels stop bullets. Hits rile him.",
    seconds: 55,
    goal: { kind: "bruno", count: 18, label: "Bruno" },
    par: 1350,
    isFinale: true,
    acts: [
      { act: "boss", lane: FAR, cast: ["bruno"], period: 11 },
      { act: "row", lane: MIDDLE, cast: ["barrel", "barrel", "barrel"], speed: -40 },
      { act: "pop-ups", lane: NEAR, cast: ["gopher", "hen"], stay: 3, rest: 2 },
    ],
  },
  // The Glitter Mine
  {
    name: "Stop, Thief!",
    hint: "Keep Zip away from your bullets.",
    seconds: 45,
    goal: { kind: "gem", count: 13, label: "gems" },
    par: 550,
    acts: [
      { act: "pop-ups", lane: FAR, cast: ["gem", "gem", "gem"], rest: 1.5 },
      { act: "pop-ups", lane: MIDDLE, cast: ["gem", "gem", "gopher"], stay: 4, rest: 1.5 },
      { act: "raid", cast: ["thief"], speed: 48, rest: 3 },
    ],
  },
  {
    name: "Bat Cave",
    hint: "They swoop, but keep their speed.",
    seconds: 40,
    goal: { kind: "bat", count: 15, label: "bats" },
    par: 700,
    acts: [
      { act: "row", lane: FAR + 8, cast: ["bat", "bat", "bat"], speed: -66, bob: 14 },
      { act: "row", lane: MIDDLE + 8, cast: ["bat", "bat", "bat"], speed: 54, bob: 14 },
      { act: "pop-ups", lane: NEAR, cast: ["gem"], rest: 3 },
      { act: "raid", cast: ["thief"], speed: 62, rest: 4 },
    ],
  },
  {
    name: "Short Fuse",
    hint: "Dynamite takes everything near it.",
    seconds: 40,
    goal: { kind: "gem", count: 36, label: "gems" },
    par: 850,
    acts: [
      { act: "pop-ups", lane: FAR, cast: ["gem", "gem", "gem", "gem"], rest: 1.5 },
      { act: "row", lane: MIDDLE, cast: ["dynamite", "barrel", "dynamite", "barrel"], speed: 52 },
      { act: "pop-ups", lane: NEAR, cast: ["gem", "gem", "gem"], rest: 2 },
    ],
  },
  {
    name: "The Gold Train",
    hint: "Tip out the gold, but spare the hen.",
    seconds: 55,
    goal: { kind: "goldCart", count: 18, label: "gold carts" },
    par: 1450,
    isFinale: true,
    acts: [
      { act: "row", lane: FAR, cast: ["engine", "goldCart", "goldCart", "goldCart"], speed: -58, gap: 34 },
      { act: "row", lane: MIDDLE, cast: ["engine", "goldCart", "henCart", "goldCart"], speed: 50, gap: 34 },
      { act: "raid", cast: ["thief"], speed: 62, rest: 4 },
    ],
  },
  // The Midnight Show
  {
    name: "Spelling Bee",
    hint: "Spell SHARP. The lit letter is next.",
    seconds: 45,
    goal: { kind: "letter", count: 16, label: "letters" },
    par: 1150,
    acts: [
      { act: "pop-ups", lane: FAR, cast: ["letter", "letter", "letter", "letter", "letter"], rest: 0.3 },
      { act: "row", lane: MIDDLE + 4, cast: ["balloon", "balloon", "balloon"], speed: 38, bob: 6 },
      { act: "row", lane: NEAR, cast: ["hen", "duck"], speed: -46 },
    ],
  },
  {
    name: "Knight Shift",
    hint: "First the helmet, then the duck.",
    seconds: 45,
    goal: { kind: "duck", count: 10, label: "ducks" },
    par: 600,
    acts: [
      { act: "row", lane: FAR, cast: ["knight", "duck", "duckling", "knight"], speed: -52 },
      { act: "row", lane: MIDDLE, cast: ["knight", "knight", "hen", "knight"], speed: 40 },
      { act: "raid", cast: ["thief"], speed: 66, rest: 5 },
    ],
  },
  {
    name: "The Big Wheel",
    hint: "Low letters shield the high ones.",
    seconds: 50,
    goal: { kind: "letter", count: 20, label: "letters" },
    par: 1300,
    acts: [
      { act: "wheel", x: 50, radius: 29, cast: ["pipe", "pipe"], period: 10 },
      { act: "wheel", x: 270, radius: 29, cast: ["pipe", "pipe"], period: 10 },
      { act: "wheel", x: 160, radius: 36, cast: ["letter", "letter", "letter", "letter", "letter"], period: -8 },
      { act: "raid", cast: ["thief"], speed: 62, rest: 6 },
    ],
  },
  {
    name: "King Tusky",
    hint: "Bring the king down to earth!",
    seconds: 65,
    goal: { kind: "tusky", count: 16, label: "Tusky" },
    par: 2150,
    isFinale: true,
    acts: [
      { act: "boss", lane: FAR + 18, cast: ["tusky"], period: 10, bob: 4 },
      { act: "row", lane: MIDDLE, cast: ["knight", "hen", "barrel", "knight"], speed: 44 },
      { act: "raid", cast: ["thief"], speed: 66, rest: 5 },
    ],
  },
]);
