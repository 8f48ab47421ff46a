import { describe, expect, test } from 'vitest';
import { goBack, heal, setOut, settle, setupFor, whyNotFight } from '../../src/operations/advance.ts';
import { OPERATIONS } from '../../src/operations/catalogue.ts';
import { type Operation, siteOf } from '../../src/operations/operation.ts';
import {
  beginOperation,
  checkProgress,
  endingOf,
  patientsOf,
  type Progress,
  roadsOf,
  victoriesOf,
} from '../../src/operations/progress.ts';
import { awarenessOf } from '../../src/rules/china-bright/awareness.ts';
import { EMPTY, woundsOf } from '../../src/rules/china-bright/body.ts';
import type { Character, ChinaState } from '../../src/rules/china-bright/field.ts';
import { fullHp } from '../../src/rules/crimson-blues/attributes.ts';
import type { CrimsonState } from '../../src/rules/crimson-blues/field.ts';
import type { Figure } from '../../src/rules/crimson-blues/figure.ts';
import { carryOut, open } from '../../src/rules/engine.ts';
import type { State } from '../../src/rules/match/table.ts';
import { fight, healAll } from './play-through.ts';

const [nightjar, paperMoon] = OPERATIONS as [Operation, Operation];
const begun = (operation: Operation) => beginOperation(operation, 'test');
const openingOf = (progress: Progress) => open(setupFor(progress).scenario, { seed: 'test' }).state;
const figureIn = (state: State, id: string) => (state as CrimsonState).figures.find((figure) => figure.id === id);
const characterIn = (state: State, id: string) => (state as ChinaState).figures.find((figure) => figure.id === id);
const next = (progress: Progress, battle: string) => openingOf(setOut(progress, battle, 'veteran'));

/** The other side concedes at once, with the party's figures changed as told. */
function win(progress: Progress, battle: string, changes: Record<string, Partial<Figure> | Partial<Character>> = {}) {
  const underWay = setOut(progress, battle, 'veteran');
  const end = carryOut(openingOf(underWay), { type: 'concede', side: 'orange' }).state as CrimsonState;
  const figures = end.figures.map((figure) => ({ ...figure, ...changes[figure.id] }));
  return settle(underWay, { ...end, figures } as State);
}

/** Calls back with the end of each battle that was won, and the opening of the one after it. */
function playThrough(operation: Operation, onward: (end: State, opening: State, won: Progress) => void) {
  let progress = begun(operation);
  let victory: State | undefined;
  while (!endingOf(progress) && progress.attempts.length < 12) {
    const underWay = setOut(healAll(progress), roadsOf(progress).at(-1)!.battle, 'recruit');
    if (victory) onward(victory, openingOf(underWay), underWay);
    // The recruit is quick, and gets hurt. The veteran takes over where it fails.
    const end = fight(underWay, progress.attempts.at(-1)?.result === 'lost' ? 'veteran' : 'recruit');
    progress = checkProgress(JSON.parse(JSON.stringify(settle(underWay, end))));
    if (end.outcome!.winner === 'blue') victory = end;
  }
  return progress;
}

describe('Crimson Blues', () => {
  test('the computer plays Nightjar through, and each battle begins as the last one left the party', () => {
    const seen = { wounds: 0, spent: 0 };
    const progress = playThrough(nightjar, (end, opening, now) => {
      const { hospital } = siteOf(nightjar, victoriesOf(now).at(-1)!.battle).reward;
      for (const { id } of nightjar.party) {
        const [left, found] = [figureIn(end, id), figureIn(opening, id)];
        expect(found === undefined).toBe(left === undefined || left.condition === 'dead');
        if (!left || !found) continue;
        const full = fullHp(found.creature);
        expect(full - found.hp).toBe(hospital ? 0 : Math.floor((full - left.hp) / 2));
        const attacks = ({ arms: [gun] }: Figure) => gun!.loaded! + gun!.reloads! * gun!.weapon.magazine!;
        expect(attacks(found)).toBe(attacks(left));
        seen.wounds += full - found.hp;
        seen.spent += attacks(figureIn(next(begun(nightjar), 'brod-ferry'), id)!) - attacks(found);
      }
    });
    expect(endingOf(progress)).toBe('won');
    expect(victoriesOf(progress)).toHaveLength(5);
    expect(Math.min(seen.wounds, seen.spent)).toBeGreaterThan(0);
  });

  test('the dead stay dead, even at the hospital, and the Downed are carried off', () => {
    const costly = win(begun(nightjar), 'brod-ferry', {
      okoro: { condition: 'dead', hp: 0 },
      lasker: { condition: 'downed', hp: 0, chp: 0 },
    });
    expect(figureIn(next(costly, 'sawmill'), 'okoro')).toBeUndefined();
    const lasker = figureIn(next(costly, 'sawmill'), 'lasker')!;
    expect([lasker.condition, lasker.hp]).toEqual(['standing', Math.ceil(fullHp(lasker.creature) / 2)]);
    const healed = next(win(win(costly, 'sawmill'), 'st-orsola'), 'viaduct');
    expect(figureIn(healed, 'okoro')).toBeUndefined();
    expect(figureIn(healed, 'lasker')!.hp).toBe(fullHp(lasker.creature));
  });

  test('one road gives supplies and the other a recruit, and neither can be had after the other', () => {
    const fork = win(begun(nightjar), 'brod-ferry', { teague: { dressings: 0 } });
    const [byDepot, byMill] = [win(fork, 'halm-depot'), win(fork, 'sawmill')];
    const gains = (progress: Progress) => {
      const state = next(progress, 'st-orsola');
      return [figureIn(state, 'teague')!.dressings, figureIn(state, 'ilka')?.name];
    };
    expect([gains(byDepot), gains(byMill)]).toEqual([
      [3, undefined],
      [0, 'Ilka'],
    ]);
    expect(whyNotFight(byDepot, 'sawmill')).toBe('No road leads there from here.');
  });

  test('a party that has shrunk need not get more out than it has', () => {
    const dead = { condition: 'dead' } as const;
    const few = win(begun(nightjar), 'brod-ferry', { okoro: dead, lasker: dead, brandt: dead });
    const [goal] = next(win(win(few, 'halm-depot'), 'st-orsola'), 'black-mire').sides[0]!.objectives;
    expect(goal).toMatchObject({ type: 'exit', count: 2 });
  });

  test('a defeat leaves the party as it was, with new dice; a victory can be gone back on', () => {
    const first = setOut(begun(nightjar), 'brod-ferry', 'veteran');
    const lost = settle(first, carryOut(openingOf(first), { type: 'concede', side: 'blue' }).state);
    expect(lost.party).toEqual(first.party);
    expect(setupFor(setOut(lost, 'brod-ferry', 'elite')).seed).not.toBe(setupFor(first).seed);
    const back = goBack(win(lost, 'brod-ferry', { okoro: { condition: 'dead' } }));
    expect(back.party).toEqual(first.party);
    expect(back.attempts.map(({ result }) => result)).toEqual(['lost', 'undone']);
    expect(roadsOf(back).map(({ battle }) => battle)).toEqual(['brod-ferry']);
  });
});

