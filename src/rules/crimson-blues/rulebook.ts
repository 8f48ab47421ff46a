import { BOARD_RULES } from '../board/rulebook.ts';
import type { OptionalRule } from '../match/optional-rule.ts';
import type { Rulebook } from '../match/rule.ts';

export const CRIMSON_RULES = {
  ...BOARD_RULES,
  'crimson/attributes': { title: 'Attributes', source: 'printed' },
  'crimson/unarmed': { title: 'Unarmed attacks', source: 'printed' },
  'crimson/threat': { title: 'Threat', source: 'printed' },
  'crimson/carrying': { title: 'Carrying', source: 'printed' },
  'crimson/units': { title: 'Troops, Hordes and Vehicles', source: 'printed' },
  'crimson/downed': { title: 'Downed', source: 'printed' },
  'crimson/check': { title: 'Checks', source: 'printed' },
  'crimson/naturals': { title: 'Natural rolls', source: 'printed' },
  'crimson/difficulty': { title: 'Difficulty', source: 'printed' },
  'crimson/contest': { title: 'Contests', source: 'printed' },
  'crimson/long-contest': { title: 'Long contests', source: 'printed' },
  'crimson/roving': { title: 'Roving', source: 'printed' },
  'crimson/engagement': { title: 'Engagements', source: 'printed' },
  'crimson/initiative': { title: 'Initiative', source: 'printed' },
  'crimson/action-points': { title: 'Action Points', source: 'printed' },
  'crimson/stamina': { title: 'Stamina', source: 'house' },
  'crimson/abilities': { title: 'Special Abilities', source: 'printed' },
  'crimson/range-bands': { title: 'Range bands', source: 'printed' },
  'crimson/hit-roll': { title: 'The hit roll', source: 'printed' },
  'crimson/reaction-fire': { title: 'Reaction Fire', source: 'printed' },
  'crimson/aimed-fire': { title: 'Aimed Fire', source: 'printed' },
  'crimson/suppressive-fire': { title: 'Suppressive Fire', source: 'printed' },
  'crimson/indirect-fire': { title: 'Indirect Fire', source: 'printed' },
  'crimson/take-cover': { title: 'Take Cover', source: 'printed' },
  'crimson/flanking': { title: 'Fix and flank', source: 'printed' },
  'crimson/point-blank': { title: 'Point-Blank', source: 'printed' },
  'crimson/terrain-darkness': { title: 'Natural Cover and darkness', source: 'printed' },
  'crimson/scattergun': { title: 'Scatterguns', source: 'house' },
  'crimson/run-and-gun': { title: 'Run and Gun', source: 'house' },
  'crimson/reliability': { title: 'Magazines and jams', source: 'house' },
  'crimson/melee': { title: 'Melee Attack', source: 'printed' },
  'crimson/frenzy': { title: 'Frenzy', source: 'printed' },
  'crimson/charge': { title: 'Charge', source: 'printed' },
  'crimson/armour-save': { title: 'Armour save', source: 'printed' },
  'crimson/critical-hit': { title: 'Critical Hits', source: 'house' },
  'crimson/other-saves': { title: 'Other saves', source: 'printed' },
  'crimson/frag': { title: 'Blasts and fragments', source: 'printed' },
  'crimson/special-damage': { title: 'Burning and Bleeding', source: 'house' },
  'crimson/mines': { title: 'Mines', source: 'house' },
} as const satisfies Rulebook;

export type RuleId = keyof typeof CRIMSON_RULES;

export const CRIMSON_OPTIONS: readonly OptionalRule<RuleId>[] = [
  {
    key: 'criticalsAllToChp',
    name: 'Deadly Critical Hits',
    explanation: 'All of a Critical Hit’s damage goes to CHP, and not only half.',
    rule: 'crimson/critical-hit',
    usual: false,
  },
];
