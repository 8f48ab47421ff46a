import { describe, expect, test } from 'vitest';
import { samplesFor } from '../../src/lab/labs.ts';
import type { Command } from '../../src/rules/match/table.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { aftermath, attempt } from '../../src/sandbox/attempt.ts';
import { addFigure, healAll } from '../../src/sandbox/edits.ts';
import { kitFor } from '../../src/sandbox/kits/registry.ts';
import { layOut, thingsIn } from '../../src/sandbox/layout.ts';
import { detailOf, sceneIn } from '../../src/sandbox/link.ts';
import { askedIn, attacksIn } from '../../src/sandbox/prospects.ts';
import { faceOf } from '../../src/sandbox/real-dice.ts';
import type { Scene } from '../../src/sandbox/scene.ts';
import { bareScene, sourceNamed } from '../../src/sandbox/sources.ts';
import { after, duel, figure, onRow, sceneOf, typed } from './scenes.ts';

describe('typed dice', () => {
  const rapier = {
    weapons: ['rapier'],
    scores: { close: 6, talents: { blade: 4 }, marksmanship: 55, criticalNumbers: [7, 13] },
  };
  const sabre = {
    weapons: ['sabre'],
    scores: { vitality: 30, parry: 5, talents: { blade: 2 }, armour: { physical: 7, fire: 0, aether: 0 } },
  };
  const fencing = sceneOf(
    onRow('machina-obscura', '..', { character: 'duellist', ...rapier }, { character: 'duellist', ...sabre }),
  );

  test('Machina Obscura’s first printed example does 19, and each throw is asked for in its turn', () => {
    const faces = [9, 15, 5, 6, 10, 1, 7];
    const asked = [0, 1, 2, 6].map((known) => typed(fencing, faces.slice(0, known)).wanted);
    expect(asked.map((dice) => `${dice.map(({ sides }) => `d${sides}`).join(' ')} ${dice[0]!.purpose}`)).toEqual([
      'd20 for A to hit',
      'd20 for T to parry',
      'd10 d10 d10 d6 for damage to T',
      'd20 for a critical number (7 or 13)',
    ]);
    const hurt = after(fencing, faces);
    expect([figure(hurt), figure(healAll(hurt))]).toMatchObject([{ vitality: 11 }, { vitality: 30 }]);
  });

  test('a card that the target holds is offered, and Brace takes 5 off', () => {
    const braced = { ...fencing, dials: { answers: ['brace'] } };
    const answer = { type: 'answer', card: 'brace' };
    expect(typed(braced, [9, 15]).options).toEqual([{ type: 'pass' }, answer]);
    expect(figure(after(braced, [9, 15, 5, 6, 10, 1, 7], [answer]))).toMatchObject({ vitality: 16 });
  });

  test('Crimson Blues: a miss needs one die, and a Critical Hit sends half its damage to CHP', () => {
    const brawler = { creature: 'rifleman', weapons: [], armour: 0, attributes: { str: 10, end: 12 } };
    const scene = sceneOf(onRow('crimson-blues', '..', brawler, brawler), { attack: 'melee:unarmed' });
    expect(figure(after(scene, [1]))).toMatchObject({ hp: 30, chp: 6 });
    expect(figure(after(scene, [20, 1]))).toMatchObject({ hp: 25, chp: 1 });
    expect(figure(after(after(scene, [20, 1]), [20, 1]))).toMatchObject({ chp: 0, condition: 'downed' });
  });

  test('Crimson Blues: a bottle thrown at a square clears the crate beside it', () => {
    const file = onRow(
      'crimson-blues',
      '.....c....',
      { creature: 'rifleman', weapons: ['fire-bottle'] },
      { creature: 'rifleman' },
    );
    expect(thingsIn(after(sceneOf(file, { target: [4, 1] }), [20]))).toEqual([]);
  });

  test('vessels: a hit that is not dodged takes its damage off the Hull', () => {
    const ship = { vessel: 'cutter', heading: 0, scores: { marksmanship: 50, armour: 2, hull: 100 } };
    const scene = sceneOf(
      duel(
        'machina-vessels',
        { chart: { width: 20, height: 20, ground: 'water' } },
        { ...ship, at: [9, 5] },
        { ...ship, at: [9, 9] },
      ),
    );
    const damage = typed(scene, [1, 6, 6, 6]).wanted.map(() => 4);
    expect(figure(after(scene, [1, 6, 6, 6, ...damage]))).toMatchObject({ vitality: 100 - (2 * damage.length - 2) });
  });

  test('Cyborg Commando: the two dice are multiplied, and doubles bring a special effect', () => {
    const defences = { laser: 20, impact: 20, thermal: 20, 'electro-magnetic': 20, sonic: 20 };
    const scene = sceneOf(
      onRow(
        'cyborg-commando',
        '...',
        { character: 'commando', weapons: ['finger-laser'] },
        { character: 'alien-hulk', scores: { ip: 200, defences } },
      ),
    );
    expect(figure(after(scene, [6, 7]))).toMatchObject({ ip: 158 });
    expect(figure(after(scene, [6, 6, 7]))).toMatchObject({ ip: 164, marks: { cracks: 1 } });
  });

  test('China Bright: 3x7 can be flexed to 2x8, and then made a trauma', () => {
    const scores = {
      pools: { guns: 4, close: 4, aid: 4 },
      defence: [2, 2],
      targetDice: 0,
      masterDice: 0,
      wrangleDice: 0,
      extra: false,
    };
    const person = {
      character: 'riot-officer',
      weapons: ['pistol'],
      armour: { name: 'None', protection: 0, cover: 0, ablation: 0 },
      scores,
    };
    const scene = sceneOf(onRow('china-bright', '...', person, person));
    const [faces, flexed] = [[7, 7, 2, 7], { type: 'take-wound', box: 8 }];
    expect(typed(scene, []).wanted).toHaveLength(4);
    expect(typed(scene, faces).options).toContainEqual(flexed);
    expect(after(scene, faces, [flexed, { type: 'ready' }]).figures[1]!.marks).toEqual({ 'box-8': 2 });
    const injured = after(scene, faces, [flexed, { type: 'trauma', figure: 't', box: 8, part: 'arm' }]);
    expect(figure(injured)).toMatchObject({ traumas: [{ part: 'arm', wound: { width: 2, height: 8 } }] });
  });

  test('Machina Obscura: a pushed barrel hurts whoever it meets, and stays in front of them', () => {
    const person = { character: 'duellist', scores: { vitality: 30, armour: { physical: 0, fire: 0, aether: 0 } } };
    const pushed = after(
      sceneOf(onRow('machina-obscura', '.b...', person, person), { attack: 'push-barrel:1,1' }),
      [3, 4, 5],
    );
    expect([figure(pushed), thingsIn(pushed)]).toMatchObject([{ vitality: 18 }, [{ kind: 'barrel', at: [3, 1] }]]);
  });

  test('Machina Obscura: a parry springs the Riposte, whose dice are asked for too', () => {
    expect(typed({ ...fencing, dials: { answers: ['riposte'] } }, [9, 1]).wanted).toEqual([
      { sides: 20, purpose: 'for T to hit' },
    ]);
  });

  test('a bomb that leaves nobody standing still ends', () => {
    const frail = { character: 'alchemist', specials: ['clockwork-bomb'], scores: { vitality: 1 } };
    const scene = after(
      sceneOf(onRow('machina-obscura', '..', frail, frail), { attack: 'clockwork-bomb' }),
      Array(6).fill(8),
    );
    expect(layOut(scene).figures).toMatchObject([{ vitality: 0 }, { vitality: 0 }]);
  });

  test('faces are read as real dice show them', () => {
    expect([faceOf('0', 10), faceOf('00', 10), faceOf('10', 10), faceOf('00', 100), faceOf('07', 100)]).toEqual([
      10, 10, 10, 100, 7,
    ]);
    expect(['70', '10', '00', '3'].map((face) => faceOf(face, 10, true))).toEqual([7, 1, 10, 3]);
    expect(() => faceOf('7', 6)).toThrow('A d6 has no 7.');
    expect(() => faceOf('0', 20)).toThrow('A d20 has no 0.');
    expect(() => faceOf('70', 10)).toThrow('tens die');
    expect(() => faceOf('2.5', 6)).toThrow('is not a face');
  });
});

