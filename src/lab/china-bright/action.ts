import { type Box, EMPTY } from '../../rules/china-bright/body.ts';
import { ARMOURS, type Profile, PROFILES, type Weapon, WEAPONS } from '../../rules/china-bright/content.ts';
import { type Action, type Character, type Field, NOTHING } from '../../rules/china-bright/field.ts';
import { actionOdds, wantsOf } from '../../rules/china-bright/forecast.ts';
import { HEIGHTS, TOP } from '../../rules/china-bright/land.ts';
import { handfulOf, LEAST_DICE, type Pool, poolOf } from '../../rules/china-bright/pool.ts';
import { reachRefusal } from '../../rules/china-bright/reach.ts';
import { chinaBright } from '../../rules/china-bright/system.ts';
import { chanceAsThrown, landOdds } from '../../rules/china-bright/throws/best-play.ts';
import { verdictOn } from '../../rules/china-bright/verdict.ts';
import { InputError } from '../../rules/input-error.ts';
import { amount, benchOf, chance, otherModifier, roster } from '../bench.ts';
import { duel, laneOf, OPEN_GROUND } from '../firing-range.ts';
import { itemsIn, numbersIn } from '../inputs.ts';
import { ACTION_INPUTS, type ActionValues } from './action-inputs.ts';
import { distributionBy, landsText, landsWritten, MEASURE_NAMES, rollLands, wantsWritten } from './lands.ts';

const table = duel(chinaBright, OPEN_GROUND, { character: 'ganger' });

function boxesOf(wounds: string, crossed = ''): Box[] {
  return HEIGHTS.map((box) => ({
    ...EMPTY,
    width: landsWritten(wounds).find(({ height }) => height === box)?.width ?? 0,
    crossed: numbersIn(crossed).includes(box),
  }));
}

function actionOf({ action, call, box }: ActionValues, weapon: Weapon): Action {
  if (action !== 'attack') return { do: action, target: 'target' };
  const called = call === 'none' ? null : call === 'armour' ? call : { box, part: call };
  return { do: action, weapon: weapon.id, target: 'target', call: called, alternative: null };
}

function sceneOf(values: ActionValues): { field: Field; actor: Character; declared: Action } {
  const { pool, heavy, reach, dice, harm, protection, coverage } = values;
  const attacks = values.action === 'attack';
  const { map, from, to } = attacks ? laneOf(values.range, values.cover) : laneOf(1, 'none');
  const [first, second] = table().figures as [Character, Character];
  const shock = harm === 'shock' ? (landsWritten(values.shock)[0] ?? null) : null;
  const weapon: Weapon = { ...first.arms[0]!.weapon, name: 'Weapon', range: reach, heavy, dice, harm, shock };
  const declared = actionOf(values, weapon);
  const actor: Character = {
    ...first,
    at: from,
    profile: {
      ...first.profile,
      pools: { guns: pool, close: pool, aid: pool },
      defence: { ...first.profile.defence, width: values.toughness },
      traumaKit: values.kit,
    },
    arms: [{ weapon, uses: null }],
    boxes: boxesOf(values.hurts),
    declaration: { ...NOTHING, actions: [declared], faces: [] },
  };
  const [burn] = landsWritten(values.burn);
  const target: Character = {
    ...second,
    at: to,
    profile: { ...second.profile, defence: { width: values.catches, height: values.flexes }, extra: values.extra },
    armour: { ...second.armour, protection, cover: coverage },
    boxes: boxesOf(values.wounds, values.crossed),
    burn: burn ? { ...burn, since: 0 } : null,
    dying: values.dying,
    declaration: { ...NOTHING, guard: values.guard },
  };
  const field = { ...table(), map, figures: [actor, target] };
  const refusal = attacks && reachRefusal(field, from, reach, to);
  if (refusal) throw new InputError(refusal);
  return { field, actor, declared };
}

