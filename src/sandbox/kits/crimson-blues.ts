import { distance } from '../../rules/board/square.ts';
import { ACTIONS, type Option, repertoireOf } from '../../rules/crimson-blues/actions/catalogue.ts';
import { apOf, fullChp, fullHp } from '../../rules/crimson-blues/attributes.ts';
import { bestStrike } from '../../rules/crimson-blues/blows.ts';
import type { CrimsonCommand } from '../../rules/crimson-blues/commands.ts';
import {
  armourSchema,
  ATTRIBUTES,
  attributeScoreSchema,
  CREATURES,
  WEAPONS,
} from '../../rules/crimson-blues/content.ts';
import { coverAtHand } from '../../rules/crimson-blues/cover.ts';
import type { CheckPurpose, CrimsonEvent } from '../../rules/crimson-blues/events.ts';
import { boardFor, type CrimsonState } from '../../rules/crimson-blues/field.ts';
import { type Figure, has, isStanding, isVehicle, type Status } from '../../rules/crimson-blues/figure.ts';
import { fallIfSpent } from '../../rules/crimson-blues/harm.ts';
import { Play } from '../../rules/crimson-blues/play.ts';
import { bandAt, BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { ownCreatureSchema, ownWeaponSchema } from '../../rules/crimson-blues/own.ts';
import { type CrimsonScenario, faultsOf, figureSchema } from '../../rules/crimson-blues/scenario.ts';
import { fieldOf } from '../../rules/crimson-blues/set-up.ts';
import type { CrimsonShapes } from '../../rules/crimson-blues/system.ts';
import { blankGrid, grid, surveyOnGrid } from '../grounds/grid.ts';
import type { Attack, Kit, LineUp, Purpose } from '../kit.ts';
import { withOwn } from '../offered.ts';
import { rosterAndWeapons } from '../stock.ts';
import {
  between,
  field,
  FLAG,
  harm,
  manyOf,
  type Mark,
  named,
  oneOf,
  scoresIn,
  state,
  type Trait,
  within,
} from '../traits.ts';

const EARLIER: Trait = { key: 'earlier', label: 'Earlier snap shots this turn', input: between(0, 5), value: 0 };
const ATTRIBUTE: Trait = {
  key: 'attribute',
  label: 'Strike by',
  input: oneOf([
    { id: 'best', name: 'The better' },
    { id: 'str', name: 'STR' },
    { id: 'dex', name: 'DEX' },
  ]),
  value: 'best',
};

const CHECKS: Readonly<Partial<Record<CheckPurpose, string>>> = {
  suppression: 'to suppress',
  demoralise: 'for the nerve of',
  fragments: 'for the Reflex save of',
};

/** Units and mines belong to a battle's order of play and to its secrets. */
function bare(scenario: CrimsonScenario): CrimsonScenario {
  const { opening: _, ...rest } = scenario;
  return { ...rest, sides: scenario.sides.map((side) => ({ ...side, units: [], mines: [] })) };
}

function lineUp(
  table: CrimsonState,
  attacker: Figure,
  command: CrimsonCommand,
  done: readonly string[],
): LineUp<CrimsonShapes> {
  const spent = done.reduce((sum, type) => sum + ACTIONS[type as Option['type']].ap, 0);
  const turn = { figure: attacker.id, ap: apOf(attacker) - spent, done };
  const ready = { ...table, turn, engagement: { order: [attacker.id], surprise: null, quietRounds: 0 } };
  return { state: ready, command, held: { ...ready, turn: { ...turn, ap: turn.ap + 1 } } };
}

function attackFor(table: CrimsonState, attacker: Figure, { type, arm }: Option): Attack<CrimsonShapes>[] {
  if (!arm || !ACTIONS[type].forecast) return [];
  const { weapon } = arm;
  const title = { id: `${type}:${weapon.id}`, name: `${ACTIONS[type].name} · ${weapon.name}`, weapon: weapon.id };
  const ready = (aim: object, done: readonly string[] = []): LineUp<CrimsonShapes> =>
    lineUp(table, attacker, { type, weapon: weapon.id, ...aim } as CrimsonCommand, done);
  if (type === 'suppressive-fire' || type === 'indirect-fire' || type === 'throw')
    return [{ ...title, aim: 'square', dials: [], lineUp: (at) => ready({ at }) }];
  if (type === 'melee' || type === 'frenzy' || type === 'charge' || type === 'pounce') {
    const by = (target: Figure, wish: unknown): unknown =>
      wish === 'best' ? bestStrike({ mode: type, attacker, weapon, target }).attribute : wish;
    return [
      {
        ...title,
        aim: 'figure',
        dials: [ATTRIBUTE],
        // Whoever asks about a rifleman behind a wall does not mean a run round it.
        onRequest: type !== 'melee' && attacker.arms.some((other) => other.weapon.kind === 'gun'),
        lineUp: (target, dials) => ready({ target: target.id, attribute: by(target, dials.attribute) }),
      },
    ];
  }
  const before = (earlier: unknown = 0): string[] =>
    type === 'run-and-gun' ? ['move'] : Array.from({ length: Number(earlier) }, () => 'reaction-fire');
  const dials = type === 'reaction-fire' ? [EARLIER] : [];
  return [
    { ...title, aim: 'figure', dials, lineUp: (target, { earlier }) => ready({ target: target.id }, before(earlier)) },
  ];
}

function marks(figure: Figure): Mark[] {
  const status = (make: typeof harm, id: Status, label: string): Mark =>
    make(id, label, FLAG, has(figure, id), (on) => {
      figure.statuses = [...figure.statuses.filter((other) => other !== id), ...(on ? [id] : [])];
    });
  const { creature } = figure;
  return [
    harm('hp', 'HP', between(0, fullHp(creature)), figure.hp, (hp) => (figure.hp = hp)),
    harm('chp', 'CHP', between(0, fullChp(creature)), figure.chp, (chp) => (figure.chp = chp)),
    ...(isVehicle(figure)
      ? [harm('crew', 'Crew', between(1, creature.crew), figure.crew, (crew) => (figure.crew = crew))]
      : [
          status(state, 'cover', 'Takes cover, where there is any'),
          status(harm, 'fixed', 'Fixed'),
          status(harm, 'suppressed', 'Suppressed'),
          status(harm, 'bleeding', 'Bleeding'),
        ]),
    status(harm, 'burning', 'Burning'),
    ...(creature.abilities.includes('overwatch') ? [status(state, 'overwatch', 'On Overwatch')] : []),
    ...figure.arms
      .filter(({ weapon }) => weapon.magazine !== null)
      .map(({ weapon, jammed }) =>
        harm(`jammed:${weapon.id}`, `${weapon.name} jammed`, FLAG, jammed, (on) => {
          figure.arms = figure.arms.map((arm) => (arm.weapon === weapon ? { ...arm, jammed: on } : arm));
        }),
      ),
  ];
}

function purposes(events: readonly CrimsonEvent[], nameOf: (figure: string) => string): Purpose[] {
  // The number of fragments is rolled before the save against them, but told after it.
  const fragments = (event: CrimsonEvent | undefined): Purpose[] =>
    event?.type === 'fragments'
      ? [[event.thrown.dice.length, `for the fragments that reach ${nameOf(event.figure)}`]]
      : [];
  const ducks = (event: CrimsonEvent | undefined): boolean => event?.type === 'check' && event.purpose === 'fragments';
  return events.flatMap((event, i): Purpose[] => {
    switch (event.type) {
      case 'attack':
        return [[1, `for ${nameOf(event.attacker)} to hit`]];
      case 'check':
        return [
          ...(ducks(event) ? fragments(events[i + 1]) : []),
          [1, `${CHECKS[event.purpose] ?? 'for a check by'} ${nameOf(event.figure)}`],
        ];
      case 'fragments':
        return ducks(events[i - 1]) ? [] : fragments(event);
      case 'scatter':
        return [
          [1, 'for the direction of the scatter, clockwise from north'],
          [1, 'for the distance of the scatter'],
        ];
      case 'hit':
        return [
          [1, `for the armour save of ${nameOf(event.figure)}`],
          [event.thrown?.dice.length ?? 0, `for damage to ${nameOf(event.figure)}`],
        ];
      default:
        return [];
    }
  });
}

export const crimsonKit: Kit<CrimsonShapes> = {
  ground: grid,
  blanks: [blankGrid('crimson-blues', 'rifleman')],
  roster: named(CREATURES.values()),
  shelves: rosterAndWeapons([CREATURES, ownCreatureSchema], [WEAPONS, ownWeaponSchema], ({ creature }) => creature),
  recruit: (creature) => ({ creature }),
  entrySchema: figureSchema,
  timed: ['unit', 'patrol'],
  faults: (scenario) => faultsOf(bare(scenario)),
  marks,
  purposes,
  canAttack: isStanding,
  odds: ({ chance }) => chance,
  sequels: () => [],
  attacks: (table, attacker) => repertoireOf(attacker).flatMap((option) => attackFor(table, attacker, option)),

  setUp(scenario, common, _, changes) {
    const table = fieldOf(bare(scenario), common);
    for (const figure of table.figures)
      Object.assign(figure, { engaged: true, knownTo: common.sides.map(({ id }) => id) });
    return { ...table, changes, engagement: { order: [], surprise: null, quietRounds: 0 } };
  },

  settle(table, cup) {
    const play = new Play(table, cup);
    for (const figure of play.field.figures) {
      if (!coverAtHand(boardFor(table), figure.at)) play.dropStatuses(figure, 'cover');
      fallIfSpent(play, figure);
    }
    return play.field;
  },

  scores({ creature }, { own }) {
    const score = scoresIn('attributes', creature.attributes);
    const portable = withOwn(WEAPONS, own?.weapons).filter(({ kind }) => kind !== 'mine');
    return [
      {
        ...field('Weapons', 'weapons', 'Weapons', manyOf(portable), creature.weapons),
        write(entry, weapons) {
          const worn = (entry.worn as string[] | undefined)?.filter((id) => (weapons as string[]).includes(id));
          return { ...entry, weapons, ...(worn && { worn }) };
        },
      },
      ...ATTRIBUTES.map((id) => score('Scores', [id], id.toUpperCase(), within(attributeScoreSchema))),
      field('Scores', 'armour', 'ARM', within(armourSchema), creature.armour),
    ];
  },

  survey(table, from, to) {
    const survey = surveyOnGrid(table, from, to);
    const band = BANDS[bandAt(distance(from.at, to.at))].name;
    return {
      ...survey,
      distance: `${survey.distance}, ${band}`,
      note: `${survey.note}, ${has(to, 'cover') ? 'taken' : 'not taken'}`,
    };
  },
};
