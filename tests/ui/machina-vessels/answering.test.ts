import { expect, test } from 'vitest';
import { viewFor } from '../../../src/rules/engine.ts';
import { figureById, type VesselView } from '../../../src/rules/machina-vessels/field.ts';
import { effectOf } from '../../../src/ui/machina-obscura/core/situation.ts';
import { squareOf } from '../../../src/ui/machina-vessels/charting.ts';
import { allOverlays } from '../../../src/ui/machina-vessels/overlays.ts';
import { HIT, table } from '../../rules/machina-vessels/table.ts';

function viewWhenHit() {
  const battle = table({ A: { at: [10, 10] }, t: { at: [10, 15] } }, { hands: { red: ['brace-for-impact'] } });
  return viewFor(battle.sail().fire('t', HIT).state, 'red') as VesselView;
}

test('a hit that can be answered is marked on the chart', () => {
  const view = viewWhenHit();
  const pointing = { own: null, speed: null, plan: null, pointed: undefined };
  const [from, to] = ['A', 't'].map((id) => squareOf(figureById(view, id)!.at));
  expect(allOverlays(view, pointing, { sight: false, danger: false, ranges: false })).toEqual([
    { kind: 'line', from, to, tone: 'bad', style: 'dashed' },
    { kind: 'reticle', at: to, tone: 'bad' },
  ]);
});

test('Brace for Impact says what the hit would then do', () => {
  const view = viewWhenHit();
  // Half of a W20, less 8: faces 17 and 18 do 1, and 19 and 20 do 2.
  expect(effectOf(view, view.cards.kinds['brace-for-impact']!)).toBe(
    '+8 armour against one hit. With it, expect 0.3 damage: 0% to put t out.',
  );
});
