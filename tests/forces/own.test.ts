import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/battle/self-play.ts';
import { armouryFor } from '../../src/forces/armouries.ts';
import { NO_STOCK } from '../../src/forces/armoury.ts';
import { changed, dismissed, enlisted, faultsByFigure, recruitOf, withFigures } from '../../src/forces/force.ts';
import { formOf, withValue } from '../../src/forces/form.ts';
import { pointsOf } from '../../src/forces/points.ts';
import { sidesOf } from '../../src/forces/sides.ts';
import { copyOf } from '../../src/forces/stock.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { CREATURES } from '../../src/rules/crimson-blues/content.ts';
import { imagine, open, viewFor } from '../../src/rules/engine.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { generateSkirmish } from '../../src/skirmish/generate.ts';

const builtIn = (id) => BUILT_IN_SCENARIOS.find((file) => file.id === id)!;

describe.each(SYSTEMS.map(({ id }) => id))('%s', (system) => {
  const armoury = armouryFor(system);
  const { patterns, arming, kindKey, listed } = armoury;
  const made = (list, fields) => formOf(patterns[list], { ...patterns[list].blank, ...fields }).written;
  const arms = [arming.arcs ? { weapon: 'own-gun', arc: 'all' } : 'own-gun'];
  const stock = {
    roster: { 'own-hero': made('roster', { name: 'Hero', [arming.key]: arms }) },
    weapons: { 'own-gun': made('weapons', { name: 'Gun' }), 'own-spare': made('weapons', { name: 'Spare' }) },
  };
  const field = generateSkirmish({ system, seed: 'own', size: 'small', theme: arming.arcs && 'islands' });
  const empty = withFigures(withFigures(field, 0, []), 1, []);
  const duel = [0, 1].reduce(
    (file, seat) => enlisted(file, seat, recruitOf(file, 'own-hero', stock.roster['own-hero']), stock),
    empty,
  );

  test('a copy of anything in the roster is sound, and is the same in all but its id', () => {
    for (const list of ['roster', 'weapons'] as const) {
      for (const [id, entry] of Object.entries(listed[list])) {
        const { faults, written } = formOf(patterns[list], copyOf(armoury, list, id, entry));
        expect(faults).toEqual([]);
        expect(written).toMatchObject(entry);
        if (list === 'weapons') expect(armoury.describe(written)).toEqual(armoury.describe(entry));
        else
          expect(
            armoury.appraise({ name: id, [kindKey]: 'own-copy' }, { roster: { 'own-copy': written }, weapons: {} }),
          ).toMatchObject(armoury.appraise({ name: id, [kindKey]: id }, NO_STOCK));
      }
    }
  });

  test('a scenario carries what it uses of one’s own, and no more', () => {
    expect(duel.own).toEqual({ roster: stock.roster, weapons: { 'own-gun': stock.weapons['own-gun'] } });
    expect(sidesOf(duel).map(({ figures }) => figures[0].name)).toEqual(['Hero', 'Hero 2']);
    expect(dismissed(dismissed(duel, 0, 0), 1, 0)).not.toHaveProperty('own');
  });

  test('the computer fights with them', () => {
    const scenario = checkScenario(JSON.parse(JSON.stringify(duel)));
    const { state } = open(scenario, { seed: 'a' });
    expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
    expect(JSON.stringify(imagine(viewFor(state, 'blue'), 'a'))).toContain('"name":"Gun"');
    const told: string[] = [];
    playGame(scenario, ['veteran', 'veteran'], 'a', undefined, {
      onTaken: ({ events }) => told.push(JSON.stringify(events)),
    });
    expect(told.join()).toContain('"type":"attack"');
    expect(told.join()).toMatch(/"weapon":"own-gun"/);
  });

  test('what a figure names must be there', () => {
    expect(() => checkScenario({ ...duel, own: {} })).toThrow(`figures[0].${kindKey}: "own-hero" is not in own.roster`);
    expect(() => checkScenario({ ...duel, own: { roster: stock.roster } })).toThrow('"own-gun" is not in own.weapons');
    expect(pointsOf({ ...duel, own: {} }, 0)).toBe(0);
  });
});

