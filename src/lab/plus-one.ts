// What a +1 is worth in each way of rolling.
import type { Lab, Mechanic } from './bench.ts';
import type { Chart } from './chart.ts';
import { LABS } from './labs.ts';

interface Worth {
  readonly lab: Lab;
  readonly mechanic: Mechanic;
  /** The score whose chance is nearest to the one asked for, with that chance and the next score's. */
  readonly score: number;
  readonly before: number;
  readonly after: number;
  readonly chart: Chart;
}

function worthIn(lab: Lab, mechanic: Mechanic, wanted: number): Worth {
  const [lowest, highest] = mechanic.scores;
  const scores = Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i);
  const miss = (score: number): number => Math.abs(mechanic.chance(score) - wanted);
  const score = scores.slice(0, -1).reduce((best, each) => (miss(each) < miss(best) ? each : best));
  const chart: Chart = {
    title: mechanic.name,
    across: mechanic.axis,
    up: 'Chance',
    isChance: true,
    columns: scores.map((each) => ({ left: each - 0.5, right: each + 0.5, label: `${each}` })),
    series: [
      { name: 'To succeed', look: 'line', values: scores.map((each) => mechanic.chance(each)) },
      {
        name: 'Gained by +1',
        look: 'bars',
        values: scores.map((each) => (each < highest ? mechanic.chance(each + 1) - mechanic.chance(each) : null)),
      },
    ],
    here: score,
    ceiling: 1,
  };
  return { lab, mechanic, score, before: mechanic.chance(score), after: mechanic.chance(score + 1), chart };
}

export function worthsAt(wanted: number): Worth[] {
  return LABS.flatMap((lab) => (lab.mechanic ? worthIn(lab, lab.mechanic, wanted) : []));
}
