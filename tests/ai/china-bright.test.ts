import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { sees, sightOf } from '../../src/rules/board/sight.ts';
import { distance } from '../../src/rules/board/square.ts';
import type { ChinaCommand } from '../../src/rules/china-bright/commands.ts';
import { boardFor } from '../../src/rules/china-bright/field.ts';
import { hazardAt, placeDeclared } from '../../src/rules/china-bright/reach.ts';
import { sideToAct } from '../../src/rules/engine.ts';
import { armour, ARMOURY, pools } from '../rules/china-bright/kit.ts';
import { type Battle, move, shoot, table } from '../rules/china-bright/table.ts';

function choice(battle: Battle, level: AiLevel = 'veteran') {
  return decide(battle.view(sideToAct(battle.state)!), level, 'choice') as ChinaCommand;
}

/** Everyone has only a pistol, but for A's weapons. */
function armed(battle: Battle, ...weapons: (keyof typeof ARMOURY)[]) {
  for (const { id } of battle.state.figures) {
    const kit = id === 'A' && weapons.length > 0 ? weapons : ['pistol' as const];
    battle.set(id, { arms: kit.map((key) => ({ weapon: ARMOURY[key], uses: ARMOURY[key].uses })) });
  }
  return battle;
}

/** A's clauses. It is left about to close its declaration. */
function declared(battle: Battle, level?: AiLevel) {
  const clauses: ChinaCommand[] = [];
  for (battle.turnOf('A'); choice(battle, level).type !== 'declare'; battle.give(clauses.at(-1)!))
    clauses.push(choice(battle, level));
  return clauses;
}

const types = (battle: Battle) => declared(battle).map(({ type }) => type);

function destination(battle: Battle) {
  declared(battle);
  return placeDeclared(battle.figure('A'));
}

const extra = { extra: true };
const narrow = { awareness: [1, 3] };

describe('the recruit', () => {
  test('never flexes, and makes the one plain attack that does most damage', () => {
    const battle = armed(table('A . . t . u', { t: { armour: armour(3, 5, 3) } }));
    expect(choice(battle, 'recruit')).toEqual({ type: 'ready' });
    expect(declared(battle, 'recruit')).toEqual([shoot('u')]);
  });

  test('walks towards an enemy that is out of range', () => {
    expect(declared(armed(table(`A ${'. '.repeat(16)}t`)), 'recruit')).toEqual([move(4)]);
  });
});

describe('the veteran, declaring', () => {
  test('flexes wider when it has dice for two targets, and faster when it has nothing to do', () => {
    const busy = armed(table('t . A . u', { A: { ...narrow, ...pools(9) }, t: extra, u: extra }));
    expect(choice(busy)).toMatchObject({ type: 'flex', height: expect.toBeOneOf([1, 2]) });
    expect(choice(armed(table('A # t')))).toEqual({ type: 'flex', figure: 'A', height: 3 });
  });

  test('takes an extra action with a large pool', () => {
    const battle = armed(table('t . A . u', { A: { ...pools(8), masterDice: 2 }, t: extra, u: extra }));
    expect(declared(battle)).toEqual(expect.arrayContaining([shoot('t'), shoot('u')]));
  });

  test('names an alternative when its pool is too small for two lands', () => {
    const battle = armed(
      table('t A u', { A: pools(3), t: { ...extra, awareness: [1, 5] }, u: { ...extra, awareness: [1, 5] } }),
    );
    expect(types(battle)).toContain('alternative');
  });

  test('guards when its Defence would dodge much of a declared attack', () => {
    const battle = armed(table('A . t', { A: { defence: [4, 3] } }));
    expect(types(battle.turnOf('t').say(shoot('A')))).toContain('guard');
  });

  test('calls a shot, and sets its Target Die to the box', () => {
    const clauses = declared(armed(table('A . t', { A: { ...narrow, targetDice: 1 }, t: { defence: [3, 3] } })));
    expect(clauses).toContainEqual(expect.objectContaining({ type: 'called-shot', box: 8 }));
    expect(clauses).toContainEqual({ type: 'set-target-dice', faces: [8] });
  });

  test('does not call a shot with Master Dice', () => {
    expect(types(armed(table('A . t', { A: { masterDice: 2 } })))).not.toContain('called-shot');
  });

  test('shoots off a carapace', () => {
    const battle = armed(table('A . . t', { A: pools(8), t: { armour: armour(5, 10, 2) } }), 'cannon');
    expect(types(battle)).toContain('attack-armour');
  });

  test.each([
    ['off a ledge', { heights: [{ area: [0, 0, 3, 1], metres: 24 }] }],
    ['into fire', { hazards: [{ kind: 'fire', area: [3, 0, 1, 1] }] }],
    ['onto a rail', { hazards: [{ kind: 'rail', area: [3, 0, 1, 1] }] }],
  ])('shoves an enemy %s', (_, map) => {
    const battle = armed(table('A . t .', { t: { armour: armour(3, 5, 3) } }, { map }));
    expect(declared(battle).slice(0, 2)).toEqual([move(1), { type: 'shove', target: 't' }]);
  });

  test('douses itself, or goes to water', () => {
    const burn = { width: 2, height: 3, since: 0 };
    expect(types(armed(table('A # t')).set('A', { burn }))).toContain('douse');
    expect(destination(armed(table('~ . . . A # t')).set('A', { burn }))).toEqual({ x: 1, y: 0 });
  });

  test('gives first aid, and stabilises with a trauma kit', () => {
    const aid = [move(2), { type: 'first-aid', target: 'B' }];
    expect(declared(armed(table('A . . B # t')).hurt('B', '4x5')).slice(0, 2)).toEqual(aid);
    const dying = armed(table('A . . B # t', { A: { traumaKit: true } })).hurt('B', '2x10');
    expect(declared(dying.set('B', { dying: true })).slice(0, 2)).toEqual(aid);
  });
});

