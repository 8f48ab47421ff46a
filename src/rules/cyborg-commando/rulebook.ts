import { BOARD_RULES } from '../board/rulebook.ts';
import type { OptionalRule } from '../match/optional-rule.ts';
import type { Rulebook } from '../match/rule.ts';

export const CYBORG_RULES = {
  ...BOARD_RULES,
  'cyborg/d10x': { title: 'd10x', source: 'printed' },
  'cyborg/check': { title: 'Checks', source: 'printed' },
  'cyborg/phases': { title: 'Ten phases', source: 'printed' },
  'cyborg/actions': { title: 'Actions', source: 'printed' },
  'cyborg/announce': { title: 'Announcing', source: 'printed' },
  'cyborg/forgo': { title: 'Forgoing', source: 'printed' },
  'cyborg/simultaneous': { title: 'Within a phase', source: 'house' },
  'cyborg/movement': { title: 'Movement', source: 'printed' },
  'cyborg/movement-penalty': { title: 'Movement penalty', source: 'printed' },
  'cyborg/clean-miss': { title: 'Clean miss', source: 'printed' },
  'cyborg/defense-values': { title: 'Defense Values', source: 'printed' },
  'cyborg/cover-range': { title: 'Cover and range', source: 'house' },
  'cyborg/pad': { title: 'PAD', source: 'printed' },
  'cyborg/power': { title: 'Power', source: 'house' },
  'cyborg/damage': { title: 'Damage', source: 'printed' },
  'cyborg/special-effects': { title: 'Special effects', source: 'printed' },
  'cyborg/reinforcements': { title: 'Reinforcements', source: 'house' },
} as const satisfies Rulebook;

export type RuleId = keyof typeof CYBORG_RULES;

export const CYBORG_OPTIONS: readonly OptionalRule<RuleId>[] = [
  {
    key: 'specialEffects',
    name: 'Special effects',
    explanation: 'A hit on doubles also rolls for an effect, such as fleeing or doubled damage.',
    rule: 'cyborg/special-effects',
    usual: true,
  },
];
