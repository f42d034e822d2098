import { ScoreCard, TABLE_SIZE } from "arcade/score-card";
import { Scores } from "arcade/scores";
import { CATALOGUE } from "catalogue";
import { Saves } from "engine/saves";
import { MemoryStore } from "sim/soft/memory-store";

/** A store in which every table of every game is full, as after long use. */
export function fullScores(): MemoryStore {
  const store = new MemoryStore();
  const scores = new Scores(new Saves(store), CATALOGUE);
  for (const game of CATALOGUE) {
    const card = new ScoreCard();
    // Saved after each place, so that both copies of the record fill up.
    for (let place = 0; place < TABLE_SIZE; place++) {
      const entry = { id: place, initials: "MAX", score: 101 + place };
      for (const mode of game.modes) if (mode.ranking) card.rank(mode, [...card.entries(mode), entry]);
      scores.save(game, card);
    }
  }
  return store;
}
