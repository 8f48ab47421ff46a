import { BOARD_RULES } from '../board/rulebook.ts';
import type { OptionalRule } from '../match/optional-rule.ts';
import type { Rulebook } from '../match/rule.ts';

export const MACHINA_RULES = {
  ...BOARD_RULES,
  'machina/deal': { title: 'The deal', source: 'printed' },
  'machina/special-cards': { title: 'Special Cards', source: 'printed' },
  'machina/placing': { title: 'Face-down cards', source: 'printed' },
  'machina/instants': { title: 'Instants', source: 'printed' },
  'machina/drawing': { title: 'Drawing cards', source: 'printed' },
  'machina/advantage': { title: 'Advantage', source: 'printed' },
  'machina/move-then-act': { title: 'Move, then act', source: 'printed' },
  'machina/action-points': { title: 'Action Points', source: 'printed' },
  'machina/objects': { title: 'Objects', source: 'house' },
  'machina/marksmanship': { title: 'Marksmanship', source: 'printed' },
  'machina/close-combat': { title: 'Close combat', source: 'printed' },
  'machina/parry': { title: 'Parry', source: 'printed' },
  'machina/ranged-combat': { title: 'Ranged combat', source: 'printed' },
  'machina/visibility': { title: 'Visibility', source: 'house' },
  'machina/dodge': { title: 'Dodge', source: 'printed' },
  'machina/luck': { title: 'Luck', source: 'printed' },
  'machina/critical': { title: 'Critical damage', source: 'printed' },
  'machina/damage': { title: 'Damage and armour', source: 'printed' },
} as const satisfies Rulebook;

export type RuleId = keyof typeof MACHINA_RULES;

export const MARKSMANSHIP_AS_PRINTED: OptionalRule<RuleId> = {
  key: 'marksmanshipAsPrinted',
  name: 'Marksmanship as printed',
  explanation: 'Marksmanship 81 to 90 does 70% damage, which Enfilade otherwise reads as a slip.',
  rule: 'machina/marksmanship',
  usual: false,
};

export const MACHINA_OPTIONS: readonly OptionalRule<RuleId>[] = [
  {
    key: 'luck',
    name: 'The Luck test',
    explanation: 'Once a fight, a character may test its Luck against a shot that would put it out.',
    rule: 'machina/luck',
    usual: true,
  },
  MARKSMANSHIP_AS_PRINTED,
];
