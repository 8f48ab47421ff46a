// What one land does for one action, as things stand. Nothing here changes anything.
import { figureById } from '../match/figures.ts';
import { isDown, tierOf, widthIn, withBox, woundsOf } from './body.ts';
import { type Action, armOf, type Call, type Character, type Field } from './field.ts';
import type { Land } from './land.ts';
import { dodgedAs, exceeds, hurtOf, stoppedAs } from './wounding.ts';

export type Verdict =
  /** The actor is Down, and the land is at the Height of a filled box. */
  | { readonly is: 'faltered' }
  /** Below the box of a Called Shot, or below every wound that first aid could treat. */
  | { readonly is: 'too-low' }
  | { readonly is: 'dodged'; readonly as: Land }
  | { readonly is: 'stopped'; readonly damage: Land; readonly as: Land }
  | { readonly is: 'works'; readonly damage: Land };

/** china/called-shot: any land of this Height or less fails. */
export function diceCatchOf(call: Call | null): number {
  return call && call !== 'armour' ? call.box - 1 : 0;
}

/** china/first-aid: the Soft or Serious wound, no higher than this, that it helps most to empty. */
export function treatableWound(patient: Character, height: number): Land | undefined {
  const hurtWithout = (wound: Land): number =>
    hurtOf({ ...patient, boxes: withBox(patient, wound.height, { width: 0 }) });
  return woundsOf(patient)
    .filter((wound) => wound.height <= height && ['soft', 'serious'].includes(tierOf(wound.height)))
    .toSorted((a, b) => hurtWithout(a) - hurtWithout(b))[0];
}

export function stabilises(medic: Character, patient: Character): boolean {
  return medic.profile.traumaKit && patient.dying;
}

export function verdictOn(field: Field, actor: Character, action: Action, land: Land): Verdict {
  const target = figureById(field, action.target)!;
  const works = { is: 'works', damage: land } as const;
  if (isDown(actor) && widthIn(actor, land.height) > 0) return { is: 'faltered' };
  if (action.do === 'douse') return works;
  if (action.do === 'first-aid')
    return stabilises(actor, target) || treatableWound(target, land.height) ? works : { is: 'too-low' };
  const call = action.do === 'attack' ? action.call : null;
  if (land.height <= diceCatchOf(call)) return { is: 'too-low' };
  const called = call !== null && call !== 'armour';
  const dodged = target.declaration?.guard ? dodgedAs(target, land, called) : null;
  if (dodged) return { is: 'dodged', as: dodged };
  if (action.do !== 'attack') return works;
  const { heavy, harm, shock } = armOf(actor, action.weapon)!.weapon;
  const damage = shock ?? { width: land.width + heavy, height: land.height };
  if (harm !== 'wound') return { is: 'works', damage };
  const stopped = call === 'armour' ? !exceeds(damage, target.armour) && damage : stoppedAs(target, damage, called);
  return stopped ? { is: 'stopped', damage, as: stopped } : { is: 'works', damage };
}
