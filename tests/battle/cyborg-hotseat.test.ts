import { expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import type { CyborgView } from '../../src/rules/cyborg-commando/field.ts';
import type { View } from '../../src/rules/match/table.ts';
import { run } from './run.ts';

const walkOn = (view: View) => ((view as CyborgView).step === 'move' ? { type: 'end-phase' } : null);

test('each person announces behind one curtain, and all watch the phases together', async () => {
  const { battle, stopped } = run('landing-site', ['person', 'person']);
  await stopped;
  const curtains: string[] = [];
  for (let view = battle.view() as CyborgView; view.round < 3; view = battle.view() as CyborgView) {
    if (battle.cover === 'curtain') curtains.push(`${view.round} ${view.step} ${view.side}`);
    battle.setCover('none');
    const others = view.figures.filter(({ side }) => side !== view.side);
    if (view.step === 'announce') expect(others.flatMap(({ orders }) => orders)).toEqual([]);
    expect(await battle.give(view.step === 'move' ? { type: 'end-phase' } : { type: 'ready' })).toMatchObject({
      ok: true,
    });
  }
  expect(curtains).toEqual(['1 announce blue', '1 announce orange', '2 announce blue', '2 announce orange']);
});

test('one who revises while another has yet to is behind a curtain, and the last is not', async () => {
  const { battle, stopped } = run('landing-site', ['person', 'person']);
  await stopped;
  const covers: string[] = [];
  for (let view = battle.view() as CyborgView; view.round < 2; view = battle.view() as CyborgView) {
    if (view.step === 'revise') covers.push(battle.cover);
    battle.setCover('none');
    const { id: figure, arms } = view.figures.find(({ side }) => side === view.side)!;
    const action = arms.find(({ weapon }) => weapon.kind === 'physical')!.weapon.id;
    if (view.step === 'announce') await battle.give({ type: 'announce', figure, action, cycle: 1 });
    await battle.give(walkOn(view) ?? { type: 'ready' });
  }
  expect(covers).toEqual(['curtain', 'none']);
});

test('a standing order is followed without a stop, but only once all before it has been watched', async () => {
  const watchedWhenAsked: [number, number][] = [];
  const { battle, stopped, moments } = run('landing-site', ['person', 'recruit'], decide, (view) => {
    const { step, phase } = view as CyborgView;
    if (step === 'move') watchedWhenAsked.push([phase, (moments.at(-1)!.after as CyborgView).phase]);
    return walkOn(view);
  });
  await stopped;
  await battle.give({ type: 'ready' });
  expect(battle.view()).toMatchObject({ round: 2, step: 'announce' });
  expect(watchedWhenAsked).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((phase) => [phase, phase]));
});
