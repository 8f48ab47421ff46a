import { BOARD_RULES } from '../board/rulebook.ts';
import type { Rulebook } from '../match/rule.ts';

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
