// The lab must have the numbers of any forecast, after they have been through a link.
import { expect, test } from 'vitest';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import type { Reading } from '../../src/lab/bench.ts';
import { type Experiment, studyIn } from '../../src/lab/link.ts';
import type { ChinaForecast } from '../../src/rules/china-bright/forecast.ts';
import type { CrimsonForecast } from '../../src/rules/crimson-blues/forecast.ts';
import type { CyborgForecast } from '../../src/rules/cyborg-commando/forecast.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { begin, forecast, legalCommands, sideToAct, viewFor } from '../../src/library.ts';
import type { MachinaForecast } from '../../src/rules/machina-obscura/core/forecast.ts';
import type { Command, State, View } from '../../src/rules/match/table.ts';
import { labLinksFor } from '../../src/ui/lab/links.ts';
import { table as crimsonTable } from '../rules/crimson-blues/table.ts';
import { CYBORG } from '../rules/cyborg-commando/kit.ts';
import { table as cyborgTable } from '../rules/cyborg-commando/table.ts';
import { table as machinaTable } from '../rules/machina-obscura/table.ts';
import { randomPlay } from '../rules/random-play.ts';

/** Results by their ids, and the distribution if the forecast has one. */
type Numbers = Record<string, number | readonly number[]>;

function crimson({ chance, check, victims, others }: CrimsonForecast, { type, target }: Command): Numbers[] {
  if (type === 'suppressive-fire') return [{ any: chance }];
  if (type === 'slip-past' || type === 'force-door') return [{ win: chance }];
  if (!check) return [{ asked: chance }];
  if (type === 'stabilise') return [{ success: chance }];
  const harmed = victims
    .toSorted((a, b) => Number(b.figure === target) - Number(a.figure === target) || b.mean - a.mean)
    .map(({ mean, critical, down, distribution }) => ({ hit: chance, mean, critical, down, distribution }));
  return [
    ...(harmed.length > 0 ? harmed : [{ hit: chance, mean: 0 }]),
    ...others.map((roll) => ({ success: roll.check.chance })),
  ];
}

function machina({ chance, attack, victims, healing, modifiers }: MachinaForecast): Numbers[] {
  if (healing) return [{ distribution: healing }];
  if (!attack && modifiers.length > 0) return [{ success: chance }];
  return victims.map(({ mean, out, distribution }) => ({ ...(attack && { hit: chance }), mean, out, distribution }));
}

function cyborg({ chance, test: made, victims }: CyborgForecast): Numbers[] {
  if (!made) return [{ success: chance }];
  return victims.map(({ chance: hit, mean, falls, distribution }) => ({ hit, mean, out: falls, distribution }));
}

function china({ chance, actions }: ChinaForecast): Numbers[] {
  return actions.toReversed().map(({ action, works, land, pastCatch, fells, damage }) => ({
    thrown: chance,
    works,
    land,
    past: pastCatch,
    ...(action.do === 'attack' && { fells, mean: damage }),
  }));
}

const NUMBERS = {
  'crimson-blues': crimson,
  'machina-obscura': machina,
  'machina-vessels': machina,
  'cyborg-commando': cyborg,
  'china-bright': china,
};

function rounded(value: Numbers[string] | undefined): unknown {
  if (typeof value !== 'object') return value === undefined ? value : Math.round(value * 1e8 + 0.123);
  const all = value.map(rounded);
  return all.slice(0, all.findLastIndex((chance) => chance !== 0) + 1);
}

function expectSame(href: string, wanted: Numbers) {
  const { bench, values } = studyIn(href.replace('#/lab/', '')) as Experiment;
  const { results, distribution }: Reading = bench.read(values);
  const found: Numbers = { distribution, ...Object.fromEntries(results.map(({ id, value }) => [id, value])) };
  const pick = (numbers: Numbers) => Object.fromEntries(Object.keys(wanted).map((key) => [key, rounded(numbers[key])]));
  expect(pick(found), href).toEqual(pick(wanted));
}

/** Says whether the command has a set-up in the lab. */
function expectForecastInLab(view: View, command: Command): boolean {
  const odds = forecast(view, command);
  const wanted = odds ? NUMBERS[view.system as keyof typeof NUMBERS](odds as never, command) : [];
  const links = labLinksFor(view, command);
  expect(links, JSON.stringify(command)).toHaveLength(wanted.length);
  links.forEach(({ href }, i) => expectSame(href, wanted[i]!));
  return links.length > 0;
}

test.each([
  ['crimson-blues', 'aimed-fire reaction-fire run-and-gun suppressive-fire throw rove'],
  ['machina-obscura', 'attack play-card'],
  ['machina-vessels', 'fire sail'],
  ['cyborg-commando', 'attack'],
  ['china-bright', 'attack attack-armour called-shot declare first-aid roll set-target-dice'],
])('%s: the forecasts of whole battles open with the same numbers', (system, usualKinds) => {
  const met = new Set<string>();
  const cup = new DiceCup(seededRng(system));
  for (const scenario of BUILT_IN_SCENARIOS.filter((each) => each.system === system)) {
    for (const { view, legal } of randomPlay(begin(scenario, { seed: 'lab' }), 'lab', 250)) {
      for (const type of new Set(legal.map((command) => command.type))) {
        if (met.has(type) && cup.die(3) > 1) continue;
        if (expectForecastInLab(view, cup.pick(legal.filter((each) => each.type === type)))) met.add(type);
      }
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(usualKinds.split(' ')));
});

const roving = { type: 'roving', side: 'blue' } as const;

test.each<[string, () => { state: State }]>([
  ['dread', () => crimsonTable('A . t u', { figures: { A: { abilities: ['dread'] } } })],
  ['melee frenzy stabilise', () => crimsonTable('B A t').set('B', { condition: 'downed', hp: 0, turnsToLive: 3 })],
  ['charge pounce', () => crimsonTable('A . . t', { figures: { A: { abilities: ['pounce'] } } })],
  [
    'force-door slip-past',
    () => crimsonTable('. A t', { doors: [[2, 0, 2, 1]], opening: roving }).act('A', 'rove', [2, 0]),
  ],
  ['open-valve', () => machinaTable('A m B c t u', { valves: [{ at: [1, 0], facing: 'east', length: 3 }] })],
  ['push-barrel', () => machinaTable('A b . t')],
  [
    'hack',
    () =>
      cyborgTable('A m . t', { objectives: { blue: [{ type: 'hack', at: [1, 0], points: 2 }] } }).plan({ A: 'hack' }),
  ],
  ['force', () => cyborgTable('A . . t', { gates: [[1, 0, 1, 1]] }).plan({ A: 'force' })],
  [
    'repair',
    () =>
      cyborgTable('A B . t', { figures: { B: CYBORG } })
        .set('B', { ip: 5 })
        .plan({ A: 'repair' }),
  ],
])('%s, which a battle seldom offers, opens with the same numbers', (kinds, lay) => {
  const { state } = lay();
  const view = viewFor(state, sideToAct(state)!);
  const met = legalCommands(view).filter((command) => expectForecastInLab(view, command));
  expect(met.map(({ type }) => type)).toEqual(expect.arrayContaining(kinds.split(' ')));
});
