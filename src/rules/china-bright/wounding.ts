// What becomes of a land that is aimed at someone: the Dice Catch, the armour, and the choice of box.
import {
  type Body,
  boxesOf,
  defenceOf,
  hasDropped,
  isDown,
  isEmpty,
  isMortallyHurt,
  type Tier,
  tierOf,
  TIERS,
  widthIn,
  withBox,
  woundPenalty,
} from './body.ts';
import type { Armour } from './content.ts';
import type { Hit } from './field.ts';
import { fitsWithin, flexesOf, HEIGHTS, type Land, TOP } from './land.ts';

/** For a Called Shot, Critical counts as Severe. Otherwise a Master Die or a second Target Die would fell anyone at once. */
function calledTier(height: number): Tier {
  return tierOf(Math.min(height, TOP - 1));
}

/** What the defender can make of a land. china/called-shot: a called wound cannot leave its tier. */
function reachable(defender: Body, land: Land, called: boolean): Land[] {
  const flexes = flexesOf(land, defenceOf(defender).height);
  return called ? flexes.filter(({ height }) => calledTier(height) === calledTier(land.height)) : flexes;
}

/** The least flexing that fits the land within the limit, if any does. */
function flexedInto(limit: Land, defender: Body, land: Land, called: boolean): Land | null {
  const fitting = reachable(defender, land, called).filter((flexed) => fitsWithin(flexed, limit));
  return fitting.toSorted((a, b) => Math.abs(a.height - land.height) - Math.abs(b.height - land.height))[0] ?? null;
}

/** china/dice-catch: the land as a guard dodges it, or null if it cannot. */
export function dodgedAs(guard: Body, land: Land, called: boolean): Land | null {
  return flexedInto(defenceOf(guard), guard, land, called);
}

/** china/armour: the land as the armour stops it, or null if all of it gets through. */
export function stoppedAs(wearer: Body, land: Land, called: boolean): Land | null {
  const { protection, cover } = wearer.armour;
  // Clothing could otherwise stop nothing, since a land is at least 2 wide and flexing it narrower makes it higher.
  const isClothing = protection === 1 && cover === 1;
  if (isClothing && land.width === 2 && land.height === 1) return land;
  return flexedInto({ width: protection, height: cover }, wearer, land, called);
}

/** china/attack-armour */
export function exceeds(land: Land, { protection, cover }: Armour): boolean {
  return !fitsWithin(land, { width: protection, height: cover });
}

/** china/ablation: less one Ablation, and so much Protection and Cover. At no Ablation it is ruined. */
export function ablated({ name, protection, cover, ablation }: Armour, others: number): Armour {
  if (ablation <= 1) return { name, protection: 0, cover: 0, ablation: 0 };
  return {
    name,
    protection: Math.max(0, protection - others),
    cover: Math.max(0, cover - others),
    ablation: ablation - 1,
  };
}

/** china/take-wound: the wounds that the hit can be written as, lowest first. With none, no box is left. */
export function woundChoices(defender: Body, { land, source, part }: Pick<Hit, 'land' | 'source' | 'part'>): Land[] {
  const inReach = reachable(defender, land, part !== null).filter(
    // china/falling: these flex only upward.
    ({ height }) => isEmpty(defender, height) && (source !== 'fall' || height >= land.height),
  );
  if (inReach.length > 0) return inReach;
  const empty = HEIGHTS.filter((box) => isEmpty(defender, box));
  const height = empty.find((box) => box > land.height) ?? empty.at(-1);
  return height === undefined ? [] : [{ width: land.width, height }];
}

export type Plight = 'dead' | 'dropped' | 'dying' | 'down' | null;

export function wounded(body: Body, { width, height }: Land): Body {
  const { profile, burn, dying, traumas, armour } = body;
  return { profile, boxes: withBox(body, height, { width }), burn, dying, traumas, armour };
}

/** The worst that a body is in, just after a wound. */
export function plightOf(body: Body): Plight {
  if (hasDropped(body)) return 'dropped';
  return body.dying || isMortallyHurt(body) ? 'dying' : isDown(body) ? 'down' : null;
}

const PLIGHT_COST = { dead: 2000, dropped: 1000, dying: 1000, down: 500 } as const;
const COST_OF_A_DIE = 12;
/** For the first, second… box of each tier: the nearer a tier is to full, the more its next box costs. */
const BOX_COSTS = { soft: [2, 6, 22, 0], serious: [8, 28, 0], severe: [45, 0], critical: [0] } as const;

/** How badly off a body is. It only ranks wounds, so that the best can be offered first. */
export function hurtOf(body: Body): number {
  let boxes = 0;
  for (const tier of TIERS) {
    let filled = 0;
    for (const box of boxesOf(tier)) if (widthIn(body, box) > 0) boxes += BOX_COSTS[tier][filled++]!;
  }
  const widths = HEIGHTS.reduce((sum, box) => sum + widthIn(body, box), 0);
  const plight = plightOf(body);
  return (plight ? PLIGHT_COST[plight] : 0) + COST_OF_A_DIE * woundPenalty(body) + boxes + widths / 2;
}

/** Null if no box is left. */
export function bestWound(defender: Body, hit: Pick<Hit, 'land' | 'source' | 'part'>): Land | null {
  const ranked = woundChoices(defender, hit).map((wound) => ({ wound, hurt: hurtOf(wounded(defender, wound)) }));
  return ranked.toSorted((a, b) => a.hurt - b.hurt)[0]?.wound ?? null;
}
