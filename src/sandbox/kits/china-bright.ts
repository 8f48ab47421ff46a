import { z } from 'zod';
import { hasDropped, isMortallyHurt, PARTS, withBox } from '../../rules/china-bright/body.ts';
import { legalCommands } from '../../rules/china-bright/choices.ts';
import type { ChinaCommand, Clause } from '../../rules/china-bright/commands.ts';
import { ARMOURS, armourSchema, PROFILES, scoresSchema, SKILLS, WEAPONS } from '../../rules/china-bright/content.ts';
import { amended, clauseRefusal } from '../../rules/china-bright/declaring.ts';
import type { ChinaEvent } from '../../rules/china-bright/events.ts';
import { actorOf, type Character, type ChinaState, isIn, momentOf, NOTHING } from '../../rules/china-bright/field.ts';
import { HEIGHTS, landName, TOP } from '../../rules/china-bright/land.ts';
import { bestSettlingFor } from '../../rules/china-bright/rolling.ts';
import { ownProfileSchema, ownWeaponSchema } from '../../rules/china-bright/own.ts';
import { faultsOf, figureSchema } from '../../rules/china-bright/scenario.ts';
import { fieldOf } from '../../rules/china-bright/set-up.ts';
import type { ChinaShapes } from '../../rules/china-bright/system.ts';
import { sideToAct } from '../../rules/china-bright/view.ts';
import { withFigure } from '../../rules/match/figures.ts';
import { entryOf } from '../../rules/match/own.ts';
import { blankGrid, grid, surveyOnGrid } from '../grounds/grid.ts';
import type { Attack, Kit, Purpose } from '../kit.ts';
import { withOwn } from '../offered.ts';
import type { Values } from '../scene.ts';
import { ownOf, rosterAndWeapons } from '../stock.ts';
import {
  between,
  field,
  FLAG,
  harm,
  manyOf,
  type Mark,
  named,
  oneOf,
  type Score,
  scoresIn,
  spelled,
  state,
  type Trait,
  within,
} from '../traits.ts';

const FACE = between(1, TOP);
const WIDEST = 99;
const CALL: readonly Trait[] = [
  { key: 'box', label: 'Wound box', input: FACE, value: TOP },
  { key: 'part', label: 'Part', input: oneOf(PARTS.map((id) => ({ id, name: spelled(id) }))), value: 'chest' },
];

const box = z.int().min(1).max(TOP);
const traumasSchema = z
  .array(
    z.strictObject({
      part: z.enum([...PARTS, 'armour']),
      wound: z.strictObject({ width: z.int().min(1).max(WIDEST), height: box }),
    }),
  )
  .max(TOP);

function attacks(table: ChinaState, attacker: Character): Attack<ChinaShapes>[] {
  const targetDice = Array.from({ length: attacker.profile.targetDice }, (_, i): Trait => ({
    key: `target-die-${i + 1}`,
    label: `Target Die ${i + 1}`,
    input: FACE,
    value: TOP,
  }));
  const attack = (
    type: string,
    weapon: string | undefined,
    name: string,
    dials: readonly Trait[],
    clauseFor: (target: string, dials: Values) => Clause,
  ): Attack<ChinaShapes> => ({
    id: weapon ? `${type}:${weapon}` : type,
    name,
    weapon,
    aim: 'figure',
    dials: [...dials, ...targetDice],
    lineUp(target, set) {
      const declaring: ChinaState = { ...table, step: 'declare', queue: [attacker.id], order: [attacker.id] };
      const clause = clauseFor(target.id, set);
      const faces = targetDice.map(({ key }) => Number(set[key])).toSorted((a, b) => a - b);
      const declaration = { ...amended(attacker.declaration!, clause), faces: faces.length > 0 ? faces : null };
      // The ground that it stands on is no part of its attack.
      const declared: Character = { ...attacker, declaration, hazardsMet: ['fire', 'rail'] };
      return {
        state: withFigure(declaring, declared),
        command: { type: 'declare' },
        barred: clauseRefusal(declaring, attacker, clause),
      };
    },
  });
  const weapons = attacker.arms.map(({ weapon }) => weapon);
  return [
    ...weapons.map(({ id: weapon, name }) =>
      attack('attack', weapon, name, [], (target) => ({ type: 'attack', weapon, target })),
    ),
    ...weapons.flatMap(({ id: weapon, name }) => [
      attack(
        'called-shot',
        weapon,
        `Called Shot · ${name}`,
        CALL,
        (target, set) => ({ type: 'called-shot', weapon, target, box: set.box, part: set.part }) as Clause,
      ),
      attack('attack-armour', weapon, `At armour · ${name}`, [], (target) => ({
        type: 'attack-armour',
        weapon,
        target,
      })),
    ]),
    attack('shove', undefined, 'Shove', [], (target) => ({ type: 'shove', target })),
  ];
}

function marks(figure: Character): Mark[] {
  const injuries = figure.traumas.map(({ part, wound }) => `${part} ${landName(wound)}`).join(', ');
  const burn = (change: object): void => {
    const next = { width: 0, height: 1, since: 1, ...figure.burn, ...change };
    figure.burn = next.width > 0 ? next : null;
  };
  return [
    state(
      'guard',
      'On guard',
      FLAG,
      figure.declaration!.guard,
      (guard) => (figure.declaration = { ...NOTHING, guard }),
    ),
    harm('dead', 'Dead', FLAG, figure.status === 'dead', (dead) => (figure.status = dead ? 'dead' : 'in')),
    harm('burn', 'Burn’s Width', between(0, WIDEST), figure.burn?.width ?? 0, (width) => burn({ width })),
    ...(figure.burn
      ? [harm('burn-box', 'Burn’s box', between(1, TOP - 1), figure.burn.height, (height) => burn({ height }))]
      : []),
    harm(
      'traumas',
      'Traumas',
      { kind: 'kept', schema: traumasSchema, words: injuries },
      figure.traumas,
      (traumas) => (figure.traumas = traumas),
    ),
    ...HEIGHTS.map((height) => ({
      ...harm(`box-${height}`, `Box ${height}`, between(0, WIDEST), figure.boxes[height - 1]!.width, (width) => {
        figure.boxes = withBox(figure, height, { width });
      }),
      group: 'Wounds',
    })),
    ...(['protection', 'cover', 'ablation'] as const).map((key) => ({
      ...harm(key, spelled(key), within(armourSchema.shape[key]), figure.armour[key], (left) => {
        figure.armour = { ...figure.armour, [key]: left };
      }),
      group: 'Armour',
    })),
  ];
}

