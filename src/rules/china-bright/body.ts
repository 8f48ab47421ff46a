// The ten wound boxes, and what they do to a character. Everything here is a plain function of its body.
import type { Armour, Profile } from './content.ts';
import { HEIGHTS, type Land } from './land.ts';

export const TIERS = ['soft', 'serious', 'severe', 'critical'] as const;
export const PARTS = ['head', 'neck', 'chest', 'gut', 'arm', 'hand', 'leg', 'foot'] as const;

export type Tier = (typeof TIERS)[number];
export type Part = (typeof PARTS)[number];
export type Faculty = 'awareness' | 'defence' | 'attacks' | 'movement';

/** china/drama-trauma: what an injury to each part hampers. china/called-shot: the dice that it costs to aim there. */
export const PART_RULES: Readonly<Record<Part, { hampers: Faculty; dice: number }>> = {
  head: { hampers: 'awareness', dice: 4 },
  neck: { hampers: 'awareness', dice: 4 },
  chest: { hampers: 'defence', dice: 2 },
  gut: { hampers: 'defence', dice: 2 },
  arm: { hampers: 'attacks', dice: 3 },
  hand: { hampers: 'attacks', dice: 3 },
  leg: { hampers: 'movement', dice: 3 },
  foot: { hampers: 'movement', dice: 4 },
};

export interface Box {
  /** 0 if it holds no wound. */
  readonly width: number;
  readonly crossed: boolean;
  /** Named by a Called Shot. */
  readonly part: Part | null;
}

export const EMPTY: Box = { width: 0, crossed: false, part: null };

export interface Trauma {
  readonly part: Part | 'armour';
  /** The wound that it was. */
  readonly wound: Land;
}

export interface Body {
  readonly profile: Profile;
  /** Box 1 first. */
  boxes: readonly Box[];
  /** It lies on top of whatever is in the box of its Height. `since` is the round in which it was lit. */
  burn: (Land & { readonly since: number }) | null;
  dying: boolean;
  traumas: readonly Trauma[];
  armour: Armour;
}

export function tierOf(box: number): Tier {
  return box <= 4 ? 'soft' : box <= 7 ? 'serious' : box <= 9 ? 'severe' : 'critical';
}

const BOXES = new Map(TIERS.map((tier) => [tier, HEIGHTS.filter((box) => tierOf(box) === tier)]));

export function boxesOf(tier: Tier): readonly number[] {
  return BOXES.get(tier)!;
}

export function widthIn({ boxes, burn }: Body, box: number): number {
  return boxes[box - 1]!.width + (burn?.height === box ? burn.width : 0);
}

export function isEmpty(body: Body, box: number): boolean {
  return widthIn(body, box) === 0 && !body.boxes[box - 1]!.crossed;
}

/** Lowest first, and without any burn that is still alight. */
export function woundsOf({ boxes }: Body): Land[] {
  return boxes.map(({ width }, i) => ({ width, height: i + 1 })).filter(({ width }) => width > 0);
}

export function withBox({ boxes }: Body, box: number, change: Partial<Box>): Box[] {
  return boxes.with(box - 1, { ...boxes[box - 1]!, ...change });
}

function isFull(body: Body, tier: Tier): boolean {
  return boxesOf(tier).every((box) => widthIn(body, box) > 0);
}

/** china/down */
export function isDown(body: Body): boolean {
  return isFull(body, 'soft') || isFull(body, 'serious');
}

/** china/dying: whether a wound just taken starts it. */
export function isMortallyHurt(body: Body): boolean {
  return isFull(body, 'severe') || isFull(body, 'critical');
}

/** china/extras */
export function hasDropped(body: Body): boolean {
  return body.profile.extra && HEIGHTS.some((box) => tierOf(box) !== 'soft' && widthIn(body, box) > 0);
}

function widestWound(body: Body): number {
  return HEIGHTS.reduce((widest, box) => Math.max(widest, widthIn(body, box)), 0);
}

export function injuriesOf({ traumas }: Body): (Trauma & { part: Part })[] {
  return traumas.filter((trauma): trauma is Trauma & { part: Part } => trauma.part !== 'armour');
}

/** china/drama-trauma: every injury counts at the Width of the widest damage, be that a wound or an injury. */
export function hamperOn(body: Body, faculty: Faculty): number {
  if (body.traumas.length === 0) return 0;
  const injuries = injuriesOf(body);
  if (!injuries.some(({ part }) => PART_RULES[part].hampers === faculty)) return 0;
  return Math.max(widestWound(body), ...injuries.map(({ wound }) => wound.width));
}

/** An injury takes from its Height, which is how far it can flex a wound. */
export function defenceOf(body: Body): Land {
  const { width, height } = body.profile.defence;
  return { width, height: Math.max(0, height - hamperOn(body, 'defence')) };
}

/** china/penalty */
export function woundPenalty(body: Body): number {
  const widest = widestWound(body);
  return widest > body.profile.defence.width ? widest : 0;
}
