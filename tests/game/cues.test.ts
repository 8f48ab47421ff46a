import { afterEach, describe, expect, it } from 'vitest';
import type { Cue, Noise } from '../../src/game/stage.ts';
import { toScreen } from '../../src/game/view/view.ts';
import { field, figure, FRAME_MS, reducedMotion, rehearse, sea, vessel } from './rehearsal.ts';

const at = { x: 24, y: 20 };
const pair = () => [figure('ours', 21, 20, { selected: true }), figure('theirs', at.x, at.y)];
const fleet = () => sea([vessel('ours', 16, 20), vessel('theirs', at.x, at.y)]);
const token = 'ours';
const shot = (hit: boolean, shots = 1): Cue => ({ kind: 'shoot', token, at, style: 'bullet', shots, hit });
const wound: Cue = { kind: 'impact', token: 'theirs', text: '−3', result: 'wound', bars: [0.5] };
const die = (success: boolean): Cue => ({ kind: 'die', at, sides: 20, face: 9, success, caption: '' });
const row = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => ({ x: from + i + 1, y: 20 }));

afterEach(() => void (reducedMotion.matches = false));

const ON_FOOT: [Cue, Noise[]][] = [
  [shot(true, 3), ['bullet', 'bullet', 'bullet']],
  [shot(false), ['bullet', 'ricochet']],
  ...(['pellets', 'rocket', 'aether', 'flame', 'laser', 'microwave', 'sonic', 'dart', 'acid'] as const).map(
    (style): [Cue, Noise[]] => [{ kind: 'shoot', token, at, style, shots: 1, hit: true }, [style]],
  ),
  [{ kind: 'strike', token, at, style: 'blade', hit: true }, ['blade']],
  [{ kind: 'defend', token, from: at, style: 'parry' }, ['parry']],
  [{ kind: 'walk', walkers: [{ token, path: row(21, 23) }] }, ['step', 'step']],
  [{ kind: 'leap', token, to: at }, ['leap', 'step']],
  [{ kind: 'thrown', token, to: at, metres: 9 }, ['fall']],
  [die(true), ['dice-thrown', 'die-succeeds']],
  [die(false), ['dice-thrown', 'die-fails']],
  [wound, ['wound']],
  [{ ...wound, result: 'critical' }, ['critical']],
  [{ ...wound, result: 'saved' }, ['saved']],
  [{ kind: 'lob', token, to: at }, ['lob']],
  [{ kind: 'blast', at, radius: 1, fragmentRadius: 2, fire: false }, ['blast']],
  [{ kind: 'posture', token, posture: 'down' }, ['fall']],
  [{ kind: 'change', openDoor: 0 }, ['door']],
  [{ kind: 'jet', from: at, squares: row(24, 26) }, ['steam']],
  [{ kind: 'roll', from: at, to: { x: 26, y: 20 } }, ['barrel']],
  [{ kind: 'pulse', at, radius: 2, tone: 'good' }, ['shout']],
];
const AFLOAT: [Cue, Noise[]][] = [
  [{ kind: 'salvo', token, at, style: 'mortar', hit: false }, ['mortar', 'splash']],
  [{ kind: 'salvo', token, at, style: 'torpedo', hit: true }, ['torpedo', 'blast']],
  [{ kind: 'sail', token, speed: 1, poses: row(15, 18).map((place) => ({ at: place, heading: 0 })) }, ['sail']],
  [{ kind: 'level', token, level: 'under' }, ['dive']],
  [{ kind: 'posture', token, posture: 'dead' }, ['blast', 'sink']],
];
const EVERY_CUE = [
  ...ON_FOOT.map(([cue, noises]) => ({ cue, noises, tableau: field(pair()) })),
  ...AFLOAT.map(([cue, noises]) => ({ cue, noises, tableau: fleet() })),
];

describe('what is heard', () => {
  it.each(EVERY_CUE)('$cue.kind makes $noises, and nothing at infinite speed', ({ cue, noises, tableau }) => {
    const [watched, instant] = [rehearse(tableau), rehearse(tableau)];
    watched.play([cue]);
    instant.play([cue], Infinity);
    expect([watched.heard.map(({ noise }) => noise), instant.heard]).toEqual([noises, []]);
  });

  it('names the weapon that is in hand by then', () => {
    const { play, heard } = rehearse(field(pair()));
    play([shot(true), { kind: 'look', token, look: { ...pair()[0]!.look, weapon: 'pistol' } }, shot(true)]);
    expect(heard.map(({ weapon }) => weapon)).toEqual(['assault-rifle', 'pistol']);
  });

  it.each([1, 2.5])('has the die land after its tumble of 450 ms, at speed %d', (speed) => {
    const { play, heard } = rehearse(field(pair()));
    play([die(true)], speed);
    expect(heard[1]!.ms).toBe(450 / speed);
  });

  it('falls silent at a skip, even for a round that is in the air', () => {
    const { troupe, heard, run } = rehearse(field(pair()));
    void troupe.play([shot(false, 5), wound], 1);
    troupe.advance(FRAME_MS);
    troupe.skip();
    run();
    expect(heard.map(({ noise }) => noise)).toEqual(['bullet']);
  });
});

