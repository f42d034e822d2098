// Prints Rifle Range's figures in docs/games.md: `npx tsx tools/games/rifle-range/figures.ts [SEEDS]`.
import { rifleRangeDefinition } from "games/rifle-range/definition";
import { LEVELS } from "games/rifle-range/gallery/levels";
import { measureRun, measureScore, PLAYERS, type RunFigures } from "sim/headless/bots/rifle-range-figures";
import { percentile } from "tools/bench/budgets";

const SEEDS = Array.from({ length: Number(process.argv[2] ?? 100) }, (_, index) => index + 1);

for (const player of Object.keys(PLAYERS) as (keyof typeof PLAYERS)[]) {
  const runs = SEEDS.map((seed) => measureRun(player, seed));
  const spread = (name: keyof RunFigures, among = runs): string => {
    const values = among.map((run) => run[name]);
    return [0, 0.5, 1].map((share) => Math.round(10 * percentile(values, share)) / 10).join(" / ");
  };
  const clearing = (name: keyof RunFigures): string =>
    LEVELS.map((_, index) => runs.filter((run) => run[name] > index).length).join(" ");
  const finished = runs.filter(({ cleared }) => cleared === LEVELS.length);
  console.log(`${player} (least / median / most)`);
  console.log(`  score ${spread("score")}, after 25 s ${spread("openingScore")}, stages ${spread("cleared")}`);
  console.log(`  finished ${finished.length}, in ${spread("minutes", finished)} minutes`);
  console.log(`  with ${spread("stars", finished)} stars`);
  console.log(`  runs that clear each stage, ranked: ${clearing("clearedRanked")}`);
  console.log(`  and going on unranked: ${clearing("cleared")}`);
}

console.log("median score (buttons / one finger)");
for (const { id } of rifleRangeDefinition.modes) {
  const [buttons, finger] = [false, true].map((hasOneFinger) => {
    const scores = SEEDS.map((seed) => measureScore(id, hasOneFinger, seed));
    return percentile(scores, 0.5);
  });
  console.log(`  ${id}: ${buttons} / ${finger} (${Math.round((100 * finger) / buttons)}%)`);
}
