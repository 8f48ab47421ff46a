import { InputError } from '../../rules/input-error.ts';
import { type Design, DESIGNS, type Weapon, WEAPONS } from '../../rules/machina-vessels/content.ts';
import type { Vessel } from '../../rules/machina-vessels/field.ts';
import { attackOf, bearingRefusal } from '../../rules/machina-vessels/gunnery.ts';
import { SPEED_NAMES } from '../../rules/machina-vessels/speed.ts';
import { machinaVessels } from '../../rules/machina-vessels/system.ts';
import { LENGTH } from '../../rules/open-field/chart.ts';
import { directionOf } from '../../rules/open-field/geometry.ts';
import { benchOf, roster } from '../bench.ts';
import { duel, OPEN_SEA } from '../firing-range.ts';
import { choice, dice, flag, grouped, tenths, type Values, whole } from '../inputs.ts';
import { ATTACKER, chainReading } from '../machina-obscura/chain.ts';

const sea = duel(machinaVessels, OPEN_SEA, { vessel: 'cutter', heading: 0 });
/** In steps of 15°. */
const BROADSIDE = 6;
const isFired = ({ kind }: Values): boolean => kind !== 'bomb';

export function gunnerValues({ ranged, talent, marksmanship }: Design): {
  attack: number;
  talent: number;
  marksmanship: number;
} {
  return { attack: ranged, talent, marksmanship };
}

export function weaponValues({ kind, damage, reach }: Weapon): Pick<Weapon, 'kind' | 'damage' | 'reach'> {
  return { kind, damage, reach };
}

export const gunfire = benchOf({
  name: 'Gunfire',
  inputs: {
    ...grouped('Situation', {
      range: tenths('Range in lengths', 5, 20, { when: isFired }),
      speed: choice('Target’s speed', 'half-ahead', SPEED_NAMES),
      fog: flag('Through fog or smoke'),
      raking: flag('From the target’s bow or stern'),
      high: flag('From high up, at the surface', { rare: true }),
      'steady-aim': flag('Steady Aim', { rare: true }),
      'double-shot': flag('Double Shot', { rare: true }),
      evasive: flag('Evasive Action', { rare: true }),
    }),
    ...grouped('Attacker', ATTACKER),
    ...grouped('Weapon', {
      damage: dice('Damage', '3W12'),
      reach: whole('Reach', 12, [0, 20], { when: isFired }),
      kind: choice(
        'Kind',
        'cannon',
        {
          cannon: 'Cannon',
          mortar: 'Mortar',
          flak: 'Flak',
          torpedo: 'Torpedo',
          bomb: 'Bomb',
          'depth-charge': 'Depth charge',
        },
        { rare: true },
      ),
    }),
    ...grouped('Target', {
      reflex: whole('Reflex', 9, [0, 20, 30]),
      armour: whole('Armour', 3, [0, 20, 30]),
      hull: whole('Hull', 95, [1, 200, 500]),
    }),
  },
  rosters: [
    roster('Attacker', 'Attacker', DESIGNS.values(), gunnerValues),
    roster('Weapon', 'Weapon', WEAPONS.values(), weaponValues),
    roster('Target', 'Target', DESIGNS.values(), ({ reflex, armour, hull }) => ({ reflex, armour, hull })),
  ],
  axis: 'range',
  read(values) {
    const { range, speed, fog, raking, high, attack, talent, marksmanship, damage, reach, kind, reflex, armour } =
      values;
    const [first, second] = sea().figures as [Vessel, Vessel];
    const ahead = directionOf(0);
    // Two vessels on one spot would have no bearing on each other.
    const apart = Math.max(1, Math.round(range * LENGTH));
    const at = { x: first.at.x + ahead.x * apart, y: first.at.y + ahead.y * apart };
    const design = { ...first.design, name: 'Attacker', ranged: attack, talent, marksmanship };
    const attacker: Vessel = { ...first, design, level: high ? 'high' : 'surface' };
    const target: Vessel = {
      ...second,
      at,
      speed,
      heading: raking ? 0 : BROADSIDE,
      design: { ...second.design, reflex, armour },
    };
    const weapon: Weapon = { ...first.mounts[0]!.weapon, name: 'Weapon', kind, damage, reach, hits: ['surface'] };
    const mount = { ...first.mounts[0]!, arc: 'all', weapon } as const;
    const options = { ...sea().options, marksmanshipAsPrinted: values['as-printed'] };
    const field = { ...sea(), options, smoke: fog ? [{ at, radius: LENGTH, maker: target.id }] : [] };
    const refusal = isFired(values) && bearingRefusal(field, attacker, mount, target);
    if (refusal) throw new InputError(refusal);
    const cards = {
      'steady-aim': values['steady-aim'],
      'double-shot': values['double-shot'],
      'evasive-action': values.evasive,
    };
    const boosts = Object.entries(cards).flatMap(([card, played]) => (played ? card : []));
    return chainReading(attackOf(field, attacker, mount, target, boosts), values.hull, values);
  },
});
