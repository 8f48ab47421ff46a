import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import ambush from '../../../maps/ambush.json' with { type: 'json' };
import { makeCatalogue } from '../../../scripts/menu/catalogue.ts';
import { fingerprintOf, subjects } from '../../../scripts/menu/subjects.ts';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import type { CrimsonView } from '../../../src/rules/crimson-blues/field.ts';
import { open, viewFor } from '../../../src/rules/engine.ts';
import { loadedScreen, loadScreen } from '../../../src/ui/loaded-screens.ts';
import { CATALOGUE } from '../../../src/ui/menu/catalogue.ts';
import fingerprints from '../../../src/ui/menu/pictures/fingerprints.json' with { type: 'json' };
import { screenFor } from '../../../src/ui/systems.ts';

const STALE = 'The menu is out of date: run `npm run menu`';

test('the catalogue says what the rules and the scenarios say', () => {
  expect(CATALOGUE, STALE).toEqual(makeCatalogue());
});

test('every picture is of its field and figures as they now are', async () => {
  const now = await Promise.all(
    Object.entries(subjects()).map(async ([name, subject]) => [name, await fingerprintOf(subject)]),
  );
  expect(fingerprints, STALE).toEqual(Object.fromEntries(now));
  expect(readdirSync('src/ui/menu/pictures'), STALE).toEqual(
    expect.arrayContaining(now.map(([name]) => `${name}.webp`)),
  );
});

test('a battle’s picture gives away no figure that starts hidden', () => {
  const { state } = open(checkScenario(ambush), { seed: 'preview' });
  const hidden = state.sides.flatMap(({ id }) => (viewFor(state, id) as CrimsonView).unseen.map(({ name }) => name));
  const shown = subjects()['battle-ambush']!.tableau.tokens.map(({ look }) => look.name);
  expect(Math.min(hidden.length, shown.length)).toBeGreaterThan(0);
  expect(shown.filter((name) => hidden.includes(name))).toEqual([]);
});

test.each(CATALOGUE.games)('a battle of $name loads the screen that the pages use', async ({ id }) => {
  await loadScreen(id);
  expect(loadedScreen(id)).toBe(screenFor(id));
});
