import { MACHINA_RULES, MARKSMANSHIP_AS_PRINTED } from '../machina-obscura/rulebook.ts';
import type { OptionalRule } from '../match/optional-rule.ts';
import type { Rulebook } from '../match/rule.ts';

export const VESSEL_RULES = {
  ...MACHINA_RULES,
  'vessels/no-grid': { title: 'No squares', source: 'printed' },
  'vessels/speed-cards': { title: 'Speed Cards', source: 'printed' },
  'vessels/changing-speed': { title: 'Changing speed', source: 'house' },
  'vessels/moving': { title: 'Moving', source: 'house' },
  'vessels/as-on-foot': { title: 'As on foot', source: 'printed' },
  'vessels/arcs': { title: 'Arcs and raking', source: 'house' },
  'vessels/evasion': { title: 'Evasion', source: 'house' },
  'vessels/terrain': { title: 'Terrain', source: 'house' },
  'vessels/collision': { title: 'Collisions', source: 'house' },
  'vessels/altitude': { title: 'Altitude', source: 'house' },
  'vessels/diving': { title: 'Diving', source: 'house' },
  'vessels/system-damage': { title: 'System damage', source: 'house' },
} as const satisfies Rulebook;

export type RuleId = keyof typeof VESSEL_RULES;

export const VESSEL_OPTIONS: readonly OptionalRule<RuleId>[] = [MARKSMANSHIP_AS_PRINTED];
