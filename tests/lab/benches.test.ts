import { describe, expect, test } from 'vitest';
import { odds } from '../../src/cli/commands/odds.ts';
import { initialValues, type Reading } from '../../src/lab/bench.ts';
import { csvOf } from '../../src/lab/csv.ts';
import { coverLike, COVER_INPUT, type Cover, laneOf } from '../../src/lab/firing-range.ts';
import { LABS } from '../../src/lab/labs.ts';
import { detailOf, type Experiment, experimentOn, studyIn } from '../../src/lab/link.ts';
import { worthsAt } from '../../src/lab/plus-one.ts';
import { changed, entryIn, readingOf } from '../../src/lab/setups.ts';
import { rolling, spreadChart, tally } from '../../src/lab/spread.ts';
import { axesOf, resultsIn, sweepChart, sweeping } from '../../src/lab/sweep.ts';
import { boardOf } from '../../src/rules/board/board.ts';
import { sightOf } from '../../src/rules/board/sight.ts';
import { tabulate } from '../../src/rules/dice/distribution.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';

const at = (link: string) => studyIn(`1/${link}`) as Experiment;
const read = (link: string) => readingOf(at(link)) as Reading;

function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const OPENINGS = LABS.flatMap(({ benches }) =>
  Object.values(benches).map((bench) => detailOf(experimentOn(bench)).slice(2)),
);
const HARDER = [
  'crimson-blues/shot?burst=light&damage=4d10&shots=1&penetration=6',
  'crimson-blues/shot?pellets=1&shots=8&effective=close&armour=4&modifier=4',
  'crimson-blues/lob?ring=2&burst=heavy&aim=5',
  'crimson-blues/melee?mode=frenzy',
  'machina-obscura/shot?lucky=1&vitality=8&marksmanship=150',
  'machina-obscura/shot?cover=crate&steady-aim=1',
  'machina-vessels/gunfire?range=9&raking=1&double-shot=1&speed=full-stop',
  'cyborg-commando/attack?specials=0&pad=4&modifier=-7&cover=crate',
  'china-bright/action?pool=6&wrangles=2&guard=1',
  'china-bright/action?pool=7&masters=1&call=chest&measure=width',
  'china-bright/pool?dice=5&targets=10',
  'dice/total?dice=20d20&reach=200',
];

describe.each([...OPENINGS, ...HARDER])('%s', (link) => {
  test('real rolls follow the exact curve', () => {
    const reading = read(link);
    const times = 4000;
    const trials = finish(rolling(reading, link, times));
    const rolled = tally(trials);
    expect(trials.filter(({ value }) => !(reading.distribution[value]! > 0))).toEqual([]);
    // Kolmogorov and Smirnov's bound, which fair dice exceed once in a thousand seeds.
    const bound = 1.95 / Math.sqrt(times);
    let gap = 0;
    const gaps = reading.distribution.map((chance, value) => Math.abs((gap += chance - (rolled[value] ?? 0))));
    expect(Math.max(...gaps)).toBeLessThan(bound);
    const [{ isChance, value }] = reading.results as [Reading['results'][0]];
    expect(trials[0]!.success !== null).toBe(isChance);
    if (isChance) expect(Math.abs(trials.filter(({ success }) => success).length / times - value)).toBeLessThan(bound);
  });

  test('its working names real rules, and its command line gives its numbers', () => {
    const { working, command, results, distribution } = read(link);
    expect(working.filter(({ rule }) => !SYSTEMS.some(({ rulebook }) => rule in rulebook))).toEqual([]);
    if (!command) return;
    const [system, roll, ...keys] = command.words;
    const json = odds(system!, roll!, keys).json as Record<string, number> &
      Record<'distribution' | 'highest', Record<string, number>>;
    const result = (...ids: string[]) =>
      ids.map((id) => results.find((each) => each.id === id)?.value).find((value) => value !== undefined);
    const headline = json.hit ?? json.success ?? json.match;
    if (headline !== undefined) expect(headline).toBeCloseTo(result('land', 'hit', 'success')!, 10);
    if (json.highest) {
      const lands = Object.entries(json.highest);
      expect(lands.reduce((sum, [land, chance]) => sum + chance * Number(land.split('x')[1] ?? 0), 0)).toBeCloseTo(
        result('height')!,
        10,
      );
    }
    if (!json.distribution || /Luck|special/.test(command.caveat ?? '')) return;
    for (const [value, chance] of Object.entries(tabulate(distribution)))
      expect(json.distribution[value]).toBeCloseTo(chance, 10);
  });
});

test('every bench can be plotted against each of its inputs, and takes every entry of its rosters', () => {
  for (const link of OPENINGS) {
    const experiment = at(link);
    const { bench, values } = experiment;
    for (const [key] of axesOf(experiment))
      expect(resultsIn(finish(sweeping(experiment, key))), `${link} by ${key}`).not.toEqual([]);
    for (const roster of bench.rosters ?? []) {
      for (const entry of roster.entries) {
        const picked = changed(experiment, entry.fill(values));
        expect(studyIn(detailOf(experimentOn(bench, picked)))).toMatchObject({ values: picked });
        expect(entryIn(roster, picked, { [roster.label]: entry.id })).toBe(entry);
      }
    }
  }
});

test('a new weapon meets the picked target’s own Defense Value against it', () => {
  const experiment = experimentOn(at('cyborg-commando/attack').bench);
  const target = experiment.bench.rosters![2]!;
  const values = changed(experiment, { form: 'electro-magnetic' });
  expect(values.defence).not.toBe(experiment.values.defence);
  expect(entryIn(target, values, {})).toBe(target.entries[0]);
});

