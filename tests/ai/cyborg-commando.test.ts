import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { sightOf } from '../../src/rules/board/sight.ts';
import { distance } from '../../src/rules/board/square.ts';
import type { CyborgCommand } from '../../src/rules/cyborg-commando/commands.ts';
import { boardFor } from '../../src/rules/cyborg-commando/field.ts';
import { sideToAct } from '../../src/rules/engine.ts';
import { CYBORG, defences } from '../rules/cyborg-commando/kit.ts';
import type { Setting } from '../rules/cyborg-commando/lay-out.ts';
import { apart, type Battle, table } from '../rules/cyborg-commando/table.ts';

function choice(battle: Battle, level: AiLevel = 'veteran') {
  return decide(battle.view(sideToAct(battle.state)!), level, 'choice') as CyborgCommand;
}

/** Blue is played by the computer. Red carries out what it has announced, and otherwise stands idle. */
function play(battle: Battle, until: () => boolean, level: AiLevel = 'veteran') {
  const given: CyborgCommand[] = [];
  while (!battle.state.outcome && !until()) {
    const blue = sideToAct(battle.state) === 'blue';
    if (blue) given.push(choice(battle, level));
    if (blue) battle.give(given.at(-1)!);
    else if (battle.state.step === 'act') battle.give(choice(battle, 'recruit'));
    else battle.done();
  }
  return given;
}

const playTurns = (battle: Battle, turns: number, level?: AiLevel) =>
  play(battle, () => battle.state.round > turns, level);

function announced(battle: Battle, level?: AiLevel) {
  play(battle, () => sideToAct(battle.state) !== 'blue', level);
  return battle.figure('A').orders.map(({ action }) => action);
}

const RAID = `
  A . . . . . m
  # # # # # # #
  . . . . . . t`;
const raid: Setting = {
  gates: [[3, 0, 3, 1]],
  objectives: { blue: [{ type: 'hack', at: [6, 0], points: 2 }] },
  figures: { t: { weapons: ['fist'] } },
};

describe('the recruit', () => {
  test('announces its hardest-hitting weapon, and walks up to the enemy', () => {
    const battle = table(apart(5), { figures: { A: { weapons: ['rifle', 'flamer', 'fist'] } } });
    expect(announced(battle, 'recruit')).toEqual(['flamer', 'flamer', 'flamer', 'flamer']);
    expect(battle.figure('A').route.at(-1)).toEqual({ x: 4, y: 0 });
  });

  test('takes the attack of highest expected damage, whatever its PU', () => {
    const battle = table(apart(3), { figures: { A: CYBORG, t: { defences: defences(40) } } }).plan({ A: 'laser' });
    expect(choice(battle, 'recruit')).toMatchObject({ type: 'attack', pad: 10 });
  });
});

test.each(['recruit', 'veteran'] as const)('the %s forces a blast door and hacks the terminal behind it', (level) => {
  const battle = table(RAID, raid);
  playTurns(battle, 6, level);
  expect(battle.state.outcome).toMatchObject({ winner: 'blue', cause: 'objective' });
});

describe('the veteran announces', () => {
  test.each([
    ['impact', 'rifle'],
    ['thermal', 'flamer'],
  ] as const)('against a weakness to %s, the %s', (form, weapon) => {
    const battle = table(apart(3), {
      figures: { A: { weapons: ['rifle', 'flamer'] }, t: { defences: defences(70, { [form]: 12 }) } },
    });
    expect(new Set(announced(battle))).toEqual(new Set([weapon]));
  });

  test('a short weapon for the cycle in which the two will have met', () => {
    const battle = table(apart(18), {
      figures: { A: { ...CYBORG, weapons: ['laser', 'flamer'] }, t: { defences: defences(70, { thermal: 12 }) } },
    });
    expect(announced(battle).at(-1)).toBe('flamer');
  });

  test('repairs when it is hurt and has nothing to shoot at', () => {
    const battle = table('A . # . t', { figures: { A: { ...CYBORG, pu: 100 } } }).set('A', { ip: 20 });
    playTurns(battle, 2);
    expect(battle.ip('A')).toBeGreaterThan(20);
  });
});