describe('marks that stay', () => {
  const kindsOn = ({ table }: ReturnType<typeof rehearse>) => table.traces.shown.map(({ kind }) => kind).sort();

  it.each([1, Infinity])('are left by shots and wounds at speed %d', (speed) => {
    const board = rehearse(field(pair()));
    board.play([shot(false), shot(true), wound, { kind: 'posture', token: 'theirs', posture: 'dead' }], speed);
    expect(kindsOn(board)).toEqual(['casing', 'casing', 'pool', 'scar', 'spatter']);
    expect(board.table.traces.shown.find(({ kind }) => kind === 'spatter')!.at.x).toBeGreaterThan(at.x + 0.5);
  });

  it('are not left on water, which splashes', () => {
    const board = rehearse(field(pair(), {}, '~'));
    board.play([shot(false)]);
    expect([kindsOn(board), board.heard.at(-1)!.noise]).toEqual([[], 'splash']);
  });

  it('are limited in number', () => {
    const board = rehearse(field(pair()));
    board.play(Array.from({ length: 60 }, () => [shot(false, 3), wound]).flat(), Infinity);
    expect(kindsOn(board)).toHaveLength(50 + 40 + 40);
  });

  it('made in secret are shown neither to the next person nor under the curtain', () => {
    const seenBy = (side: string, seesSecrets: boolean, tokens = pair()) =>
      field(tokens, { viewer: { side, seesSecrets } });
    const board = rehearse(seenBy('blue', false));
    board.play([wound]);
    board.table.show(seenBy('blue', true));
    board.play([shot(true)]);
    const shown = [seenBy('orange', false), seenBy('blue', true, []), seenBy('blue', true)].map((tableau) => {
      board.table.show(tableau);
      return kindsOn(board);
    });
    expect(shown).toEqual([['spatter'], ['spatter'], ['casing', 'spatter']]);
  });

  it('go when their round is wound back', () => {
    const board = rehearse(field(pair()));
    board.play([wound]);
    board.table.show(field(pair(), { round: 2 }));
    board.play([shot(true)]);
    board.table.show(field(pair()));
    expect(kindsOn(board)).toEqual(['spatter']);
  });
});

describe('the camera on a phone', () => {
  const ours = { x: 21, y: 20 };
  const far = { x: 40, y: 26 };
  const apart = () => field([pair()[0]!, figure('theirs', far.x, far.y)]);
  const sniping: Cue[] = [
    { kind: 'focus', at: far },
    { kind: 'die', at: far, sides: 20, face: 9, success: true, caption: '' },
    { kind: 'shoot', token: 'theirs', at: ours, style: 'bullet', shots: 1, hit: true },
    { ...wound, token },
  ];

  it('holds shooter and target from before the die falls, and comes back at 44 px', () => {
    const { play, run, camera, homing, heard } = rehearse(apart());
    homing.comeBack(0);
    const both = new Set<boolean>();
    play(sniping, 1, () => heard.length > 0 && both.add(!camera.gliding && camera.shows(far) && camera.shows(ours)));
    expect([...both]).toEqual([true]);
    homing.comeBack(0);
    run();
    expect([camera.view.size, toScreen(camera.view, { x: 21.5, y: 20.5 })]).toEqual([44, { x: 195, y: 194 }]);
  });

  it('comes back to the zoom that the person chose, and leaves alone a view that no cue has moved', () => {
    const { play, run, camera, homing } = rehearse(apart());
    homing.comeBack(0);
    camera.zoom(1.5);
    camera.drag(-500, 0);
    const chosen = camera.view;
    homing.comeBack(0);
    run();
    expect(camera.view).toEqual(chosen);
    play(sniping);
    homing.comeBack(0);
    run();
    expect([camera.view.size, camera.shows(ours)]).toEqual([66, true]);
  });

  it('goes to a walker that is out of view, and keeps it in view to the end', () => {
    const { play, camera, table, heard } = rehearse(field([pair()[0]!, figure('theirs', 30, 20)]));
    const shown = new Set<boolean>();
    play([{ kind: 'walk', walkers: [{ token: 'theirs', path: row(30, 55) }] }], 1, () => {
      if (heard.length > 0) shown.add(camera.shows(table.pieces.get('theirs')!.at));
    });
    expect([...shown]).toEqual([true]);
  });

  it.each([
    [false, 3, true],
    [true, 0, false],
  ])('with reduced motion %s, a hit shakes it by %i px, and gliding is %s', (reduced, shake, glides) => {
    reducedMotion.matches = reduced;
    const { play, camera, troupe } = rehearse(apart());
    const seen = { shake: 0, glides: false };
    play(sniping, 1, () => {
      seen.shake = Math.max(seen.shake, Math.abs(troupe.effects.jolt.x), Math.abs(troupe.effects.jolt.y));
      seen.glides ||= camera.gliding;
    });
    expect([seen, camera.shows(far)]).toEqual([{ shake, glides }, true]);
  });
});
