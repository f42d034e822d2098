import { ART } from "arcade/art";
import { toyGame } from "./toy-game";

/** A result with a ranked score, or with none. */
export const outcomeOf = (rankedScore) => ({
  headline: "Done",
  won: true,
  details: [],
  picture: ART.subtitle,
  rankedScore,
});

/** A game that does nothing by itself. The test sets its `score` and its `outcome`, and uses its `context`. */
export function puppetGame(id, { best = "highest", ...changes } = {}) {
  return toyGame({
    id,
    pace: "action",
    modes: [{ id: "only", name: "Only", ranking: { best } }],
    recordName: undefined,
    saveBytes: 20,
    start: (context) => ({
      context,
      score: context.saved ? Number(String.fromCharCode(...context.saved)) : 0,
      get revision() {
        return this.score;
      },
      step() {},
      draw() {},
      save() {
        return Uint8Array.from(Buffer.from(String(this.score)));
      },
    }),
    ...changes,
  });
}

/** Types some initials and signs with them. With none it declines. */
export function sign(handheld, initials) {
  handheld.run(2).calmDown();
  for (const letter of initials) handheld.type(letter);
  if (initials === "") handheld.tap("GO");
  return handheld.tap("SHOOT").run(2);
}

/** Chooses Quit in the pause menu, which it opens if need be. */
export function quit(handheld) {
  handheld.apply([0, "PAUSE"]);
  return handheld.run(2).calmDown().tap("LEFT", "SHOOT").run(2);
}
