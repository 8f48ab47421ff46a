import { describe, expect, test } from 'vitest';
import { skirmish } from '../formats/skirmish.ts';
import { scratch } from '../project/scratch.ts';
import { enfilade, enfiladeJson, expectRefusal } from './enfilade.ts';

const files = scratch();
const map = files.write('map.txt', '....=.\n######\n......\n');
const broken = files.write('broken.json', JSON.stringify(skirmish(undefined, { name: undefined })));

describe.concurrent('the command line', () => {
  test.for(['play', 'list', 'simulate', 'import', 'measure', 'odds'])(
    '%s has help with an example',
    async (command) => {
      const { status, stdout } = await enfilade(command, '--help');
      expect(status).toBe(0);
      expect(stdout).toContain(`Example:\n  enfilade ${command} `);
    },
  );

  test('list gives the scenarios, and each rule once', async () => {
    const listed = await enfiladeJson<{ scenarios: object[]; lessons: object[]; rules: { id: string }[] }>('list');
    expect(listed.scenarios[0]).toMatchObject({ id: 'checkpoint', system: 'crimson-blues', width: expect.any(Number) });
    expect(listed.lessons[0]).toMatchObject({ id: 'first-shot', system: 'crimson-blues' });
    expect(listed.rules.filter(({ id }) => id === 'board/sight')).toMatchObject([{ system: 'board', source: 'house' }]);
    expect(listed.rules).toContainEqual(expect.objectContaining({ id: 'crimson/check', system: 'crimson-blues' }));
    expect(listed.rules.filter(({ id }) => id === 'machina/luck')).toMatchObject([{ system: 'machina-obscura' }]);
    expect(listed.rules.filter(({ id }) => id === 'vessels/arcs')).toMatchObject([{ system: 'machina-vessels' }]);
    expect(listed.rules.filter(({ id }) => id === 'cyborg/pad')).toMatchObject([{ system: 'cyborg-commando' }]);
    expect(listed.rules.filter(({ id }) => id === 'china/flex')).toMatchObject([{ system: 'china-bright' }]);
    expect(new Set(listed.rules.map(({ id }) => id)).size).toBe(listed.rules.length);
    expect(listed.scenarios).toContainEqual(expect.objectContaining({ id: 'broadside', system: 'machina-vessels' }));
    expect(listed.scenarios).toContainEqual(expect.objectContaining({ id: 'workshop', system: 'machina-obscura' }));
  });

  test('measure looks over sandbags that it cannot walk past', async () => {
    const measured = await enfiladeJson('measure', map, '0,0', '5,0');
    expect(measured).toEqual({ distance: 5, band: 'short', moveCost: null, visible: 40, cover: 4 });
  });

  test('measure takes a scenario file, and prints a table', async () => {
    const { stdout } = await enfilade('measure', files.write('own.json', JSON.stringify(skirmish())), '6,0', '5,1');
    expect(stdout).toMatch(/^Range band +Point-Blank\nMove cost +3$/m);
  });

  test('measure takes a built-in scenario in any case', async () => {
    expect(await enfiladeJson('measure', 'Checkpoint', '0,0', '3,4')).toMatchObject({ distance: 5 });
  });

  test('odds are exact', async () => {
    const odds = await enfiladeJson('odds', 'crimson-blues', 'check', 'attribute=10', 'modifier=-5');
    expect(odds).toEqual({ success: expect.closeTo(0.3, 12) });
  });

  test('odds of a blow count the parry', async () => {
    const keys = ['attack=6', 'talent=4', 'marksmanship=50', 'damage=21', 'parry=7', 'armour=7'];
    const odds = await enfiladeJson('odds', 'machina-obscura', 'melee', ...keys);
    expect(odds).toMatchObject({ hit: expect.closeTo(0.5 * 0.65, 12), mean: expect.closeTo(0.5 * 0.65 * 4, 12) });
  });

  test('a roll without keys needs none, and its help offers none', async () => {
    expect(await enfiladeJson('odds', 'cyborg-commando', 'roll')).toMatchObject({ mean: expect.closeTo(30.25, 12) });
    const { stdout } = await enfilade('odds', '--help');
    expect(stdout).toMatch(/^ {2}cyborg-commando roll\n.*\n {2}cyborg-commando check score$/m);
  });

  test('odds chart a distribution', async () => {
    const { stdout } = await enfilade('odds', 'crimson-blues', 'attack', 'attribute=11', 'damage=1d6');
    expect(stdout).toMatch(/^hit +60.00%$/m);
    expect(stdout).toMatch(/^ +6 +5.00% +#+$/m);
  });

  test('odds that are only a chart begin with its heading', async () => {
    const { stdout } = await enfilade('odds', 'china-bright', 'fall', 'solidity=5', 'height=2');
    expect(stdout).toMatch(/^highest +chance\n2x1 +1.00% +#+\n/);
  });

  test.for([
    ['Did you mean list?', ['lst']],
    ["unknown option '--colour'", ['list', '--colour']],
    ["missing required argument 'to'", ['measure', map, '0,0']],
    ['9,0 is outside the map', ['measure', map, '0,0', '9,0']],
    ['"1;1" is not a square', ['measure', map, '1;1', '0,0']],
    ['is a folder', ['measure', files.folder, '0,0', '0,0']],
    ['broken.json: The scenario is not valid: name: is missing', ['simulate', broken]],
    ['no file or built-in scenario "no\\u001b[2J\\u000awhere"', ['simulate', 'no\u001b[2J\nwhere']],
    ['whole number from 1', ['simulate', 'checkpoint', '--games', '1.5']],
    ['no AI level "genius"', ['simulate', 'checkpoint', '--ai', 'random,genius']],
    ['3 levels, but checkpoint has 2 sides', ['simulate', 'checkpoint', '--ai', 'random,random,random']],
    ['no such file or folder', ['simulate', 'checkpoint', '--csv', `${files.folder}/absent/games.csv`]],
    ['a battle of vessels, which has no squares', ['measure', 'broadside', '0,0', '3,4']],
    ["uses Machina Obscura's rolls", ['odds', 'machina-vessels', 'ranged', 'attack=9']],
    ['no roll "constructor"', ['odds', 'crimson-blues', 'constructor']],
    ['no key "modifer"', ['odds', 'crimson-blues', 'check', 'attribute=10', 'modifer=5']],
    ['takes no keys, but was given "score=5"', ['odds', 'cyborg-commando', 'roll', 'score=5']],
    ['given twice', ['odds', 'crimson-blues', 'check', 'attribute=10', 'attribute=5']],
    ['"10" is not key=value', ['odds', 'crimson-blues', 'check', '10']],
  ] as const)('a refusal names its cause: %s', async ([cause, args]) => {
    expectRefusal(await enfilade(...args), cause);
  });
});
