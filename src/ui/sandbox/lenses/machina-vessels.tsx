import type { VesselShapes } from '../../../rules/machina-vessels/system.ts';
import { Forecast } from '../../machina-obscura/core/forecast.tsx';
import { arcs } from '../../machina-vessels/overlays.ts';
import { platingOf } from '../../machina-vessels/panels/side-panel.tsx';
import type { Lens } from '../lens.ts';
import { Answers } from './answers.tsx';

export const vesselLens: Lens<VesselShapes> = {
  bodyOf: (design) => `vessel/${design}`,
  // A bomb has no arc, and a gun's would be taken for its reach.
  reach: (view, attacker, id) =>
    attacker.mounts.some((mount) => mount.id === id && mount.weapon.reach === 0) ? [] : arcs(view, attacker, 'all'),
  Forecast: ({ view, forecast }) => (
    <Forecast view={view} forecast={forecast} plating={platingOf(view, { forecast })} />
  ),
  Chooser: Answers,
};
