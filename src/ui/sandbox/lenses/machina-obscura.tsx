import { burstSquares } from '../../../rules/machina-obscura/cards/effects.ts';
import { steamSquares, valveAt } from '../../../rules/machina-obscura/objects.ts';
import type { MachinaShapes } from '../../../rules/machina-obscura/system.ts';
import { reachRing } from '../../hud/overlays.ts';
import { Forecast } from '../../machina-obscura/core/forecast.tsx';
import { landmarks } from '../../machina-obscura/overlays.ts';
import type { Lens } from '../lens.ts';
import { Answers } from './answers.tsx';

export const machinaLens: Lens<MachinaShapes> = {
  landmarks,
  reach: (_, { at: from, arms }, id, at) =>
    arms.flatMap(({ weapon }) => (weapon.id === id ? reachRing(from, weapon.name, weapon.reach, at) : [])),
  area({ view, command }) {
    const squares =
      command.type === 'open-valve'
        ? steamSquares(view, valveAt(view, command.at)!)
        : command.type === 'play-card' && burstSquares(view, command.at!);
    return squares ? [{ kind: 'area', squares, tone: 'aim', style: 'hatched' }] : [];
  },
  Forecast: ({ view, forecast }) => <Forecast view={view} forecast={forecast} />,
  Chooser: Answers,
};