describe('the veteran attacks', () => {
  const padAgainst = (defence: number, pu: number, ip: number) => {
    const figures = { A: { ...CYBORG, pu }, t: { ip, defences: defences(defence) } };
    return choice(table(apart(3), { figures }).plan({ A: 'rifle' }));
  };

  test('with just the PAD that brings more rolls in', () => {
    // No roll lies between 90 and 100, or between 81 and 90.
    expect(padAgainst(92, 100, 10)).toMatchObject({ pad: 2 });
    expect(padAgainst(11, 100, 10)).toMatchObject({ pad: 0 });
  });

  test('without PAD while its PU must last', () => {
    expect(padAgainst(25, 100, 20)).not.toMatchObject({ pad: 0 });
    expect(padAgainst(25, 20, 300)).toMatchObject({ type: 'attack', pad: 0 });
  });

  test('the wounded with a light weapon, and the fresh with a heavy one', () => {
    const shotWith = (weapon: string) =>
      choice(
        table('t . A . u', { figures: { A: CYBORG } })
          .set('t', { ip: 10 })
          .plan({ A: weapon }),
      );
    expect(shotWith('rifle')).toMatchObject({ target: 't' });
    expect(shotWith('laser')).toMatchObject({ target: 'u' });
  });

  test('a bunch with a burst, but not one that holds its friends', () => {
    expect(choice(table('t . . A . . u v').plan({ A: 'grenade' }))).not.toMatchObject({ target: 't' });
    expect(choice(table('A . . B t C').plan({ A: 'grenade' }))).toMatchObject({ type: 'forgo' });
  });

  test('the enemy who is at its terminal', () => {
    const objectives = { red: [{ type: 'hack', at: [7, 0], points: 3 }] };
    expect(choice(table('t . . A . . u m', { objectives }).plan({ A: 'rifle' }))).toMatchObject({ target: 'u' });
  });
});

describe('the veteran moves', () => {
  test('out of sight of a shot that has been announced', () => {
    const battle = table(
      `
      A . . . . . . . t
      . # # # # # # # #
      . # # # # # # # #`,
      { figures: { A: { ip: 20, weapons: ['fist'] }, t: { weapons: ['grenade'] } } },
    ).declare({ t: 'grenade grenade' });
    play(battle, () => battle.state.phase > 4);
    expect(battle.history.filter(({ type }) => type === 'attack')).toEqual([]);
  });

  test('into cover', () => {
    const battle = table(
      `
      . . . . . ~ t
      A . . . . ~ ~
      . . . = . ~ ~`,
      { figures: { A: { ip: 20, weapons: ['rifle'] }, t: { ip: 200, defences: defences(11), weapons: ['dart'] } } },
    ).declare({ A: 'rifle rifle / rifle rifle', t: 'dart dart / dart dart' });
    play(battle, () => battle.state.phase >= 8);
    expect(sightOf(boardFor(battle.state), battle.figure('t').at, battle.figure('A').at).cover).toBeGreaterThan(0);
  });

  test('inside half range between its shots, and keeps a route that is still good', () => {
    const battle = table('A . . . . . . . ~ t', {
      figures: { A: { weapons: ['rifle'] }, t: { ip: 60, weapons: ['fist'] } },
    });
    const given = play(battle, () => battle.state.phase >= 7);
    expect(distance(battle.figure('A').at, battle.figure('t').at)).toBeLessThanOrEqual(5);
    expect(given.filter(({ type }) => type === 'route')).toHaveLength(1);
  });

  test('round a wall to an enemy who hides', () => {
    const battle = table(
      `
      A . . . . . . .
      # # # # # # # .
      t . . . . . . .`,
      { figures: { t: { ip: 20 } } },
    );
    playTurns(battle, 3);
    expect(battle.state.outcome?.winner).toBe('blue');
  });

  test('on with the movement of an attack that it gives up early', () => {
    const battle = table(apart(24), { figures: { A: { nc: 4, weapons: ['grenade'] } } });
    battle.declare({ A: 'grenade / grenade' }, { A: [4, 0] });
    expect(play(battle, () => battle.state.phase > 1)).toContainEqual(expect.objectContaining({ type: 'forgo' }));
    expect(battle.place('A')).toBe('2,0');
  });
});

test('the veteran revises a second cycle that has become useless, and no other', () => {
  const revisions = (actions: string) => {
    const battle = table('A ~ ~ t', { figures: { A: { weapons: ['rifle', 'fist'] } } }).declare({ A: actions });
    return play(battle, () => battle.state.phase > 6).filter(({ type }) => type === 'revise' || type === 'announce');
  };
  expect(revisions('fist / fist fist')).toMatchObject([{ type: 'revise' }, { action: 'rifle' }, { action: 'rifle' }]);
  expect(revisions('fist / rifle rifle')).toEqual([]);
});
