// Prints the Gallery's table of docs/games.md: `npx tsx tools/games/rifle-range/figures.ts`.
import { STAGES } from "games/rifle-range/gallery/stages";
import { measureRun, PLAYERS, type RunFigures } from "sim/headless/bots/rifle-range-figures";
import { percentile } from "tools/bench/budgets";

const SEEDS = 100;

for (const player of Object.keys(PLAYERS) as (keyof typeof PLAYERS)[]) {
  const runs = Array.from({ length: SEEDS }, (_, index) => measureRun(player, index + 1));
  const spread = (name: keyof RunFigures, among = runs): string => {
    const values = among.map((run) => run[name]);
    return [0, 0.5, 1].map((share) => Math.round(10 * percentile(values, share)) / 10).join(" / ");
  };
  const finished = runs.filter(({ cleared }) => cleared === STAGES.length);
  console.log(`${player} (least / median / most)`);
  console.log(`  score ${spread("score")}, after 25 s ${spread("openingScore")}, stages ${spread("cleared")}`);
  console.log(`  finished ${finished.length}, in ${spread("minutes", finished)} minutes`);
  console.log(`  with ${spread("stars", finished)} stars`);
  const clearing = STAGES.map((_, index) => runs.filter(({ cleared }) => cleared > index).length);
  console.log(`  runs that clear each stage: ${clearing.join(" ")}`);
}
