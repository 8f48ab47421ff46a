import {
  type Body,
  type Faculty,
  hamperOn,
  type Part,
  PART_RULES,
  type Tier,
  tierOf,
} from '../../rules/china-bright/body.ts';
import type { Armour, Skill, Weapon } from '../../rules/china-bright/content.ts';
import { type Action, armOf, type Character } from '../../rules/china-bright/field.ts';
import { type Land, landName } from '../../rules/china-bright/land.ts';
import type { Verdict } from '../../rules/china-bright/verdict.ts';
import type { Plight } from '../../rules/china-bright/wounding.ts';

export const TIER_NAMES: Readonly<Record<Tier, string>> = {
  soft: 'Soft',
  serious: 'Serious',
  severe: 'Severe',
  critical: 'Critical',
};
export const SKILL_NAMES: Readonly<Record<Skill, string>> = { guns: 'Guns', close: 'Close combat', aid: 'Aid' };
export const PLIGHT_NAMES: Readonly<Record<NonNullable<Plight>, string>> = {
  dead: 'Dead',
  dropped: 'Drops',
  dying: 'Dying',
  down: 'Down',
};

/** china/called-shot: the printed areas only name the injury. */
const INJURIES: Readonly<Record<Tier, (part: Part) => string>> = {
  soft: (part) => `torn skin, ${part}`,
  serious: (part) => `fracture, ${part}`,
  severe: (part) =>
    ({ head: 'cracked skull', chest: 'pierced lung', gut: 'torn abdomen' })[part as string] ?? `deep cut, ${part}`,
  critical: (part) => (part === 'chest' ? 'grazed heart' : `shattered ${part}`),
};

export function injuryName(part: Part, box: number): string {
  return INJURIES[tierOf(box)](part);
}

const HAMPERS: Readonly<Record<Faculty, string>> = {
  awareness: 'Awareness',
  defence: 'Defence’s Height',
  attacks: 'dice to attack',
  movement: 'movement',
};

export function injuryEffect(body: Body, part: Part): string {
  const { hampers } = PART_RULES[part];
  return `−1 die on every pool, and −${hamperOn(body, hampers)} ${HAMPERS[hampers]}`;
}

export function armourRating({ protection, cover }: Armour): string {
  return `${protection}x${cover}`;
}

export function armourName(armour: Armour): string {
  return `${armourRating(armour)}=${armour.ablation}`;
}

/** What has become of armour that lost Ablation. */
export function armourWear(armour: Armour): string {
  return armour.ablation === 0
    ? 'is ruined'
    : `wears down to ${armourRating(armour)}, with Ablation ${armour.ablation}`;
}

export function woundName({ width, height }: Land): string {
  return `${width} in box ${height} (${TIER_NAMES[tierOf(height)]})`;
}

export function weaponTrait({ harm, shock, heavy, dice }: Weapon): string {
  if (harm !== 'wound') return shock ? `shock ${landName(shock)}` : 'burns';
  return heavy > 0 ? `+${heavy} Width` : dice > 0 ? `+${dice} die` : '';
}

export function actionName(actor: Character, action: Action): string {
  if (action.do !== 'attack') return { shove: 'Shove', 'first-aid': 'First aid', douse: 'Douse' }[action.do];
  const { call } = action;
  const { name } = armOf(actor, action.weapon)!.weapon;
  return call === 'armour' ? `${name} at armour` : call ? `${name} at ${call.part}, box ${call.box}` : name;
}

/** In a word, for the ladder and the tray. */
export const VERDICT_NAMES: Readonly<Record<Verdict['is'], string>> = {
  faltered: 'fails: Down',
  'too-low': 'too low',
  dodged: 'dodged',
  stopped: 'stopped by armour',
  works: 'gets through',
};
