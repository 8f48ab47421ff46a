import { BOARD_RULES } from '../board/rulebook.ts';
import type { OptionalRule } from '../match/optional-rule.ts';
import type { Rulebook } from '../match/rule.ts';
import { TOP } from './land.ts';

export const CHINA_RULES = {
  ...BOARD_RULES,
  'china/flex': { title: 'Flexing', source: 'printed' },
  'china/declare': { title: 'Declaring', source: 'printed' },
  'china/special-dice': { title: 'Special dice', source: 'printed' },
  'china/resolve': { title: 'Resolving', source: 'printed' },
  'china/movement': { title: 'Movement', source: 'house' },
  'china/cover-range': { title: 'Cover and range', source: 'house' },
  'china/take-wound': { title: 'Taking a wound', source: 'printed' },
  'china/dice-catch': { title: 'Dice Catch', source: 'printed' },
  'china/penalty': { title: 'Wound penalty', source: 'printed' },
  'china/down': { title: 'Down', source: 'printed' },
  'china/dying': { title: 'Dying', source: 'printed' },
  'china/extras': { title: 'Extras', source: 'house' },
  'china/armour': { title: 'Armour', source: 'printed' },
  'china/drama-trauma': { title: 'Drama Trauma', source: 'printed' },
  'china/ablation': { title: 'Ablation', source: 'printed' },
  'china/called-shot': { title: 'Called Shots', source: 'printed' },
  'china/attack-armour': { title: 'Attacking armour', source: 'printed' },
  'china/burning': { title: 'Burning', source: 'printed' },
  'china/falling': { title: 'Falling', source: 'printed' },
  'china/shock': { title: 'Shock', source: 'printed' },
  'china/first-aid': { title: 'First aid', source: 'printed' },
  'china/healing': { title: 'Healing', source: 'printed' },
} as const satisfies Rulebook;

export type RuleId = keyof typeof CHINA_RULES;

export const CHINA_OPTIONS: readonly OptionalRule<RuleId>[] = [
  {
    key: 'traumaForEachTier',
    name: 'Drama Trauma for each tier',
    explanation: 'A character has one for each tier of wounds, and not one in all, so fights last longer.',
    rule: 'china/drama-trauma',
    usual: false,
  },
  {
    key: 'solidity',
    name: 'Solidity of the ground',
    explanation: 'The Width of a fall: the harder the ground, the worse the wound.',
    rule: 'china/falling',
    usual: 5,
    range: { least: 1, most: TOP },
  },
];
