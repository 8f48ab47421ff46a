import { squaresAround, terrainAt } from '../../rules/board/board.ts';
import { squareName } from '../../rules/board/square.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import { forecast, viewFor } from '../../rules/engine.ts';
import { boostFits, isRanged } from '../../rules/machina-obscura/aiming.ts';
import type { MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import { CARDS, PROFILES, scoresSchema, WEAPONS } from '../../rules/machina-obscura/content.ts';
import { isSpecial } from '../../rules/machina-obscura/core/card.ts';
import type { CoreEvent } from '../../rules/machina-obscura/core/events.ts';
import {
  activationOf,
  boardFor,
  inHand,
  isStanding,
  type Arm,
  type Character,
  type MachinaState,
} from '../../rules/machina-obscura/field.ts';
import { valveAt } from '../../rules/machina-obscura/objects.ts';
import { ownProfileSchema, ownWeaponSchema } from '../../rules/machina-obscura/own.ts';
import { faultsOf, figureSchema } from '../../rules/machina-obscura/scenario.ts';
import { fieldOf } from '../../rules/machina-obscura/set-up.ts';
import type { MachinaShapes } from '../../rules/machina-obscura/system.ts';
import { withFigure } from '../../rules/match/figures.ts';
import { blankGrid, surveyOnGrid } from '../grounds/grid.ts';
import { steamworks } from '../grounds/steamworks.ts';
import type { Attack, Kit, LineUp } from '../kit.ts';
import type { Values } from '../scene.ts';
import { withOwn } from '../offered.ts';
import { rosterAndWeapons } from '../stock.ts';
import { between, field, FLAG, harm, manyOf, named, oneOf, scoresIn, spelled, state, within } from '../traits.ts';
import { answers, cardDials, corePurposes, dealt, machinaOdds } from './machina-core.ts';

const NUMBERS = {
  vitality: 'Full Vitality',
  reflex: 'Reflex',
  luck: 'Luck',
  ap: 'AP',
  close: 'Close attack',
  ranged: 'Ranged attack',
  parry: 'Parry',
  marksmanship: 'Marksmanship',
} as const;

function holding(arms: readonly Arm[], weapon: string): Arm[] {
  return arms.toSorted((a, b) => Number(b.weapon.id === weapon) - Number(a.weapon.id === weapon));
}

function lineUp(
  table: MachinaState,
  attacker: Character,
  command: MachinaCommand,
  target: string | null = null,
  dials: Values = {},
): LineUp<MachinaShapes> {
  const { cards, boosts } = dealt(table.cards, attacker.side, target, dials);
  const turn = { ...activationOf(attacker), movement: 0, boosts };
  return { state: { ...withFigure(table, attacker), cards, turn }, command };
}

function withWeapon(table: MachinaState, attacker: Character, { weapon }: Arm): Attack<MachinaShapes> {
  const boosts = ['steady-aim', 'feint', ...attacker.specials.filter((id) => id === 'flourish')];
  const own = [...boosts.filter((id) => boostFits(id, weapon)), 'second-chance'];
  const theirs = ['second-chance', 'brace', ...(isRanged(weapon) ? ['misfire', 'dive'] : ['riposte'])];
  const armed = { ...attacker, arms: holding(attacker.arms, weapon.id) };
  return {
    id: `attack:${weapon.id}`,
    name: weapon.name,
    weapon: weapon.id,
    aim: 'figure',
    dials: cardDials(table.cards, own, theirs),
    lineUp: ({ id, side }, dials) => lineUp(table, armed, { type: 'attack', target: id }, side, dials),
  };
}

function withObjects(table: MachinaState, attacker: Character): Attack<MachinaShapes>[] {
  const board = boardFor(table);
  return squaresAround(board, attacker.at, 1).flatMap((at): Attack<MachinaShapes>[] => {
    const type = valveAt(table, at) ? 'open-valve' : terrainAt(board, at) === TERRAIN.b ? 'push-barrel' : null;
    if (!type) return [];
    const aimed = ({ id, name }: Character): LineUp<MachinaShapes> => {
      const lined = lineUp(table, attacker, { type, at });
      const view = viewFor(lined.state, attacker.side);
      const odds = forecast(view, lined.command) as MachinaShapes['forecast'] | null;
      return {
        ...lined,
        barred: odds && !odds.victims.some(({ figure }) => figure === id) ? `It would not reach ${name}.` : null,
      };
    };
    return [
      {
        id: `${type}:${squareName(at)}`,
        name: `${spelled(type)} at ${squareName(at)}`,
        aim: 'figure',
        dials: [],
        lineUp: aimed,
      },
    ];
  });
}

function withBomb(table: MachinaState, attacker: Character): Attack<MachinaShapes>[] {
  return attacker.specials
    .filter((card) => card === 'clockwork-bomb')
    .slice(0, 1)
    .map((card) => ({
      id: card,
      name: CARDS[card]!.name,
      aim: 'square',
      dials: [],
      lineUp: (at) => lineUp(table, attacker, { type: 'play-card', card, at }),
    }));
}

export const machinaKit: Kit<MachinaShapes> = {
  ground: steamworks,
  blanks: [blankGrid('machina-obscura', [...PROFILES.keys()][0]!)],
  roster: named(PROFILES.values()),
  shelves: rosterAndWeapons([PROFILES, ownProfileSchema], [WEAPONS, ownWeaponSchema], ({ profile }) => profile),
  recruit: (character) => ({ character }),
  entrySchema: figureSchema,
  faults: faultsOf,
  setUp: (scenario, common, cup, changes) => ({ ...fieldOf(scenario, common, cup), changes }),
  canAttack: isStanding,
  survey: surveyOnGrid,
  odds: machinaOdds,
  sequels: answers,
  purposes: (events, nameOf) => events.flatMap((event) => corePurposes(event as CoreEvent, nameOf)),

  attacks: (table, attacker) => [
    ...attacker.arms.map((arm) => withWeapon(table, attacker, arm)),
    ...withBomb(table, attacker),
    ...withObjects(table, attacker),
  ],

  scores({ profile }, { own }) {
    const [score, { shape }] = [scoresIn('scores', profile), scoresSchema];
    return [
      field('Weapons', 'weapons', 'Weapons', manyOf(withOwn(WEAPONS, own?.weapons)), profile.weapons),
      field('Weapons', 'specials', 'Special Cards', manyOf(Object.values(CARDS).filter(isSpecial)), profile.specials),
      ...Object.entries(NUMBERS).map(([key, label]) =>
        score('Scores', [key], label, within(shape[key as keyof typeof NUMBERS])),
      ),
      ...shape.criticalNumbers.def.items.map((face, i) =>
        score('Scores', ['criticalNumbers', i], `Critical number ${i + 1}`, within(face)),
      ),
      ...shape.talents.keyType.options.map((kind) =>
        score('Talents', ['talents', kind], spelled(kind), within(shape.talents.valueType)),
      ),
      ...shape.armour.keyType.options.map((kind) =>
        score('Armour', ['armour', kind], spelled(kind), within(shape.armour.valueType)),
      ),
    ];
  },

  marks: (figure) => [
    harm(
      'vitality',
      'Vitality',
      between(0, figure.profile.vitality),
      figure.vitality,
      (left) => (figure.vitality = left),
    ),
    state('in-hand', 'In hand', oneOf(figure.arms.map(({ weapon }) => weapon)), inHand(figure).weapon.id, (weapon) => {
      figure.arms = holding(figure.arms, weapon);
    }),
    harm('luck-tested', 'Luck spent', FLAG, figure.luckTested, (spent) => (figure.luckTested = spent)),
  ],
};
