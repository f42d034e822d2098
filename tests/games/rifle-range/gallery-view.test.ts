import { ART } from "games/rifle-range/art";
import { letPlay } from "sim/headless/bots/bot";
import { boothOf, Sharpshooter } from "sim/headless/bots/rifle-range-gallery";
import { describe, expect, it } from "vitest";
import { beginTurn, goOn, loseTurn, start, startFrom, winTurn } from "./gallery-steps";

const SEEING = { blind: false };
const { hearts, rounds, stars } = ART.gallery;
const countOf = ({ display }, picture) => display.marks.filter((mark) => mark.picture === picture).length;
const expectTexts = ({ display }, ...texts) => expect(display.texts).toEqual(expect.arrayContaining(texts));

describe("the Gallery's screen", () => {
  it("shows every number of a turn as it stands, on every frame", () => {
    const handheld = beginTurn(startFrom([{ cleared: 4, score: 2000, tries: 2 }], SEEING));
    const { turn } = boothOf(handheld);
    const bot = new Sharpshooter(handheld);
    while (turn.hits < 8) {
      letPlay(handheld, bot, 1);
      const { progress, secondsLeft, multiplier, score, bullets } = turn;
      const figures = [`Need ${14 - progress}`, `${secondsLeft}`, `×${multiplier}`, `${2000 + score}`];
      expectTexts(handheld, ...figures, `POINTS TO PAR: ${650 - score}`);
      const counts = [rounds.live, hearts.small, hearts.noSmall].map((picture) => countOf(handheld, picture));
      expect(counts).toEqual([bullets, 2, 1]);
    }
  });

  it("counts out the stars of a stage that is cleared", () => {
    const handheld = winTurn(start("gallery", SEEING)).run(150);
    expectTexts(handheld, "Stage clear!", "Done!");
    expect(countOf(handheld, stars.big)).toBe(boothOf(handheld).turn.stars);
  });

  it("shows the tries that a failure leaves, and then that the run is not ranked", () => {
    const handheld = loseTurn(startFrom([{ cleared: 1, tries: 2 }], SEEING)).run(70);
    expectTexts(handheld, "You have one try left.");
    expect([countOf(handheld, hearts.big), countOf(handheld, hearts.small)]).toEqual([1, 1]);
    expectTexts(goOn(loseTurn(handheld)), "Out of tries");
    expectTexts(goOn(handheld), "NOT RANKED", "Hit 9 ducks in 35 seconds.");
  });

  it("shows two players how the game is won, how they stand, and who is out", () => {
    const players = [
      { cleared: 3, score: 1234, tries: 0 },
      { cleared: 5, score: 2345 },
    ];
    const handheld = startFrom(players, SEEING);
    expectTexts(handheld, "Whoever clears more stages wins,", "3", "1234", "Out", "5", "2345");
    expectTexts(handheld, "Player 2 is next, at stage 2-2.");
  });

  it("shows the coach's advice, and the stars that practice has earned", () => {
    const handheld = start("gallery", SEEING);
    expectTexts(handheld, boothOf(handheld).advice);
    const earned = boothOf(winTurn(handheld)).turn.stars;
    expectTexts(start("practice", { ...SEEING, store: handheld.store }), "Step Right Up", `${earned} of 48`);
  });
});
