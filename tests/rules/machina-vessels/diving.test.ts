import { expect, test } from 'vitest';
import { begin, eventsFor, scenarios, viewFor } from '../../../src/library.ts';
import { WEAPONS } from '../../../src/rules/machina-vessels/content.ts';
import type { VesselView } from '../../../src/rules/machina-vessels/field.ts';
import { box, carrying, type Entry, FAR, HIT, ringing, shot, table } from './table.ts';

const BOAT: Entry = { at: [10, 10], kind: 'submarine', mounts: carrying('cannon', 'torpedo') };
const UNDER: Entry = { ...BOAT, level: 'under' };

test('vessels/diving: it dives or surfaces for half its AP, and diving puts out a fire', () => {
  const battle = table({ A: BOAT, t: FAR }).set('A', { burning: true }).sail().goTo('under');
  expect([battle.ap, battle.figure('A').burning, battle.goTo('surface').ap]).toEqual([5, false, 0]);
});

test('vessels/diving: after three turns it surfaces, and stays up a full turn', () => {
  const battle = table({ A: BOAT, t: FAR }).sail().goTo('under');
  const next = () => battle.finishRound().ring().sail().figure('A').level;
  expect([next(), next(), next(), next()]).toEqual(['under', 'under', 'under', 'surface']);
  expect(battle.refusal({ type: 'change-level', level: 'under' })).toMatch('Out of air');
  next();
  expect(battle.goTo('under').figure('A').air).toBe(3);
});

test('vessels/diving: it cannot come up under a ship, even without air', () => {
  const battle = ringing({ A: UNDER, t: { at: [10, 10] } })
    .set('A', { air: 0 })
    .ring()
    .sail();
  expect(battle.refusal({ type: 'change-level', level: 'surface' })).toBe('t is in the way.');
});

test('vessels/diving: submerged, Half ahead is the most', () => {
  expect(ringing({ A: { ...UNDER, speed: 'half-ahead' }, t: FAR }).cardsOf('A')).toEqual([
    'quarter-ahead',
    'half-ahead',
  ]);
});

test('vessels/diving: it is hidden beyond 6, and cannot be shot at', () => {
  const at = (y: number) => table({ A: { at: [10, y], mounts: carrying('torpedo') }, t: UNDER }).sail();
  expect([at(16).view('blue').unseen, at(16).refusal(shot('t', 'torpedo'))]).toEqual([[], null]);
  expect(at(16.01).view('blue').unseen).toMatchObject([{ id: 't', lastSeen: null }]);
  expect(at(16.01).refusal(shot('t', 'torpedo'))).toMatch('You know of no vessel');
});

test('vessels/diving: an enemy keeps where it was last seen, and the card with which it left', () => {
  const battle = ringing({ A: { ...UNDER, speed: 'quarter-ahead' }, t: { at: [5, 10] } })
    .ring({ A: 'half-ahead' })
    .sail();
  expect(eventsFor(battle.events, 'red')).toEqual([]);
  expect(battle.view('red').unseen).toMatchObject([{ lastSeen: { at: { x: 1000, y: 1000 }, speed: 'half-ahead' } }]);
});

test('vessels/diving: it fires only torpedoes, which strike at once and show its place without its staying found', () => {
  const battle = table({ A: UNDER, t: { at: [10, 18] } }).sail();
  expect(battle.refusal(shot())).toBe('Under water, only torpedoes fire.');
  expect(battle.fire('t', [...HIT, 20], 'torpedo').hull('t')).toBe(40);
  expect(battle.view('red').unseen).toMatchObject([{ lastSeen: { at: { x: 1000, y: 1000 } } }]);
});

test('vessels/diving: running aground shows its place, and that it has stopped', () => {
  const chart = { obstacles: [{ kind: 'rock', outline: box(12.6, 5, 14, 15) }] };
  const battle = table({ A: { ...UNDER, speed: 'half-ahead' }, t: FAR }, { chart }).sail();
  expect(battle.view('red').unseen).toMatchObject([{ lastSeen: { at: { x: 1100 }, speed: 'full-stop' } }]);
});

test('vessels/diving: a hidden submarine stops another that had no warning', () => {
  const battle = table({ A: { ...UNDER, speed: 'half-ahead' }, t: { ...UNDER, at: [16.1, 10] } });
  expect(battle.view('blue').unseen).toHaveLength(1);
  expect([battle.sail().pose('A'), battle.told('collision')[0]?.struck]).toEqual([[13, 10, 0], 't']);
});

test('vessels/diving: only depth charges and torpedoes hit it', () => {
  const all = [...WEAPONS.keys()];
  const battle = table({ A: { at: [10, 13], mounts: carrying(...all) }, t: UNDER }).sail();
  expect(all.filter((weapon) => !battle.refusal(shot('t', weapon))).toSorted()).toEqual(['depth-charge', 'torpedo']);
});

test('a side whose id is also a property of every object has seen no submarine yet', () => {
  const side = (id: string, figure: object) => ({ id, name: id, figures: [{ id, name: id, heading: 0, ...figure }] });
  const scenario = {
    ...scenarios.find(({ id }) => id === 'broadside')!,
    chart: { width: 40, height: 20, ground: 'water' },
    roundLimit: { rounds: 5 },
    sides: [
      side('constructor', { vessel: 'cutter', at: [5, 10] }),
      side('boat', { vessel: 'submarine', at: [30, 10], level: 'under' }),
    ],
  };
  const { figures, unseen } = viewFor(begin(scenario, { seed: '' }), 'constructor') as VesselView;
  expect([Object.keys(figures[0]!.sightings), unseen[0]!.lastSeen]).toEqual([[], null]);
});