describe('China Bright', () => {
  const boxes = (wounds: Record<number, number>) =>
    Array.from({ length: 10 }, (_, i) => ({ ...EMPTY, width: wounds[i + 1] ?? 0 }));

  test('the computer plays Paper Moon through, and each battle begins with what healing left', () => {
    let healings = 0;
    const progress = playThrough(paperMoon, (_, opening, now) => {
      expect((opening as ChinaState).step).not.toBe('recover');
      for (const [id, { after }] of new Map(now.healing.map((event) => [event.figure as string, event]))) {
        const character = characterIn(opening, id);
        if (character) expect(woundsOf(character)).toEqual(after);
        healings++;
      }
    });
    expect([endingOf(progress), victoriesOf(progress).length]).toEqual(['won', 3]);
    expect(healings).toBeGreaterThan(0);
  });

  test('china/healing: each patient takes one step, and the medic has one patient', () => {
    const hurt = win(begun(paperMoon), 'eel-wharf', {
      fang: { boxes: boxes({ 2: 3, 9: 4 }) },
      juno: { boxes: boxes({ 6: 9 }) },
    });
    expect(whyNotFight(hurt, 'line-zero')).toBe('See to the wounded first.');
    const cared = heal(hurt, 'juno', { type: 'stay-active', medic: 'patch' });
    expect(cared.healing.map(({ medic, dice }) => [medic, (dice as []).length])).toEqual([
      [null, 6],
      ['patch', 6],
    ]);
    expect(() => heal(cared, 'juno', { type: 'stay-active' })).toThrow('no step of healing');
    expect(() => heal(cared, 'fang', { type: 'stay-active', medic: 'patch' })).toThrow(/\w/);
    const state = next(heal(cared, 'fang', { type: 'rest', height: 5 }), 'line-zero') as ChinaState;
    const fang = characterIn(state, 'fang')!;
    expect(woundsOf(fang)).toEqual([{ width: 4, height: 8 }]);
    expect(awarenessOf(state, fang)).toEqual({ width: 1, height: 1 });
  });

  test('an injury must heal as its wound, spent kit stays spent, and one who is still Down sits out', () => {
    const armour = { name: 'Rags', protection: 0, cover: 0, ablation: 0 };
    const arms = characterIn(next(begun(paperMoon), 'eel-wharf'), 'juno')!.arms.map((arm) => ({
      ...arm,
      uses: arm.uses && 0,
    }));
    const hurt = win(begun(paperMoon), 'eel-wharf', {
      fang: { boxes: boxes({ 5: 9, 6: 9 }), traumas: [{ part: 'leg', wound: { width: 9, height: 7 } }] },
      juno: { armour, arms },
    });
    expect(patientsOf(hurt)).toMatchObject([
      {
        id: 'fang',
        wounds: [
          [9, 5],
          [9, 6],
          [9, 7],
        ],
      },
    ]);
    const worse = win(begun(paperMoon), 'eel-wharf', {
      fang: { boxes: boxes({ 5: 9, 6: 9, 7: 9, 8: 9, 9: 9 }) },
      juno: { armour, arms },
    });
    const state = next(heal(worse, 'fang', { type: 'rest', height: 5 }), 'line-zero');
    expect(characterIn(state, 'fang')).toBeUndefined();
    expect(characterIn(state, 'juno')).toMatchObject({ armour, arms: [{ uses: null }, { uses: 0 }] });
  });

  test('the Dying live only if the trauma kit does', () => {
    const dying = { dying: true, boxes: boxes({ 10: 2 }) };
    const fallen = (changes: Record<string, Partial<Character>>) =>
      win(begun(paperMoon), 'eel-wharf', changes).party.flatMap(({ soldier, fell }) => (fell ? soldier.id : []));
    expect(fallen({ fang: dying })).toEqual([]);
    expect(fallen({ fang: dying, patch: { status: 'dead' } })).toEqual(['fang', 'patch']);
  });
});
