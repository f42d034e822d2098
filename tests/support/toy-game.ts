import { ART } from "arcade/art";
import { UnusableSave } from "engine/game";
import { tune } from "engine/sound";

/** The least game that uses all that the arcade offers: SHOOT scores a point, LEFT ends the game, RIGHT throws. */
export function toyGame(changes = {}) {
  return {
    id: "toy",
    title: "Toy",
    blurb: "Press SHOOT.",
    pace: "turns",
    icon: ART.scoresIcon,
    cover: ART.subtitle,
    controls: ["End", "Score", "Break", "Nothing"],
    help: ["Press SHOOT."],
    modes: [
      { id: "high", name: "High", ranking: { best: "highest" } },
      { id: "low", name: "Low", ranking: { best: "lowest" } },
      { id: "free", name: "Free" },
    ],
    recordName: "Most points",
    saveBytes: 1,
    start({ input, saved, sound }) {
      if (saved?.[0] === 13) throw new UnusableSave("Unlucky.");
      if (saved?.[0] === 14) throw new TypeError("a bug");
      sound.setMusic(tune(600, "A4"));
      return {
        score: saved?.[0] ?? 0,
        get revision() {
          return this.score;
        },
        get record() {
          return this.score;
        },
        step() {
          if (input.shoot.pressed) this.score++;
          if (input.right.pressed) throw new Error("broken");
          if (input.left.pressed)
            this.outcome = { headline: "Done", won: true, details: [], picture: ART.subtitle, rankedScore: this.score };
        },
        draw() {},
        save() {
          return Uint8Array.of(this.score);
        },
      };
    },
    ...changes,
  };
}
