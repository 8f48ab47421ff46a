import type { JSX } from 'preact';
import { aimOf, apOf, burdenOf, loadOf, movOf } from '../../../rules/crimson-blues/attributes.ts';
import { ATTRIBUTES, type Weapon } from '../../../rules/crimson-blues/content.ts';
import type { CrimsonView } from '../../../rules/crimson-blues/field.ts';
import type { Figure } from '../../../rules/crimson-blues/figure.ts';
import { BANDS } from '../../../rules/crimson-blues/range-bands.ts';
import { capitalised, counted, signed } from '../../format.ts';
import { Scores, SheetFrame, Table } from '../../hud/sheet-parts.tsx';
import { lookOf, signsOf } from '../tokens.ts';
import { ammunitionOf, Vitals } from './figure-card.tsx';

const ABILITY_NAMES = {
  overwatch: 'Overwatch',
  rally: 'Rally',
  smoke: 'Smoke',
  pounce: 'Pounce',
  'first-aid': 'First Aid',
  dread: 'Dread',
};
const BURDENS = { free: 'carried freely', laden: '1 MOV less', overloaded: 'half MOV, and attacks are Hard' };

function rangeOf({ kind, effective, longest, standFast }: Weapon): string {
  if (kind === 'melee') return standFast ? '2' : '1';
  const furthest = BANDS[longest].reach;
  return `${BANDS[effective].reach} / ${furthest === Infinity ? 'any' : furthest}`;
}

function notesOn(weapon: Weapon, worn: boolean): string {
  return [
    weapon.light && 'light',
    weapon.cumbersome && 'no Reaction Fire',
    weapon.pellets && 'pellets',
    weapon.suppression !== null && `can suppress${weapon.suppression ? ` at ${signed(weapon.suppression)}` : ''}`,
    weapon.burst && (weapon.burst === 'fire' ? 'Burning' : `${weapon.burst} frag`),
    weapon.id === 'unarmed' && 'damage is STR',
    weapon.standFast && 'Stand Fast',
    weapon.bleeds && 'Bleeding',
    worn && 'worn: jams on 1 to 3',
  ]
    .filter(Boolean)
    .join(', ');
}

function abilitiesOf({ creature, smokeGrenades, dressings }: Figure): string {
  const left: Record<string, string> = {
    smoke: ` (${smokeGrenades} left)`,
    'first-aid': ` (${counted(dressings, 'dressing')})`,
  };
  return creature.abilities.map((ability) => ABILITY_NAMES[ability] + (left[ability] ?? '')).join(', ') || 'none';
}

/** All that is known of one figure. */
export function Sheet({
  view,
  figure,
  onClose,
}: {
  view: CrimsonView;
  figure: Figure;
  onClose: () => void;
}): JSX.Element {
  const { creature, unit } = figure;
  const scores = [
    ...ATTRIBUTES.map((attribute) => [attribute.toUpperCase(), creature.attributes[attribute]] as const),
    ['Aim', aimOf(creature)],
    ['ARM', creature.armour],
    ['MOV', movOf(figure)],
    ['AP', apOf(figure)],
    ['THRT', creature.threat],
  ] as const;
  return (
    <SheetFrame
      look={lookOf(view, figure)}
      caption={unit ? `${creature.name} · ${unit.name} (${capitalised(unit.kind)})` : creature.name}
      gauges={<Vitals figure={figure} stamina />}
      signs={signsOf(view, figure)}
      onClose={onClose}
    >
      <Scores scores={scores} />
      <Table
        titles={['Weapon', 'Effective / longest', 'Shots', 'DMG', 'PEN', 'Ammunition', 'Notes']}
        rows={figure.arms.map((arm) => [
          arm.weapon.name,
          rangeOf(arm.weapon),
          arm.weapon.shots,
          arm.weapon.damage,
          arm.weapon.penetration,
          ammunitionOf(arm),
          notesOn(arm.weapon, arm.worn),
        ])}
      />
      <p>
        <b>Skills:</b>{' '}
        {Object.entries(creature.skills)
          .map(([skill, level]) => `${skill} ${level}`)
          .join(', ')}
        . <b>Abilities:</b> {abilitiesOf(figure)}. <b>Load:</b> {loadOf(figure)}, {BURDENS[burdenOf(figure)]}.
      </p>
    </SheetFrame>
  );
}
