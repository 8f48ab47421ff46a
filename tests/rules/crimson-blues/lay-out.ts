// From a drawn map to the first state of a practice battle.
import type { Segment } from '../../../src/rules/board/square.ts';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import { type Attribute, ATTRIBUTES, bareHands, type Creature } from '../../../src/rules/crimson-blues/content.ts';
import type { Weapon } from '../../../src/rules/crimson-blues/content.ts';
import type { CrimsonState } from '../../../src/rules/crimson-blues/field.ts';
import type { Figure } from '../../../src/rules/crimson-blues/figure.ts';
import { muster } from '../../../src/rules/crimson-blues/muster.ts';
import type { CrimsonScenario } from '../../../src/rules/crimson-blues/scenario.ts';
import { crimsonBlues } from '../../../src/rules/crimson-blues/system.ts';
import { DiceCup } from '../../../src/rules/dice/dice-cup.ts';
import { open } from '../../../src/rules/engine.ts';
import { readDrawing } from '../drawing.ts';
import { ARMOURY, type WeaponId } from './armoury.ts';

/** Left out: 10 in every attribute, no armour, skill, ability or pack, and a rifle. */
export interface Profile
  extends
    Partial<Record<Attribute, number>>,
    Partial<Pick<Creature, 'armour' | 'abilities' | 'kind' | 'crew' | 'pack'>>,
    Partial<Pick<Figure, 'hp' | 'chp' | 'stamina' | 'statuses'>> {
  /** A creature of the game's roster, as it is there, in place of the ordinary one. */
  creature?: string;
  side?: string;
  skill?: number;
  weapons?: (WeaponId | Weapon)[];
  worn?: boolean;
  /** The id of a Troop, or `horde`. */
  unit?: string;
  patrol?: [number, number][];
}

export interface Setting {
  figures?: Record<string, Profile>;
  /** By side, as a scenario file writes them. */
  objectives?: Record<string, object[]>;
  walls?: Segment[];
  doors?: Segment[];
  dark?: boolean;
  lamps?: { at: [number, number]; radius: number }[];
  opening?: { type: 'roving' | 'ambush'; side: string };
  roundLimit?: { rounds: number; winner?: string };
  criticalsAllToChp?: boolean;
  /** The first d20s. Left out, they fall so that ties in initiative go by side and then by the alphabet. */
  tieBreaks?: number[];
  seed?: string;
}

/** The scenario file for a drawing. The weapons of its figures are handed out later. */
export function scenarioOf(drawing: string, setting: Setting = {}) {
  const { figures = {}, objectives = {}, walls, doors, dark, lamps, opening, criticalsAllToChp } = setting;
  const { terrain, marks } = readDrawing(drawing);
  const people = marks
    .filter(({ mark }) => mark !== '*')
    .map(({ mark, x, y }) => ({ id: mark, at: [x, y], side: mark < 'a' ? 'blue' : 'red', ...figures[mark] }));
  const sides = [...new Set(['blue', 'red', ...people.map(({ side }) => side)])].map((id) => {
    const members = people.filter(({ side }) => side === id);
    const units = new Set(members.flatMap(({ unit }) => unit ?? []));
    return {
      id,
      name: id,
      objectives: objectives[id] ?? [],
      units: [...units].map((unit) => ({ id: unit, name: unit, kind: unit === 'horde' ? 'horde' : 'troop' })),
      mines: marks.filter(({ mark }) => mark === '*' && id === 'red').map(({ x, y }) => [x, y]),
      figures: members.map((one) => ({
        id: one.id,
        name: one.id,
        at: one.at,
        unit: one.unit,
        patrol: one.patrol,
        creature: one.creature ?? 'rifleman',
        ...(!one.creature && {
          weapons: [],
          armour: one.armour ?? 0,
          attributes: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, one[attribute] ?? 10])),
        }),
      })),
    };
  });
  return {
    format: 'enfilade-scenario',
    version: 1,
    id: 'example',
    system: 'crimson-blues',
    name: 'Example',
    map: { terrain, walls, doors, dark, lamps },
    sides,
    opening,
    options: { criticalsAllToChp },
    roundLimit: setting.roundLimit ?? { rounds: 50 },
  };
}

function ordinary(figure: Figure, profile: Profile): Figure {
  const { skill = 0, abilities = [], kind = 'person', crew = 1, pack = 0, worn = false } = profile;
  const carried = (profile.weapons ?? ['rifle']).map((one) => (typeof one === 'string' ? ARMOURY[one] : one));
  const skills = { firearms: skill, throwing: skill, melee: skill };
  const creature = { ...figure.creature, skills, abilities, kind, crew, pack, ap: 3, threat: 10 };
  const hands =
    kind === 'vehicle' || carried.some(({ natural }) => natural) ? [] : [bareHands(creature.attributes.str)];
  const arms = [...carried, ...hands].map((weapon) => {
    const loaded = weapon.kind === 'thrown' ? 1 : weapon.magazine;
    return { weapon, loaded, reloads: weapon.reloads, jammed: false, worn };
  });
  const { smokeGrenades, dressings } = muster({ ...figure, creature }, figure.at);
  return { ...figure, creature, crew, arms, smokeGrenades, dressings };
}

function equipped(figure: Figure, profile: Profile = {}): Figure {
  const { hp = figure.hp, chp = figure.chp, stamina = figure.stamina, statuses = figure.statuses } = profile;
  return { ...(profile.creature ? figure : ordinary(figure, profile)), hp, chp, stamina, statuses };
}

export function layOut(drawing: string, setting: Setting = {}): CrimsonState {
  const scenario = checkScenario(scenarioOf(drawing, setting)) as CrimsonScenario;
  const { state: blank } = open(scenario, { seed: setting.seed ?? 'table', practice: true });
  const { version, system, sides, round, roundLimit, outcome, practice, rng } = blank;
  const loaded = setting.tieBreaks ?? Array.from({ length: 20 }, (_, i) => 20 - i);
  const common = { version, system, sides, round, roundLimit, outcome, practice, rng };
  const { state } = crimsonBlues.setUp(scenario, common, new DiceCup({ ...rng, loaded }));
  return {
    ...state,
    figures: state.figures.map((figure) => equipped(figure, setting.figures?.[figure.id])),
    mines: state.mines.map((mine) => ({ ...mine, weapon: ARMOURY.mine })),
  };
}