test('each cover is worth the same at any range at which the board allows it', () => {
  for (const cover of (COVER_INPUT as { names: ReadonlyMap<string, string> }).names.keys() as Iterable<Cover>) {
    const likes = [...(cover.startsWith('wall') ? [] : [1]), 2, 3, 60].map((range) => {
      const { map, from, to } = laneOf(range, cover);
      return coverLike(sightOf(boardOf(map), from, to));
    });
    const twins: Partial<Record<Cover, Cover>> = { 'wall-2': 'crate' };
    expect(new Set(likes)).toEqual(new Set([twins[cover] ?? cover]));
  }
});

test('the chance to hit falls band by band, and the plot ends with the weapon’s reach', () => {
  const experiment = at('crimson-blues/shot?pin.skill=4');
  const sweep = finish(sweeping(experiment, 'range'));
  const { columns, series, here } = sweepChart(sweep, resultsIn(sweep)[0]!, experiment.values);
  expect([columns.at(-1)!.label, here]).toEqual(['50', 8]);
  expect([10, 11, 26].map((range) => series.map(({ values }) => values[range - 1]))).toEqual([
    [0.75, 0.8],
    [0.5, 0.55],
    [0.25, 0.3],
  ]);
});

test('the plot against cover passes through a target that stands upright behind a crate', () => {
  const chances = (link: string) =>
    finish(sweeping(at(link), 'cover'))
      .lines[0]!.map((results) => results[0]!.value)
      .slice(0, 3);
  expect(chances('crimson-blues/shot')).toEqual([0.75, 0.5, 0.5]);
  expect(chances('crimson-blues/shot?cover=crate')).toEqual([0.75, 0.5, 0.75]);
});

test('a wide distribution is plotted in bins, and saved whole', () => {
  const spread = { reading: read('dice/total?dice=100d100'), pinned: null, trials: [], atLeast: false };
  const { columns, series } = spreadChart(spread);
  expect(columns.length).toBeLessThan(213);
  expect(series[0]!.values.reduce((a, b) => a! + b!)).toBeCloseTo(1, 3);
  expect(csvOf(spreadChart(spread, true)).trim().split('\r\n')).toHaveLength(1 + 9901);
});

test('a CSV keeps text as text, and negative numbers as numbers', () => {
  const chart = spreadChart({ reading: read('dice/total?dice=d2'), pinned: null, trials: [], atLeast: false });
  const columns = chart.columns.map((column, i) => ({ ...column, label: ['-5', '-1+A1'][i]! }));
  expect(csvOf({ ...chart, across: '=SUM(A1)', columns })).toBe(
    `"'=SUM(A1)",Chance: Exact\r\n-5,0.5\r\n"'-1+A1",0.5\r\n`,
  );
});

test('from even odds, a +1 is worth five points on a d20, and far more in a pool', () => {
  expect(worthsAt(0.5).map(({ before, after }) => Math.round(1000 * (after - before)) / 10)).toEqual([
    5,
    5,
    expect.any(Number),
    20.2,
  ]);
});

describe('links', () => {
  test('a link of version 1 keeps its meaning', () => {
    const link =
      '1/crimson-blues/shot?range=12&cover=sandbags&stance=cover&damage=2d6+1&plot=at-least&by=armour&show=mean&pin=1&pin.range=4';
    const experiment = studyIn(link) as Experiment;
    expect(experiment).toMatchObject({
      values: { range: 12, damage: '2d6+1' },
      pin: { range: 4, damage: '2d6+1' },
      atLeast: true,
      by: 'armour',
      show: 'mean',
    });
    expect((readingOf(experiment) as Reading).results[0]!.value).toBe(0.05);
    expect(detailOf(experiment)).toBe(link);
    expect(studyIn('1/plus-one?from=30')).toEqual({ from: 30 });
  });

  test('what a link leaves out never changes', async () => {
    const all = LABS.flatMap(({ id, benches }) =>
      Object.entries(benches).map(
        ([roll, bench]) =>
          `${id}/${roll} ${Object.entries(initialValues(bench))
            .map((pair) => pair.join('='))
            .join(' ')}\n`,
      ),
    );
    await expect(all.join('')).toMatchFileSnapshot('initial-values-1.txt');
  });

  test.each([
    ['1/dice/total?dice=9999d9999', /too many dice: the limit is 100/],
    ['1/dice/total?dice=d1001', /too many faces: the limit is 1000/],
    ['1/machina-obscura/shot?damage=100d1000', /damage: can total too much: the limit is 1000/],
    ['1/china-bright/pool?dice=11', /dice: must be a whole number from 2 to 10/],
    ['1/china-bright/action?pin.wounds=3x11', /wounds: must be lands/],
    ['1/crimson-blues/shot?rnage=3', /rnage/],
    ['1/crimson-blues/shot?range=3&range=4', /"range" twice/],
    ['1/crimson-blues/constructor', /no roll "constructor"; its rolls are: shot/],
    ['1/chess/move', /no "chess"/],
    ['2/crimson-blues/shot', /version 2, from a newer Enfilade/],
    ['%', /damaged/],
  ])('%s is refused', (link, cause) => {
    expect(() => studyIn(link)).toThrow(cause);
  });

  test('a burst that is too large to add up, and a shot out of range, are told and not worked out', () => {
    expect(read('crimson-blues/shot?shots=20&damage=10d100')).toMatch(/the limit is 3000/);
    expect(read('crimson-blues/shot?range=51')).toMatch(/Out of range/);
  });
});

test('enfilade odds takes plain dice, within the limit', () => {
  expect(odds('dice', '2d6', ['-', '1']).json).toMatchObject({ mean: expect.closeTo(6, 10) });
  expect(() => odds('dice', '9999d9999', [])).toThrow('the limit is 100');
});
