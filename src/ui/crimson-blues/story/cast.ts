// The names that the log and the animations share.
import type { Check } from '../../../rules/crimson-blues/check.ts';
import { bareHands, type Weapon, WEAPONS } from '../../../rules/crimson-blues/content.ts';
import type { CheckPurpose } from '../../../rules/crimson-blues/events.ts';
import { type CrimsonView, figureById } from '../../../rules/crimson-blues/field.ts';
import { armOf, type Identity, type Status } from '../../../rules/crimson-blues/figure.ts';
import type { Name } from '../../battle/log.tsx';
import { seatOf } from '../../hud/seats.ts';

export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  cover: 'In cover',
  fixed: 'Fixed',
  suppressed: 'Suppressed',
  overwatch: 'Overwatch',
  burning: 'Burning',
  bleeding: 'Bleeding',
};

export const CHECK_NAMES: Readonly<Record<CheckPurpose, string>> = {
  suppression: 'Suppress',
  demoralise: 'Willpower',
  dread: 'Willpower',
  fragments: 'Reflex',
  recover: 'Fortitude',
  stabilise: 'Stabilise',
  'spot-mine': 'Cunning',
  notice: 'Notice',
  'slip-past': 'Contest',
  'force-door': 'Contest',
};

export function lowestFaceOf({ lowestFace }: Check): string {
  if (lowestFace > 20) return '–';
  return lowestFace === 20 ? '20' : `${lowestFace}+`;
}

export function needs(check: Check): string {
  return check.lowestFace > 20 ? 'cannot succeed' : `needs ${lowestFaceOf(check)}`;
}

/** Everyone in the battle, seen or not. */
export class Cast {
  readonly view: CrimsonView;

  constructor(view: CrimsonView) {
    this.view = view;
  }

  identity(id: string): Identity {
    return (figureById(this.view, id) ?? this.view.unseen.find((identity) => identity.id === id))!;
  }

  isOwn(id: string): boolean {
    return this.identity(id).side === this.view.side;
  }

  name(id: string): Name {
    const { name, side } = this.identity(id);
    return { name, seat: seatOf(this.view, side) };
  }

  side(id: string): Name {
    const seat = seatOf(this.view, id);
    return { name: this.view.sides[seat]!.name, seat };
  }

  weapon(holder: string | null, id: string): Weapon {
    const figure = holder === null ? undefined : figureById(this.view, holder);
    return (figure && armOf(figure, id)?.weapon) ?? WEAPONS.get(id) ?? bareHands(0);
  }
}
