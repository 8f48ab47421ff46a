import { kitFor } from '../../sandbox/kits/registry.ts';
import { listedRecruits, ownRecruitsIn } from '../../sandbox/offered.ts';
import type { Draft } from '../draft.ts';
import type { Tool } from '../tool.ts';
import { CHART_TOOLS } from '../tools/chart-tools.ts';
import { MAP_TOOLS } from '../tools/map-tools.ts';
import { figureTools, GOAL_TOOLS } from '../tools/side-tools.ts';
import { chinaCraft } from './china-bright.ts';
import type { Craft } from './craft.ts';
import { crimsonCraft } from './crimson-blues.ts';
import { cyborgCraft } from './cyborg-commando.ts';
import { machinaCraft } from './machina-obscura.ts';
import { vesselCraft } from './machina-vessels.ts';

const CRAFTS: Readonly<Record<string, Craft>> = {
  'crimson-blues': crimsonCraft,
  'machina-obscura': machinaCraft,
  'machina-vessels': vesselCraft,
  'cyborg-commando': cyborgCraft,
  'china-bright': chinaCraft,
};

export function craftFor(system: string): Craft {
  const craft = CRAFTS[system];
  if (!craft) throw new Error(`The editor has no craft for ${system}.`);
  return craft;
}

export function toolsFor(system: string): Tool[] {
  const craft = craftFor(system);
  return [
    ...(craft.field === 'map' ? MAP_TOOLS : CHART_TOOLS),
    ...figureTools(system, craft, listedRecruits(kitFor(system))),
    ...GOAL_TOOLS,
    ...craft.tools,
  ];
}

/** One for each character or vessel of the scenario's own. */
export function ownToolsFor({ system, own }: Pick<Draft, 'system'> & { own?: unknown }): Tool[] {
  return figureTools(system, craftFor(system), ownRecruitsIn(kitFor(system), { own }));
}
