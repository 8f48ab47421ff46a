import type { Part } from '../../rules/china-bright/body.ts';
import { TOP } from '../../rules/china-bright/land.ts';
import { LEAST_DICE } from '../../rules/china-bright/pool.ts';
import { COVER_INPUT } from '../firing-range.ts';
import { choice, flag, grouped, list, numbers, signedWhole, type Values, type ValuesOf, whole } from '../inputs.ts';
import { lands, MEASURE, SPECIAL_DICE, WANTS } from './lands.ts';

const attacks = { when: (values: Values) => values.action === 'attack' };
const hostile = { when: (values: Values) => values.action === 'attack' || values.action === 'shove' };
const aids = { when: (values: Values) => values.action === 'first-aid' };
const rare = true;

const PART_NAMES: Readonly<Record<Part, string>> = {
  head: 'Head',
  neck: 'Neck',
  chest: 'Chest',
  gut: 'Gut',
  arm: 'Arm',
  hand: 'Hand',
  leg: 'Leg',
  foot: 'Foot',
};

const shared = (key: string): { when: (values: Values) => boolean; hint: string } => ({
  when: (values) => values[key] !== '',
  hint: 'From a battle: the lands that they take. Clear it to leave them out',
});

export const ACTION_INPUTS = {
  ...grouped('Situation', {
    action: choice('Action', 'attack', { attack: 'Attack', shove: 'Shove', 'first-aid': 'First aid', douse: 'Douse' }),
    range: whole('Range in squares', 5, [1, 30], attacks),
    cover: { ...COVER_INPUT, ...attacks },
    call: choice('Called Shot', 'none', { none: 'None', armour: 'At the armour', ...PART_NAMES }, attacks),
    box: whole('Wound box', 8, [1, TOP], {
      when: (values) => attacks.when(values) && values.call !== 'none' && values.call !== 'armour',
    }),
    measure: { ...MEASURE, label: 'Plot the land’s', rare },
    before: list('Actions declared before it', '', WANTS, shared('before')),
    after: list('Actions declared after it', '', WANTS, shared('after')),
  }),
  ...grouped('Attacker', {
    pool: whole('Pool', 7, [LEAST_DICE, TOP]),
    ...SPECIAL_DICE,
    hurts: list('Own wounds', '', lands(TOP), { rare, hint: 'As in 3x5,2x1' }),
    toughness: whole('Own Defence Width', 3, [1, TOP], { rare }),
    modifier: signedWhole('Other dice', 5, { rare }),
    kit: flag('Has a trauma kit', aids),
  }),
  ...grouped('Weapon', {
    heavy: whole('Heavy', 0, [0, 4], attacks),
    reach: whole('Reach', 12, [1, 30], attacks),
    dice: signedWhole('Dice that it adds', 3, { ...attacks, rare }),
    harm: choice('It does', 'wound', { wound: 'Wounds', burn: 'Burns', shock: 'Shocks' }, { ...attacks, rare }),
    shock: list('Its shock', '', lands(1), { when: (values) => attacks.when(values) && values.harm === 'shock' }),
  }),
  ...grouped('Target', {
    guard: flag('On guard', hostile),
    catches: whole('Defence Width', 3, [1, TOP], hostile),
    flexes: whole('Defence Height', 3, [0, TOP], hostile),
    protection: whole('Armour’s Protection', 2, [0, TOP], attacks),
    coverage: whole('Armour’s Cover', 3, [0, TOP], attacks),
    wounds: list('Wounds', '', lands(TOP), { hint: 'As in 3x5,2x1' }),
    crossed: list('Boxes crossed out', '', numbers(1, TOP, TOP), { rare }),
    burn: list('Burning at', '', lands(1), { rare }),
    extra: flag('A nameless extra', { rare }),
    dying: flag('Dying', { rare }),
  }),
};

export type ActionValues = ValuesOf<typeof ACTION_INPUTS>;