function scores({ profile, armour }: Character, { own }: ChinaShapes['scenario']): Score[] {
  const lands = ['awareness', 'defence'] as const;
  const written = Object.fromEntries(lands.map((key) => [key, [profile[key].width, profile[key].height]]));
  const [score, { shape }] = [scoresIn('scores', { ...profile, ...written }), scoresSchema];
  const armours = Array.from(ARMOURS, ([id, { name }]) => ({ id, name }));
  const worn = armours.find(({ name }) => name === armour.name)?.id ?? '';
  return [
    field('Weapons', 'weapons', 'Weapons', manyOf(withOwn(WEAPONS, own?.weapons)), profile.weapons),
    field('Armour', 'armour', 'Wears', oneOf(armours), worn),
    ...SKILLS.map((skill) =>
      score('Scores', ['pools', skill], `${spelled(skill)} pool`, within(shape.pools.valueType)),
    ),
    ...lands.flatMap((key) =>
      ['Width', 'Height'].map((side, i) => score('Scores', [key, i], `${spelled(key)} ${side}`, FACE)),
    ),
    score('Scores', ['beef'], 'Beef', within(shape.beef)),
    score('Scores', ['targetDice'], 'Target Dice', within(shape.targetDice)),
    score('Scores', ['masterDice'], 'Master Dice', within(shape.masterDice)),
    score('Scores', ['wrangleDice'], 'Wrangle Dice', within(shape.wrangleDice)),
    score('Scores', ['extra'], 'Nameless extra', FLAG),
  ];
}

/** Of the traumas that end a round, only those for this attack's wounds are offered. */
function sequels(table: ChinaState, told: readonly ChinaEvent[]): ChinaCommand[] {
  const legal = legalCommands(table, sideToAct(table));
  if (momentOf(table) === 'settle') return [bestSettlingFor(table, actorOf(table)!), ...legal];
  const isFresh = (figure: string, height: number): boolean =>
    told.some((event) => event.type === 'wound' && event.figure === figure && event.wound.height === height);
  return legal.filter((command) => command.type !== 'trauma' || isFresh(command.figure, command.box));
}

/** A file has a land as its Width and its Height. */
function asWritten(value: unknown): unknown {
  const isLand = typeof value === 'object' && value !== null && 'width' in value && 'height' in value;
  return isLand ? [value.width, value.height] : value;
}

/** The rules know no armour of a scenario's own, so one that a link brought is written into its wearers' entries. */
function armoured(scenario: ChinaShapes['scenario']): ChinaShapes['scenario'] {
  const { armours = {} } = ownOf(scenario) as { armours?: Readonly<Record<string, z.output<typeof armourSchema>>> };
  const sides = scenario.sides.map((side) => ({
    ...side,
    figures: side.figures.map((entry) => {
      const worn = entry.armour ?? entryOf(PROFILES, scenario.own?.roster, entry.character).armour;
      return typeof worn === 'string' && armours[worn] ? { ...entry, armour: armours[worn] } : entry;
    }),
  }));
  return { ...scenario, sides };
}

export const chinaKit: Kit<ChinaShapes> = {
  ground: grid,
  blanks: [blankGrid('china-bright', [...PROFILES.keys()][0]!)],
  roster: named(PROFILES.values()),
  shelves: {
    ...rosterAndWeapons(
      [PROFILES, ownProfileSchema],
      [WEAPONS, ownWeaponSchema],
      ({ profile }: Character) => profile,
      asWritten,
    ),
    armours: {
      listed: ARMOURS,
      schema: armourSchema,
      usedBy: ({ profile }, { armour = profile.armour }) => (typeof armour === 'string' ? [armour] : []),
    },
  },
  recruit: (character) => ({ character }),
  entrySchema: figureSchema,
  faults: faultsOf,
  scores,
  marks,
  attacks,
  sequels,
  canAttack: isIn,
  survey: surveyOnGrid,
  odds: ({ actions }) => actions[0]!.works,

  setUp(scenario, common, _, changes) {
    const table = fieldOf(armoured(scenario), common);
    for (const figure of table.figures) figure.declaration = NOTHING;
    return { ...table, changes, step: 'declare' };
  },

  settle(table) {
    for (const figure of table.figures.filter(isIn)) {
      if (hasDropped(figure)) figure.status = 'dropped';
      else figure.dying = isMortallyHurt(figure);
    }
    return table;
  },

  purposes: (events, nameOf) =>
    events.flatMap((event): Purpose[] => {
      if (event.type === 'fall') return [[event.dice.length, `for the fall of ${nameOf(event.figure)}`]];
      if (event.type !== 'attack' && event.type !== 'throw' && event.type !== 'settled') return [];
      const [kind, what] =
        event.type === 'settled' ? ['wrangled', 'to be rolled again by'] : ['plain', 'for the pool of'];
      return [[event.dice.filter((die) => die.kind === kind).length, `${what} ${nameOf(event.figure)}`]];
    }),
};
