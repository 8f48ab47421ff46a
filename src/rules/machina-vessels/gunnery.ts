// From two vessels to an attack's numbers. The dice are those of the game on foot (vessels/as-on-foot).
import type { Point } from '../board/square.ts';
import { BEST_DODGE, testOf, type Attack } from '../machina-obscura/core/attack.ts';
import { marksmanshipOf } from '../machina-obscura/core/marksmanship.ts';
import { type Modifier, totalOf } from '../match/rule.ts';
import { LENGTH } from '../open-field/chart.ts';
import { directionOf, encloses, gapToLine, nearsEdge, span, touches } from '../open-field/geometry.ts';
import type { Arc } from './content.ts';
import type { Field, Mount, Pose, Speed, Vessel } from './field.ts';
import type { RuleId } from './rulebook.ts';
import { SPEED_NAMES } from './speed.ts';

const ARC_NAMES: Readonly<Record<Arc, string>> = {
  bow: 'bow',
  stern: 'stern',
  port: 'port',
  starboard: 'starboard',
  all: 'all-round',
};
const FAR_PENALTY = -3;
const HIGH_PENALTY = -3;
const FOG_COVER = 3;

/** vessels/evasion */
const EVASION: Readonly<Record<Speed, number>> = {
  'full-aback': -2,
  'half-aback': -2,
  'full-stop': -4,
  'quarter-ahead': -2,
  'half-ahead': 0,
  'three-quarters-ahead': 0,
  'full-ahead': 1,
};

function part(value: number, name: string, reason: string, rule: RuleId): Modifier {
  return { value, name, reason, rule };
}

/** vessels/arcs: each covers 90°, from centre to centre. A point on the line between two arcs is in both. */
export function inArc({ at, heading }: Pose, arc: Arc, point: Point): boolean {
  const { x, y } = directionOf(heading);
  const forward = (point.x - at.x) * x + (point.y - at.y) * y;
  const starboard = (point.y - at.y) * x - (point.x - at.x) * y;
  const [along, across] = {
    bow: [forward, starboard],
    stern: [-forward, starboard],
    port: [-starboard, forward],
    starboard: [starboard, forward],
    all: [1, 0],
  }[arc];
  return along! + 1e-3 >= Math.abs(across!);
}

export function lengthsBetween(a: Pose, b: Pose): number {
  return span(a.at, b.at) / LENGTH;
}

function isAloft({ level }: Vessel): boolean {
  return level === 'low' || level === 'high';
}

/** vessels/altitude and vessels/diving */
function levelRefusal(attacker: Vessel, { weapon }: Mount, target: Vessel): string | null {
  if (attacker.level === 'under' && weapon.kind !== 'torpedo') return 'Under water, only torpedoes fire.';
  if (weapon.kind === 'bomb' && attacker.level !== 'low') return 'It must be low to bomb.';
  const airToAir = isAloft(attacker) && isAloft(target) && weapon.hits.includes('low');
  if (airToAir || weapon.hits.includes(target.level)) return null;
  return `${weapon.name} cannot hit ${{ under: 'under water', surface: 'the surface', low: 'an airship', high: 'that high' }[target.level]}.`;
}

/** vessels/terrain: nothing hides an airship or hides from one, and a mortar fires over everything. */
export function lineRefusal({ chart }: Field, attacker: Vessel, { weapon }: Mount, target: Vessel): string | null {
  if (isAloft(attacker) || isAloft(target) || weapon.kind === 'mortar') return null;
  const obstacle = chart.obstacles.find(({ outline }) => touches(outline, attacker.at, target.at));
  if (obstacle) return `${obstacle.kind === 'island' ? 'An' : 'A'} ${obstacle.kind} is in the way.`;
  if (weapon.kind !== 'torpedo') return null;
  const ashore = target.design.kind === 'tracked' || target.design.kind === 'wheeled';
  const crossesLand =
    chart.ground === 'water'
      ? chart.patches.some((outline) => touches(outline, attacker.at, target.at))
      : !chart.patches.some((water) => encloses(water, attacker.at) && !nearsEdge(water, attacker.at, target.at, 0));
  return ashore || crossesLand ? 'A torpedo cannot cross land.' : null;
}