describe('the veteran, choosing its ground', () => {
  test('steps out of the sight of a declared attack, with a shot at someone else', () => {
    const battle = armed(
      table(
        `
        A . . . . . t
        . # # # # # #
        . # # # # # #
        . . . u # # #`,
        { A: { ...narrow, masterDice: 2 }, t: { ...pools(9), armour: armour(5, 10, 10) } },
      ),
    );
    const to = destination(battle.turnOf('t').say(shoot('A')));
    expect(sees(boardFor(battle.state), to, battle.figure('t').at)).toBe(false);
    expect(battle.figure('A').declaration!.actions).toMatchObject([{ target: 'u' }]);
  });

  test('aims at where a slower enemy is going', () => {
    const battle = armed(table('A . . . . . . . t', { A: narrow }), 'knife');
    battle.turnOf('t').say(move(4), shoot('A'));
    expect(declared(battle).slice(0, 2)).toMatchObject([move(3), { target: 't' }]);
  });

  test('takes cover', () => {
    const battle = armed(
      table(`
        A . . . . . . t
        . . . = . . . .
        . . . . . . . .`),
    );
    const to = destination(battle);
    expect(sightOf(boardFor(battle.state), battle.figure('t').at, to).cover).toBeGreaterThan(0);
  });

  test('closes to half range', () => {
    const battle = armed(table('A . . . . . . . t'));
    expect(distance(destination(battle), battle.figure('t').at)).toBeLessThanOrEqual(5);
  });

  test('stops short of a rail, and steps back from a ledge when an enemy is near', () => {
    const hazards = [{ kind: 'rail', area: [4, 0, 5, 1] }];
    const railed = armed(table(`A ${'. '.repeat(16)}t`, {}, { map: { hazards } }));
    expect(hazardAt(railed.state, destination(railed))).toBeUndefined();
    const heights = [{ area: [1, 0, 5, 1], metres: 24 }];
    expect(destination(armed(table('. A . . . t', {}, { map: { heights } }))).x).toBeGreaterThan(1);
  });

  test('sprints for its exit, and contests the ground that the enemy would score on', () => {
    const drawing = '. . . . . . . . A # t';
    const exit = { objectives: { blue: [{ type: 'exit', area: [0, 0, 1, 1] }] } };
    expect(declared(armed(table(drawing, {}, exit)))).toEqual([{ type: 'sprint', to: { x: 0, y: 0 } }]);
    const hold = { objectives: { red: [{ type: 'hold', at: [5, 0], radius: 0 }] } };
    expect(destination(armed(table(drawing, {}, hold)))).toEqual({ x: 5, y: 0 });
  });

  test('stays in a gate that an enemy must pass to reach its exit', () => {
    const gate = `
      . # . . . . . . . . .
      . A . . . . . . . . t
      . # . . . . . . . . .`;
    const objectives = { red: [{ type: 'exit', area: [0, 0, 1, 3] }] };
    expect(destination(armed(table(gate, {}, { objectives })))).toEqual({ x: 1, y: 1 });
  });
});

describe('the veteran, mending', () => {
  const atRoundEnd = (wounds: string, sheet = {}) => choice(table('A # t', { A: sheet }).hurt('A', wounds).declare());

  test('turns a bad wound into a trauma, but keeps it back for a scratch', () => {
    expect(atRoundEnd('2x1 2x8')).toMatchObject({ type: 'trauma', box: 8 });
    expect(atRoundEnd('2x1')).toEqual({ type: 'ready' });
  });

  test('lets armour soak the trauma', () => {
    expect(atRoundEnd('5x8', { armour: armour(2, 3, 1) })).toMatchObject({ type: 'trauma', part: 'armour' });
  });

  test('rests off a bad wound, and stays active under care for a slight one', () => {
    expect(choice(table('A # t', { A: { wounds: '2x2 4x8' } })).type).toBe('rest');
    const slight = table('A B # t', { A: { wounds: '2x1', awareness: [2, 4] }, B: { traumaKit: true } });
    expect(choice(slight)).toEqual({ type: 'stay-active', medic: 'B' });
  });
});
