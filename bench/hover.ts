// How long the rules and the planner take over one hover on the largest built-in map: the movement area, the route,
// what is seen from the square, and the forecasts both ways. Drawing is not included.
// The hovers run in a thread of their own, so that, as in the game, the opponent's thinking has not warmed their caches.
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { decide } from '../src/ai/decide.ts';
import { playGame } from '../src/battle/self-play.ts';
import { actorOf, type CrimsonView, standingEnemies } from '../src/rules/crimson-blues/field.ts';
import { reachOf, stoppingPlaces } from '../src/rules/crimson-blues/reach.ts';
import { DiceCup, seededRng } from '../src/rules/dice/dice-cup.ts';
import type { View } from '../src/rules/match/table.ts';
import { allOverlays } from '../src/ui/crimson-blues/overlays/all-overlays.ts';
import { planOf } from '../src/ui/crimson-blues/planning/plan.ts';
import { scenarioNamed } from './options.ts';
import { percentiles } from './percentiles.ts';

const GAMES = 3;
const SQUARES_A_POSITION = 6;
const TARGETS_A_POSITION = 2;
const BUDGET_MS = 8;

function positions(): View[] {
  const scenario = scenarioNamed('long-valley');
  const views: View[] = [];
  for (let game = 0; game < GAMES; game++) {
    playGame(scenario, ['veteran', 'veteran'], `hover/${game}`, (view, level, seed) => {
      if (view.side === scenario.sides[0]!.id) views.push(view);
      return decide(view, level, seed);
    });
  }
  return views;
}

function hover(views: readonly CrimsonView[]): void {
  const cup = new DiceCup(seededRng('hover'));
  const firsts: number[] = [];
  const times = views.flatMap((view) => {
    const actor = actorOf(view)!;
    const near = stoppingPlaces(view, reachOf({ ...view }, actor, 6 * view.turn!.ap));
    const squares = [
      ...Array.from({ length: SQUARES_A_POSITION }, () => cup.pick([actor.at, ...near])),
      ...Array.from({ length: TARGETS_A_POSITION }, () => cup.pick(standingEnemies(view, view.side)).at),
    ];
    const taken = squares.map(({ x, y }) => {
      const start = performance.now();
      const square = { x, y };
      const plan = planOf(view, actor.id, {}, square);
      allOverlays(view, { square, firm: false, actor, plan }, { sight: true, danger: false, ranges: true });
      return performance.now() - start;
    });
    firsts.push(taken[0]!);
    return taken;
  });
  console.log(
    `One hover on long-valley with Sight and Ranges on, over ${times.length} hovers in ${views.length} positions:`,
  );
  console.log(`  ${percentiles(times, BUDGET_MS)}`);
  console.log(`  the first of each position alone: ${percentiles(firsts, BUDGET_MS)}`);
}

if (isMainThread) new Worker(new URL(import.meta.url), { workerData: positions() }).ref();
else hover(workerData as CrimsonView[]);
