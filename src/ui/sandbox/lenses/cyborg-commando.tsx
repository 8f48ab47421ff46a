import { squaresInSight } from '../../../rules/board/sight.ts';
import { shotOf } from '../../../rules/cyborg-commando/attacks.ts';
import { boardFor } from '../../../rules/cyborg-commando/field.ts';
import type { CyborgShapes } from '../../../rules/cyborg-commando/system.ts';
import { ShotOdds } from '../../cyborg-commando/panels/forecast.tsx';
import { openGround, reachRing } from '../../hud/overlays.ts';
import type { Lens } from '../lens.ts';

export const cyborgLens: Lens<CyborgShapes> = {
  reach: (_, { at: from, arms }, id, at) =>
    arms.flatMap(({ weapon }) => (weapon.id === id ? reachRing(from, weapon.name, weapon.range, at) : [])),
  area({ view, command }) {
    const shot = command.type === 'attack' ? shotOf(view, command) : null;
    if (!shot?.weapon.burst) return [];
    const squares = openGround(boardFor(view), squaresInSight(boardFor(view), shot.target.at, shot.weapon.burst));
    return [{ kind: 'area', squares, tone: 'aim', style: 'hatched' }];
  },
  Forecast: ({ view, forecast }) => <ShotOdds view={view} forecast={forecast} />,
};