/** Each of the roster against the next: side by side, a little apart, and far off. */
function pairs(system: string): Scene[] {
  const { roster, blanks, ground } = kitFor(system);
  const bare = blanks.map(({ id }) => bareScene(sourceNamed(id)));
  const gaps =
    ground.stride < 1
      ? [
          [0, 0],
          [0, 3],
          [6, 0],
        ]
      : [
          [1, 0],
          [4, 0],
        ];
  return roster.flatMap(({ id }, i) =>
    bare.flatMap((scene) =>
      gaps.flatMap(([dx, dy]) => {
        try {
          const pair = addFigure(addFigure(scene, id, 0, [8, 8]), roster[(i + 1) % roster.length]!.id, 1, [
            8 + dx!,
            8 + dy!,
          ]);
          return { ...pair, chosen: pair.figures[0]!.entry.id, target: pair.figures[1]!.entry.id };
        } catch (error) {
          // A ship cannot be on the plain, nor two on one spot.
          if (ground.stride < 1) return [];
          throw error;
        }
      }),
    ),
  );
}

test.each([
  [
    'crimson-blues',
    'aimed-fire charge frenzy indirect-fire melee pounce reaction-fire run-and-gun suppressive-fire throw',
  ],
  ['machina-obscura', 'attack clockwork-bomb'],
  ['machina-vessels', 'fire ram'],
  ['cyborg-commando', 'attack'],
  ['china-bright', 'attack attack-armour called-shot shove'],
])(
  '%s: every attack has its odds in the lab, ends, names each die, repeats from its faces and leaves a scene that its link holds',
  (system, kinds) => {
    const made = new Set<string>();
    const kit = kitFor(system);
    for (const [i, pair] of pairs(system).entries()) {
      for (const { id } of attacksIn(pair)) {
        const scene = { ...pair, attack: id };
        const lineUp = askedIn(scene)!.allowed?.lineUp;
        if (!lineUp) continue;
        const { view, odds } = askedIn(scene)!.allowed!;
        // What needs no roll to hit has no such chance in the lab.
        for (const { bench, values } of samplesFor(view, lineUp.command).slice(0, odds < 1 ? 1 : 0))
          expect(
            bench.read(values).results.map(({ value }) => value),
            id,
          ).toContainEqual(expect.closeTo(odds, 8));
        const choices: Command[] = [];
        const play = () => attempt(kit, lineUp, { faces: [], choices, seed: `${i} ${id}` });
        let played = play();
        for (; played.options.length > 0; played = play()) choices.push(played.options.at(-(i % 2))!);
        expect(
          played.rolled.filter(({ purpose }) => !purpose),
          id,
        ).toEqual([]);
        const result = aftermath(scene, played.steps);
        expect(
          after(
            scene,
            played.rolled.map(({ face }) => face),
            choices,
          ).figures,
        ).toEqual(result.figures);
        expect(layOut(sceneIn(detailOf(result))).figures).toEqual(layOut(result).figures);
        made.add(id.split(':')[0]!);
      }
    }
    expect([...made].toSorted().join(' ')).toBe(kinds);
  },
);

test('every system has a kit', () => {
  expect(SYSTEMS.filter(({ id }) => kitFor(id).roster.length === 0)).toEqual([]);
});
