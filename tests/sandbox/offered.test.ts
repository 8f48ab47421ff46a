import { expect, test } from 'vitest';
import { asDraft } from '../../src/editor/draft.ts';
import { draftFrom } from '../../src/editor/sources.ts';
import { ownToolsFor } from '../../src/editor/systems/registry.ts';
import { armouryFor } from '../../src/forces/armouries.ts';
import type { List } from '../../src/forces/armoury.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { addFigure, setScore } from '../../src/sandbox/edits.ts';
import { kitOf } from '../../src/sandbox/layout.ts';
import { detailOf, sceneIn } from '../../src/sandbox/link.ts';
import { bareScene, sourceFrom } from '../../src/sandbox/sources.ts';
import { figure } from './scenes.ts';

function withOwnEntries(system: string) {
  const armoury = armouryFor(system);
  const copy = (list: List, name: string) => {
    const [id, entry] = Object.entries(armoury.listed[list])[0]!;
    return { ...entry, ...('look' in armoury.patterns[list].blank && { look: id }), name };
  };
  const own = {
    roster: { 'own-mara': copy('roster', 'Mara') },
    weapons: { 'own-pike': copy('weapons', 'Pike') },
  };
  return { ...BUILT_IN_SCENARIOS.find((file) => file.system === system)!, own };
}

function withMara(system: string) {
  const file = withOwnEntries(system);
  return addFigure(bareScene(sourceFrom(file)), 'own-mara', 0, asDraft(file).sides[0]!.figures[0]!.at);
}

const ALL = SYSTEMS.map(({ id }) => id);

test.for(ALL)('the sandbox places a character of a scenario’s own in %s, and its link keeps it', (system) => {
  expect(figure(sceneIn(detailOf(withMara(system))), 'own-mara-1').name).toBe('Mara');
});

test.for(ALL.filter((id) => id !== 'machina-vessels'))('the sandbox offers a scenario’s own weapon in %s', (system) => {
  const scene = withMara(system);
  const weaponsIn = (now: typeof scene) =>
    kitOf(now)
      .scores(figure(now, 'own-mara-1'), now.source.scenario)
      .find(({ key }) => key === 'weapons')!;
  const weapons = weaponsIn(scene);
  expect(weapons.input).toMatchObject({ options: expect.arrayContaining([{ id: 'own-pike', name: 'Pike' }]) });
  expect(weaponsIn(setScore(scene, 'own-mara-1', weapons, ['own-pike'])).value).toEqual(['own-pike']);
});

test('the editor places one too, for as long as the scenario has it', () => {
  const draft = asDraft(withOwnEntries('cyborg-commando'));
  const [tool] = ownToolsFor(draft);
  const stroke = { shape: 'spot', points: [{ x: 4.5, y: 4.5 }], size: 1, seat: 0, metres: 0, text: '' } as const;
  expect(tool!.apply(draft, stroke).sides[0]!.figures.at(-1)).toMatchObject({ name: 'Mara', character: 'own-mara' });
  expect(() => tool!.apply(draftFrom('empty-cyborg-commando'), stroke)).toThrow('Mara is no longer in this scenario');
  expect(ownToolsFor({ ...draft, own: { roster: { 'own-mara': 7 } } })).toEqual([]);
});