/** The pool before any other dice. The actions that share it each cost what a copy of this one would. */
export function plainPool(values: ActionValues): Pool {
  const { field, actor, declared } = sceneOf(values);
  const actions = Array.from(
    { length: 1 + itemsIn(values.before).length + itemsIn(values.after).length },
    () => declared,
  );
  const { targets } = poolOf(field, actor);
  return { ...poolOf(field, { ...actor, declaration: { ...NOTHING, actions } }), targets };
}

export function weaponValues({ heavy, range, dice, harm, shock }: Weapon): Partial<ActionValues> {
  return { heavy, reach: range, dice, harm, shock: shock ? landsText([shock]) : '' };
}

function attackerValues(profile: Profile, { action, reach }: ActionValues): Partial<ActionValues> {
  const skill = action === 'attack' ? (reach > 1 ? 'guns' : 'close') : action === 'shove' ? 'close' : 'aid';
  return {
    pool: profile.pools[skill],
    targets: Array.from({ length: profile.targetDice }, () => TOP).join(),
    masters: profile.masterDice,
    wrangles: profile.wrangleDice,
    toughness: profile.defence.width,
    kit: profile.traumaKit,
  };
}

function targetValues({ defence, armour, extra }: Profile): Partial<ActionValues> {
  const { protection, cover } = ARMOURS.get(armour)!;
  return { catches: defence.width, flexes: defence.height, protection, coverage: cover, extra };
}

export const action = benchOf({
  name: 'Action',
  inputs: ACTION_INPUTS,
  rosters: [
    roster('Attacker', 'Attacker', PROFILES.values(), attackerValues),
    roster('Weapon', 'Weapon', WEAPONS.values(), weaponValues),
    roster('Target', 'Target', PROFILES.values(), targetValues),
  ],
  axis: 'range',
  follow: (key, { range, reach }) => (key === 'reach' ? { range: Math.min(range, reach) } : {}),
  read(values) {
    const { masters, wrangles, measure } = values;
    const { field, actor, declared } = sceneOf(values);
    const plain = plainPool(values);
    const size = Math.max(LEAST_DICE, Math.min(TOP, plain.size + values.modifier));
    const before = wantsWritten(values.before);
    const wants = [...before, ...wantsOf(field, actor), ...wantsWritten(values.after)];
    // In a shared pool the given faces include the other actions' free Target Dice, which must not be crowded out.
    const faces =
      wants.length > 1
        ? [...numbersIn(values.targets), ...plain.targets]
        : [...plain.targets, ...numbersIn(values.targets)];
    const handful = handfulOf(size, faces, masters, wrangles);
    const odds = actionOdds(field, actor, declared, landOdds(handful, wants)[before.length]!);
    const attacks = declared.do === 'attack';
    return {
      results: [
        chance('works', attacks ? 'Chance to get through' : 'Chance to succeed', odds.works),
        chance('thrown', 'Chance of a land as thrown', chanceAsThrown(handful)),
        chance('land', 'Chance of a land for it', odds.land),
        chance('past', 'Chance to pass the Dice Catch', odds.pastCatch),
        ...(attacks
          ? [chance('fells', 'Chance to fell', odds.fells), amount('mean', 'Mean Width of the damage', odds.damage)]
          : []),
      ],
      working: [
        { name: 'Skill', reason: 'Its own pool', rule: 'china/declare', shown: `${plain.base}` },
        ...plain.modifiers,
        ...otherModifier(size - plain.size, 'china/declare'),
        { name: 'Dice', reason: 'Special dice are used in the best way', rule: 'china/special-dice', shown: `${size}` },
      ],
      quantity: `${MEASURE_NAMES[measure]} of the land that works (0: none)`,
      distribution: distributionBy(
        measure,
        odds.lands.filter(({ verdict }) => verdict.is === 'works'),
      ),
      roll(cup) {
        const land = rollLands(handful, wants, cup)[before.length];
        const success = !!land && verdictOn(field, actor, declared, land).is === 'works';
        return { success, value: success ? land[measure] : 0 };
      },
    };
  },
});
