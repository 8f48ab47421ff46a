import { FORMS, PROFILES, scoresSchema, WEAPONS } from '../../rules/cyborg-commando/content.ts';
import { type Arm, type CyborgState, type Fighter, isStanding, type Marks } from '../../rules/cyborg-commando/field.ts';
import { announcementRefusal, withOrder } from '../../rules/cyborg-commando/orders.ts';
import { phaseFor } from '../../rules/cyborg-commando/phases.ts';
import { ownProfileSchema, ownWeaponSchema } from '../../rules/cyborg-commando/own.ts';
import { faultsOf, figureSchema } from '../../rules/cyborg-commando/scenario.ts';
import { fieldOf } from '../../rules/cyborg-commando/set-up.ts';
import { mostPad } from '../../rules/cyborg-commando/shot.ts';
import type { CyborgShapes } from '../../rules/cyborg-commando/system.ts';
import { withFigure } from '../../rules/match/figures.ts';
import { blankGrid, grid, surveyOnGrid } from '../grounds/grid.ts';
import type { Attack, Kit, Purpose } from '../kit.ts';
import { withOwn } from '../offered.ts';
import { rosterAndWeapons } from '../stock.ts';
import {
  between,
  field,
  FLAG,
  harm,
  type Input,
  manyOf,
  type Mark,
  named,
  scoresIn,
  spelled,
  within,
} from '../traits.ts';

const NUMBERS = { nc: 'NC', cr: 'CR', ip: 'Full IP', pu: 'Full PU' } as const;
const A_FEW = between(0, 20);

function attackWith(table: CyborgState, attacker: Fighter, { weapon }: Arm): Attack<CyborgShapes> {
  const most = mostPad(attacker, weapon);
  const input: Input = { kind: 'slider', least: 0, most, step: 1, unit: ' PU' };
  const announced = withFigure(table, { ...attacker, orders: withOrder(attacker, weapon.id, 1) });
  return {
    id: `attack:${weapon.id}`,
    name: weapon.name,
    weapon: weapon.id,
    aim: 'figure',
    dials: most > 0 ? [{ key: 'pad', label: 'PAD', input, value: 0 }] : [],
    lineUp: (target, { pad = 0 }) => ({
      state: { ...announced, step: 'act', phase: phaseFor(attacker, weapon.id, 1), waiting: [attacker.side] },
      command: { type: 'attack', figure: attacker.id, weapon: weapon.id, target: target.id, pad: Number(pad) },
      barred: announcementRefusal(table, { ...attacker, announcing: true }, weapon.id, 1),
    }),
  };
}

/** A scene has one turn, so dazzling and rage, which the rules put off until the next, hold in this one. */
function marks(fighter: Fighter): Mark[] {
  const { profile, marks: now } = fighter;
  const mark = (change: Partial<Marks>): void => void (fighter.marks = { ...fighter.marks, ...change });
  const ofKind = {
    human: [
      harm('flees', 'Flees next turn', FLAG, now.fleesIn.length > 0, (on) => mark({ fleesIn: on ? [2] : [] })),
      harm('prone', 'Knocked down', FLAG, now.prone, (prone) => mark({ prone })),
      harm('stunned', 'Stunned', FLAG, now.stunned, (stunned) => mark({ stunned })),
    ],
    cyborg: [
      harm('pu', 'PU', between(0, profile.pu), fighter.pu, (pu) => (fighter.pu = pu)),
      harm('dazzled', 'Dazzled', FLAG, now.dazzledIn.length > 0, (on) => mark({ dazzledIn: on ? [1] : [] })),
      harm('drive-hit', 'Drive hit', FLAG, now.driveHit, (driveHit) => mark({ driveHit })),
    ],
    alien: [
      harm('cracks', 'Cracks in the shell', A_FEW, now.cracks, (cracks) => mark({ cracks })),
      harm('limbs-lost', 'Limbs lost', A_FEW, now.limbsLost, (limbsLost) => mark({ limbsLost })),
      harm('enraged', 'Enraged', FLAG, now.enragedUntil > 0, (on) => mark({ enragedUntil: Number(on) })),
    ],
  };
  return [
    harm('ip', 'IP', between(0, profile.ip), fighter.ip, (ip) =>
      Object.assign(fighter, { ip, status: ip > 0 ? 'standing' : 'out' }),
    ),
    ...ofKind[profile.kind],
    ...fighter.arms
      .filter(({ weapon }) => !weapon.natural)
      .map(({ weapon, destroyed }) =>
        harm(`destroyed:${weapon.id}`, `${weapon.name} destroyed`, FLAG, destroyed, (lost) => {
          fighter.arms = fighter.arms.map((arm) => (arm.weapon === weapon ? { ...arm, destroyed: lost } : arm));
        }),
      ),
  ];
}

export const cyborgKit: Kit<CyborgShapes> = {
  ground: grid,
  blanks: [blankGrid('cyborg-commando', [...PROFILES.keys()][0]!)],
  roster: named(PROFILES.values()),
  shelves: rosterAndWeapons([PROFILES, ownProfileSchema], [WEAPONS, ownWeaponSchema], ({ profile }) => profile),
  recruit: (character) => ({ character }),
  entrySchema: figureSchema,
  timed: ['arrives'],
  faults: faultsOf,
  setUp: (scenario, common, _, changes) => ({ ...fieldOf(scenario, common), changes }),
  marks,
  canAttack: isStanding,
  survey: surveyOnGrid,
  attacks: (table, attacker) => attacker.arms.map((arm) => attackWith(table, attacker, arm)),
  odds: ({ chance }) => chance,
  sequels: () => [],

  scores({ profile }, { own }) {
    const [score, { shape }] = [scoresIn('scores', profile), scoresSchema];
    return [
      field('Weapons', 'weapons', 'Weapons', manyOf(withOwn(WEAPONS, own?.weapons)), profile.weapons),
      ...Object.entries(NUMBERS).map(([key, label]) =>
        score('Scores', [key], label, within(shape[key as keyof typeof NUMBERS])),
      ),
      ...FORMS.map((form) =>
        score('Defense Values', ['defences', form], spelled(form), within(shape.defences.valueType)),
      ),
    ];
  },

  purposes: (events, nameOf) =>
    events.flatMap((event): Purpose[] => {
      if (event.type === 'attack') return [[event.dice.length, `for ${nameOf(event.figure)} to hit, to be multiplied`]];
      if (event.type === 'special') return [[1, `for the special effect on ${nameOf(event.figure)}`]];
      return event.type === 'effect'
        ? [[event.dice?.length ?? 0, `for the PU that ${nameOf(event.figure)} loses`]]
        : [];
    }),
};