/** Why the mount cannot be brought to bear, whether or not it is ready. `overflown` is what the attacker passed over. */
export function bearingRefusal(
  field: Field,
  attacker: Vessel,
  mount: Mount,
  target: Vessel,
  overflown: readonly string[] = [],
): string | null {
  const { weapon, arc } = mount;
  const fault = levelRefusal(attacker, mount, target);
  if (fault) return fault;
  if (weapon.kind === 'bomb')
    return overflown.includes(target.id) ? null : `It did not pass over ${target.name} this turn.`;
  const range = lengthsBetween(attacker, target);
  if (range > weapon.reach)
    return `${target.name} is ${(Math.ceil(range * 10) / 10).toFixed(1)} away; the reach is ${weapon.reach}.`;
  return inArc(attacker, arc, target.at)
    ? lineRefusal(field, attacker, mount, target)
    : `${target.name} is not in the ${ARC_NAMES[arc]} arc.`;
}

export function mountRefusal({ damaged, loaded }: Mount): string | null {
  if (damaged) return 'Damaged: repair it first.';
  return loaded === 0 ? 'Empty: reload first.' : null;
}

export function fallsFromAbove({ weapon }: Mount): boolean {
  return weapon.kind === 'bomb' || weapon.kind === 'depth-charge';
}

/** vessels/arcs: a shot from the target's bow or stern arc. What falls on it from above does not rake. */
export function rakes(attacker: Vessel, mount: Mount, target: Vessel): boolean {
  return !fallsFromAbove(mount) && (inArc(target, 'bow', attacker.at) || inArc(target, 'stern', attacker.at));
}

export function attackOf(
  field: Field,
  attacker: Vessel,
  mount: Mount,
  target: Vessel,
  boosts: readonly string[] = [],
): Attack {
  const { design } = attacker;
  const { weapon } = mount;
  const { share, criticalChances, bonus } = marksmanshipOf(design.marksmanship, field.options.marksmanshipAsPrinted);
  const card = (id: string): Modifier[] =>
    boosts.includes(id)
      ? [part(field.cards.kinds[id]!.amount, field.cards.kinds[id]!.name, 'A card', 'machina/placing')]
      : [];
  const far = weapon.kind !== 'bomb' && lengthsBetween(attacker, target) > weapon.reach / 2;
  const obscured = [...field.chart.fog, ...field.smoke].some(
    ({ at, radius }) => gapToLine(at, attacker.at, target.at) <= radius,
  );
  // vessels/diving: a submarine that dived at speed is at most at Half ahead.
  const speed = target.level === 'under' && target.speed === 'full-ahead' ? 'half-ahead' : target.speed;
  const dodge = [
    part(target.design.reflex, 'Reflex', 'On 3W6', 'machina/dodge'),
    part(EVASION[speed], SPEED_NAMES[speed], 'Its speed', 'vessels/evasion'),
    ...card('evasive-action'),
  ];
  return {
    attacker: attacker.id,
    target: target.id,
    weapon: mount.id,
    ranged: true,
    roll: testOf('attack', [
      part(design.ranged, 'Ranged attack', design.name, 'machina/ranged-combat'),
      part(design.talent, 'Talent', weapon.name, 'machina/ranged-combat'),
      part(bonus, 'Marksmanship', `${design.marksmanship}%`, 'machina/marksmanship'),
      part(far ? FAR_PENALTY : 0, 'Range', `Beyond half of ${weapon.reach}`, 'vessels/arcs'),
      part(obscured ? -FOG_COVER : 0, 'Cover', 'Fog or smoke', 'vessels/terrain'),
      part(
        attacker.level === 'high' && !isAloft(target) ? HIGH_PENALTY : 0,
        'Height',
        'Flying high',
        'vessels/altitude',
      ),
      ...card('steady-aim'),
    ]),
    defence: testOf('dodge', [
      ...dodge,
      part(Math.min(0, BEST_DODGE - totalOf(dodge)), 'Limit', `At most ${BEST_DODGE}`, 'machina/dodge'),
    ]),
    criticalChances,
    criticalNumbers: design.criticalNumbers,
    damage: boosts.includes('double-shot')
      ? `${weapon.damage}+${field.cards.kinds['double-shot']!.dice}`
      : weapon.damage,
    share,
    armour: rakes(attacker, mount, target) ? Math.floor(target.design.armour / 2) : target.design.armour,
    luck: null,
  };
}
