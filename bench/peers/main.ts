// Ours beside well-known libraries, and on fields ten times as big. docs/performance.md has the method.
import { table } from '../../src/cli/table.ts';
import { FIELDS } from './fields.ts';
import * as jobs from './jobs.ts';

const WARM_UP_MS = 1500;
const MEASURE_MS = 1000;

/** The median over as many runs as fit in the time, and at least so many. */
function microsecondsEach(run: () => number, ms: number, least: number): number {
  const times: number[] = [];
  for (const end = performance.now() + ms; times.length < least || performance.now() < end;) {
    const start = performance.now();
    const operations = run();
    times.push((1000 * (performance.now() - start)) / operations);
  }
  return times.toSorted((a, b) => a - b)[times.length >> 1]!;
}

function row(name: string, job: jobs.Job, fields = FIELDS): string[] {
  const cells = fields.map(([, scenario]) => {
    const run = job(scenario);
    microsecondsEach(run, WARM_UP_MS, 1);
    return microsecondsEach(run, MEASURE_MS, 3).toFixed(1);
  });
  return [name, ...FIELDS.map((_, i) => cells[i] ?? '')];
}

const first = FIELDS.slice(0, 1);
const rows = [
  ['Microseconds for', ...FIELDS.map(([name]) => name)],
  row('a command', jobs.ourEngine),
  row('  through boardgame.io', jobs.throughBoardgameIo, first),
  row('  in its production mode', jobs.throughBoardgameIoInProduction, first),
  row('a veteran’s decision', jobs.veteranDecision),
  row('an elite’s decision', jobs.eliteDecision),
  row('a field of view, cold', jobs.ourColdSight),
  row('a field of view, cached', jobs.ourCachedSight),
  row('  by rot-js', jobs.rotJsSight, first),
  row('a movement area', jobs.ourFlood),
  row('  by EasyStar’s routes', jobs.easyStarRoutes, first),
];
console.log(table(rows).join('\n'));
