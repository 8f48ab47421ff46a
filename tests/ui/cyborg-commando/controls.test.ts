import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import type { CyborgView } from '../../../src/rules/cyborg-commando/field.ts';
import type { CyborgShapes } from '../../../src/rules/cyborg-commando/system.ts';
import { viewFor } from '../../../src/rules/engine.ts';
import { Controls } from '../../../src/ui/cyborg-commando/controls.ts';
import type { Desk } from '../../../src/ui/system-screen.ts';
import { table } from '../../rules/cyborg-commando/table.ts';

function controlsAt(drawing: string) {
  const view = signal(viewFor(table(drawing).state, 'blue') as CyborgView);
  const desk: Partial<Desk<CyborgShapes>> = { view, myTurn: signal(true), notify() {}, reveal() {} };
  return new Controls(desk as Desk<CyborgShapes>);
}

test('the forecast passes over the weapon announced last when that cannot reach', () => {
  const controls = controlsAt('A u . . t');
  controls.announce('rifle');
  controls.announce('fist');
  controls.aimAt({ x: 4, y: 0 });
  expect(controls.aim.value!.shot.weapon.id).toBe('rifle');
  controls.aimAt({ x: 1, y: 0 });
  expect(controls.aim.value!.shot.weapon.id).toBe('fist');
});

test('every enemy is offered, with the odds of what has been announced', () => {
  const controls = controlsAt('A u . . t');
  controls.announce('fist');
  const offered = Object.fromEntries(controls.candidates.value.map(({ target, chance }) => [target.id, chance]));
  controls.aimAt({ x: 1, y: 0 });
  expect(offered).toEqual({ u: controls.aim.value!.forecast.chance, t: null });
});
