import { expect, test } from 'vitest';
import { handOver, needsPrivacy } from '../../src/battle/hand-over.ts';
import { actorOf } from '../../src/rules/machina-vessels/field.ts';
import type { VesselShapes } from '../../src/rules/machina-vessels/system.ts';
import { phaseOf } from '../../src/rules/machina-vessels/view.ts';
import { randomSteps, scenariosOf } from '../ui/random-steps.ts';

test('the curtain comes down on a hidden hand before a Speed Card or a hidden submarine’s turn, and only then', () => {
  const curtained = new Set<string>();
  for (const { before, view } of randomSteps<VesselShapes>(
    scenariosOf('machina-vessels').find(({ id }) => id === 'convoy')!,
  )) {
    const { cover } = handOver(
      { viewer: view.side, host: view.side, cover: 'veil', shared: true, alone: false },
      before,
    );
    expect(cover).toBe(needsPrivacy(view) ? 'curtain' : 'veil');
    if (phaseOf(view) === 'ringing') expect(cover).toBe('curtain');
    if (cover === 'curtain') curtained.add(actorOf(view)?.level ?? phaseOf(view));
  }
  expect([...curtained].toSorted()).toEqual(['ringing', 'under']);
});
