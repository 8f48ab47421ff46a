import { expect, test } from 'vitest';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { carryOut, forecast, legalCommands, open, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command } from '../../src/rules/match/table.ts';
import { addThing, changeEntry, moveThing, removeThing, setMark, swingDoor } from '../../src/sandbox/edits.ts';
import { askedIn, outlookIn } from '../../src/sandbox/prospects.ts';
import type { Scene } from '../../src/sandbox/scene.ts';
import { duel, onRow, sceneOf } from './scenes.ts';

const matches = (wanted: object) => (command: Command) =>
  Object.entries(wanted).every(([key, value]) => JSON.stringify(command[key]) === JSON.stringify(value));

/** Plays a real battle by the first of the `ways` that is legal, until `attack` can be given. */
function inBattle(file: object, attack: Command, ways: object[]) {
  let { state } = open(checkScenario(file), { seed: 'odds' });
  for (;;) {
    const view = viewFor(state, sideToAct(state)!);
    const legal = legalCommands(view);
    if (legal.some(matches(attack))) return forecast(view, attack)!;
    state = carryOut(state, ways.flatMap((way) => legal.filter(matches(way)))[0]).state;
  }
}

const PASSING = [
  { type: 'place', cards: [] },
  { type: 'ready' },
  { type: 'declare' },
  { type: 'end-turn' },
  { type: 'end-phase' },
];
const rifles = onRow(
  'crimson-blues',
  '.......=.',
  { creature: 'rifleman', weapons: ['assault-rifle'], attributes: { det: 5 } },
  { creature: 'rifleman' },
);
const ships = (fog: object[]) =>
  duel(
    'machina-vessels',
    { chart: { width: 30, height: 20, ground: 'water', fog } },
    { vessel: 'cutter', at: [10, 5], heading: 0, speed: 'full-stop' },
    { vessel: 'cutter', at: [10, 12], heading: 90, speed: 'full-stop' },
  );

test.each([
  {
    file: rifles,
    dress: (scene: Scene) => setMark(scene, 't', { key: 'cover' }, true),
    command: { type: 'aimed-fire', weapon: 'assault-rifle', target: 't' },
    ways: [{ type: 'take-cover' }],
    modifier: 'Full Cover',
  },
  {
    file: onRow(
      'machina-obscura',
      '....b.',
      { character: 'duellist', weapons: ['revolver'] },
      { character: 'duellist' },
    ),
    command: { type: 'attack', target: 't' },
    modifier: 'Cover',
  },
  {
    file: ships([{ at: [10, 9], radius: 1 }]),
    command: { type: 'fire', mount: 'starboard-cannon', target: 't' },
    ways: [{ type: 'ring', speed: 'full-stop' }, { type: 'sail' }],
    modifier: 'Cover',
  },
  {
    file: onRow(
      'cyborg-commando',
      '....c.',
      { character: 'commando', weapons: ['finger-laser'] },
      { character: 'alien-hulk' },
    ),
    dress: (scene: Scene) => ({ ...scene, dials: { pad: 4 } }),
    command: { type: 'attack', figure: 'a', weapon: 'finger-laser', target: 't', pad: 4 },
    ways: [{ type: 'announce', figure: 'a', action: 'finger-laser' }],
    modifier: 'PAD',
  },
  {
    file: onRow(
      'china-bright',
      '....=.',
      { character: 'riot-officer', weapons: ['pistol'] },
      { character: 'riot-officer' },
    ),
    dress: (scene: Scene) => ({ ...scene, attack: 'called-shot:pistol', dials: { box: 7, part: 'gut' } }),
    command: { type: 'called-shot', weapon: 'pistol', target: 't', box: 7, part: 'gut' },
    modifier: 'Called Shot',
  },
])(
  '$file.system: the forecast is that of a battle in the same position',
  ({ file, dress, command, ways = [], modifier }) => {
    const expected = inBattle(file, command, [...ways, ...PASSING]);
    expect(expected.modifiers.map(({ name }) => name)).toContain(modifier);
    expect(askedIn(dress?.(sceneOf(file)) ?? sceneOf(file))!.allowed!.forecast).toEqual(expected);
  },
);

const survey = (scene: Scene) => outlookIn(scene)[0]!.survey;

test('objects can be moved, added and taken away, and sight and cover follow', () => {
  const [scene, sandbags] = [sceneOf(rifles), { kind: 'sandbags', at: [7, 1] as const }];
  expect(survey(scene)).toMatchObject({ seen: true, cover: 4, distance: '8 squares, Average' });
  expect(survey(moveThing(scene, sandbags, [3, 0])).cover).toBe(0);
  expect(survey(removeThing(scene, sandbags)).cover).toBe(0);
  const walled = addThing(scene, { kind: 'wall', at: [3, 1] });
  expect([survey(walled).seen, askedIn(walled)!.refusal]).toEqual([false, 'No line of sight to T.']);
  expect(() => moveThing(scene, sandbags, [8, 1])).toThrow('T: nobody can stand on 8,1 (sandbags).');
  expect(() => changeEntry(scene, 'a', { at: [8, 1] })).toThrow('A already stands on 8,1');
});

test('a door can be opened', () => {
  const scene = sceneOf({ ...rifles, map: { terrain: Array(3).fill('.........'), doors: [[4, 0, 4, 3]] } });
  expect([survey(scene).seen, survey(swingDoor(scene, { x: 4, y: 1 })).seen]).toEqual([false, true]);
});

test('on a chart, fog and islands move, and a heading decides the arcs', () => {
  const scene = sceneOf(ships([{ at: [10, 9], radius: 1 }]), { attack: 'fire:starboard-cannon' });
  expect([survey(scene).cover, survey(moveThing(scene, { kind: 'fog', at: [10, 9] }, [20, 9])).cover]).toEqual([3, 0]);
  expect(askedIn(addThing(scene, { kind: 'rock', at: [10, 7.5] }))!.refusal).toBe('A rock is in the way.');
  expect(askedIn(changeEntry(scene, 'a', { heading: 180 }))!.refusal).toBe('T is not in the starboard arc.');
});

test('being suppressed leaves too few AP to aim, so the first attack allowed is a snap shot', () => {
  const scene = setMark(sceneOf(rifles), 'a', { key: 'suppressed' }, true);
  expect(askedIn(scene)!.attack.id).toBe('reaction-fire:assault-rifle');
  expect(askedIn({ ...scene, attack: 'aimed-fire:assault-rifle' })!.refusal).toBe('Needs 2 AP.');
});