test.each(BUILT_IN_SCENARIOS)('a new figure has a place on each side of $id', (file) => {
  const { kindKey } = armouryFor(file.system);
  const grown = sidesOf(file).reduce(
    (before, { figures }, seat) => enlisted(before, seat, { name: 'New', [kindKey]: figures[0][kindKey] }, NO_STOCK),
    file,
  );
  expect(checkScenario(grown).sides[1].figures.at(-1)!.id).toBe('new-2');
  expect(pointsOf(grown, 0)).toBeGreaterThan(pointsOf(file, 0));
});

test('a creature costs its THRT, and more with a better weapon', () => {
  const price = (creature, fields = {}) =>
    armouryFor('crimson-blues').appraise({ name: 'A', creature, ...fields }, NO_STOCK).points;
  for (const { id, threat } of CREATURES.values()) expect(price(id)).toBe(threat);
  expect(price('officer', { weapons: ['assault-rifle'] })).toBeGreaterThan(price('officer'));
});

test('the rules’ objections are told of the figure, and objectives go with the figure that they name', () => {
  const laden = changed(builtIn('checkpoint'), 0, 1, { attributes: { str: 2 } }, NO_STOCK);
  expect(faultsByFigure(laden, 0).slice(0, 2)).toEqual([[], [expect.stringMatching(/over the 20 that it can carry/)]]);
  const raid = builtIn('harbour-raid');
  const index = sidesOf(raid)[1].figures.findIndex(({ id }) => id === 'halcyon');
  expect(checkScenario(dismissed(raid, 1, index)).sides[0].objectives).toEqual([]);
});

test('a field that the form does not have is not blamed on one that it has', () => {
  const pattern = armouryFor('crimson-blues').patterns.roster;
  const { fields, faults } = formOf(pattern, { ...pattern.blank, name: 'A', at: [1, 1] });
  expect(fields.filter(({ fault }) => fault)).toEqual([]);
  expect(faults).toHaveLength(1);
});

test.each([
  ['crimson-blues', 'roster', 'attributes.str', 41, 'Strength must be a whole number from 2 to 40.'],
  ['crimson-blues', 'roster', 'name', ' ', 'Name is needed.'],
  ['crimson-blues', 'weapons', 'damage', 'lots', 'Damage: "lots" is not dice notation such as 2d6+1.'],
  ['crimson-blues', 'weapons', 'damage', '100d100', 'Damage must be able to do from 1 to 120 at its highest.'],
  ['crimson-blues', 'weapons', 'kind', 'thrown', 'Burst is needed for a weapon that is lobbed or thrown.'],
  ['crimson-blues', 'weapons', 'reloads', 'x', 'Reloads must be a whole number from 0 to 99, or left empty.'],
  ['machina-obscura', 'roster', 'criticalNumbers.1', 1, 'Critical numbers must be two different numbers.'],
  ['machina-vessels', 'roster', 'length', 0.5, 'Length must be a number from 1 to 8.'],
  ['machina-vessels', 'weapons', 'hits', [], 'Fires at needs at least one level.'],
  ['cyborg-commando', 'weapons', 'damage', 21, 'Fixed damage must be a whole number from 1 to 20, or left empty.'],
  ['china-bright', 'roster', 'defence.1', '', 'Defence Height must be a whole number from 1 to 10.'],
])('%s: a wrong %s %s is told in plain words', (system, list, key, value, words) => {
  const pattern = armouryFor(system).patterns[list];
  expect(formOf(pattern, withValue({ ...pattern.blank, name: 'A' }, key, value)).faults).toContain(words);
});

test('a chance that is not quite certain is never shown as 100%', () => {
  const figure = { name: 'Ace', character: 'fixer', scores: { pools: { guns: 10, close: 2, aid: 2 } } };
  expect(armouryFor('china-bright').appraise(figure, NO_STOCK).derived).toContainEqual(['A land with guns', '>99%']);
});
