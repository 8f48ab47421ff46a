import { describe, expect, test } from 'vitest';
import { squareName } from '../../../src/rules/board/square.ts';
import { DEEDS } from '../../../src/rules/cyborg-commando/content.ts';
import { type CyborgState, isStanding } from '../../../src/rules/cyborg-commando/field.ts';
import { CYBORG_RULES } from '../../../src/rules/cyborg-commando/rulebook.ts';
import { cyborgCommando, type CyborgShapes } from '../../../src/rules/cyborg-commando/system.ts';
import { apply } from '../../../src/rules/engine.ts';
import { randomPlay } from '../random-play.ts';
import { ALIEN, ARMOURY, CYBORG, defences } from './kit.ts';
import { layOut } from './lay-out.ts';

const BUNKER = `
  A . c . t
  B . , . u
  m C . s v`;

/** Small and crowded, with low DV and CR so that doubles hit, and rare things happen often. */
function brawl(seed: string, moreSides: boolean): CyborgState {
  const open = { cr: 0, ip: 60, defences: defences(0) };
  return layOut(BUNKER, {
    seed,
    roundLimit: { rounds: 4 },
    doors: [[3, 0, 3, 1]],
    gates: [[2, 2, 2, 3]],
    objectives: { blue: [{ type: 'hack', at: [0, 2], points: 9 }] },
    figures: {
      A: { ...open, ...CYBORG, weapons: ['laser', 'grenade', 'fist'] },
      B: { ...open, nc: 5, weapons: ['rifle'] },
      C: { ...open, ...CYBORG, side: moreSides ? 'green' : 'blue' },
      t: { ...open, ...ALIEN, nc: 35 },
      u: { ...open, arrives: 2 },
      v: { ...open, ...ALIEN, side: moreSides ? 'yellow' : 'red' },
    },
  });
}

/** Every well-formed command about one figure that has a chance of being accepted, and many that have none. */
function candidates({ figures }: CyborgState, figure: string): CyborgShapes['command'][] {
  const actions = [...Object.keys(ARMOURY), ...DEEDS];
  const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);
  return [
    { type: 'ready' },
    { type: 'end-phase' },
    { type: 'revise', figure },
    { type: 'hack', figure },
    ...upTo(2).map((gate) => ({ type: 'force', figure, gate }) as const),
    ...upTo(24).map((i) => ({ type: 'route', figure, to: { x: i % 6, y: Math.floor(i / 6) } }) as const),
    ...figures.map(({ id }) => ({ type: 'repair', figure, target: id }) as const),
    ...actions.flatMap((action) => [
      ...([1, 2] as const).map((cycle) => ({ type: 'announce', figure, action, cycle }) as const),
      ...upTo(10).map((i) => ({ type: 'forgo', figure, action, phase: i + 1 }) as const),
      ...figures.flatMap(({ id }) =>
        upTo(11).map((pad) => ({ type: 'attack', figure, weapon: action, target: id, pad }) as const),
      ),
    ]),
  ];
}

const written = (commands: object[]) => [...new Set(commands.map((one) => JSON.stringify(one)))].toSorted();

describe.each([false, true])('in a random brawl (four sides: %s)', (moreSides) => {
  const steps = [...randomPlay<CyborgShapes>(brawl('a', moreSides), 'a', 2000)];
  const sample = steps.filter((_, i) => i % 5 === 0);

  test('the battle comes to an end, and every event names a rule', () => {
    expect(steps.at(-1)!.after.outcome).not.toBeNull();
    expect(steps.flatMap(({ events }) => events).filter(({ rule }) => !(rule in CYBORG_RULES))).toEqual([]);
  });

  test('the legal commands are exactly those that are not refused, each once', () => {
    const all = steps[0]!.before.figures.flatMap(({ id }) => candidates(steps[0]!.before, id));
    for (const { view, legal } of sample) {
      const accepted = all.filter((command) => cyborgCommando.refusal(view, command) === null);
      expect(legal.map((one) => JSON.stringify(one)).toSorted()).toEqual(written(accepted));
    }
  });

  test('a state that has been through JSON plays on in the same way', () => {
    for (const { before, command, after, events } of sample)
      expect(apply(JSON.parse(JSON.stringify(before)), command)).toStrictEqual({ ok: true, state: after, events });
  });

  test('characters share no square and overspend nothing', () => {
    for (const { after } of steps) {
      const squares = after.figures.filter(isStanding).map(({ at }) => squareName(at));
      expect(new Set(squares).size).toBe(squares.length);
      const left = after.figures.flatMap(({ ip, pu, arms, profile, moved }) => [
        ip,
        pu,
        profile.nc - moved,
        ...arms.map(({ uses }) => uses ?? 0),
      ]);
      expect(Math.min(...left)).toBeGreaterThanOrEqual(0);
    }
  });

  test('any side may concede at any step, and is asked nothing more', () => {
    for (const [i, { before }] of sample.entries()) {
      const inPlay = before.sides.filter(({ out }) => !out);
      const side = inPlay[i % inPlay.length]!.id;
      const result = apply(before, { type: 'concede', side });
      if (!result.ok) throw new Error(result.reason);
      const asked = [...randomPlay<CyborgShapes>(result.state as CyborgState, 'b', 4)].map(({ view }) => view.side);
      expect(asked).not.toContain(side);
    }
  });
});
