import type { JSX } from 'preact';
import type { Soldier } from '../../../operations/carrier.ts';
import { figureOf } from '../../../operations/carriers/china-bright.ts';
import { woundPenalty, woundsOf } from '../../../rules/china-bright/body.ts';
import type { Character } from '../../../rules/china-bright/field.ts';
import { WoundTrack } from '../../china-bright/parts/wound-track.tsx';
import '../../china-bright/china.css';
import { armourRating } from '../../china-bright/words.ts';
import { signed } from '../../format.ts';
import type { PartyView } from '../party-view.ts';
import { Chooser, Results, woundsIn } from './china-ward.tsx';

function stateOfArmour({ armour }: Character): string {
  return armour.protection + armour.ablation === 0 ? 'none' : `${armourRating(armour)}, Ablation ${armour.ablation}`;
}

function woundChange(was: string, is: string): string {
  if (is === 'none') return 'all wounds healed';
  return was === 'none' ? `wounded ${is}` : `wounds ${was} → ${is}`;
}

function Condition({ soldier }: { soldier: Soldier }): JSX.Element {
  const character = figureOf(soldier);
  const penalty = woundPenalty(character);
  return (
    <>
      <WoundTrack body={character} />
      <ul class="stocks">
        <li>
          <span>Armour</span> <b>{stateOfArmour(character)}</b>
        </li>
        {character.arms
          .filter(({ uses }) => uses !== null)
          .map(({ weapon, uses }) => (
            <li key={weapon.id}>
              <span>{weapon.name}</span> <b>×{uses}</b>
            </li>
          ))}
        {penalty > 0 && <li class="bad">−{penalty} dice on every pool</li>}
        {character.rested && <li>Rested: slow in the first round</li>}
      </ul>
    </>
  );
}

const usesOf = ({ arms }: Character): number => arms.reduce((sum, { uses }) => sum + (uses ?? 0), 0);

export const chinaParty: PartyView = {
  Condition,
  ward: { Chooser, Results },
  lookOf(soldier) {
    const { profile, inHand, name } = figureOf(soldier);
    return { body: profile.id, weapon: inHand, seat: 0, name };
  },
  changes(from, to) {
    const [before, after] = [figureOf(from), figureOf(to)];
    const [was, is] = [woundsIn(woundsOf(before)), woundsIn(woundsOf(after))];
    const wear = after.armour.ablation - before.armour.ablation;
    return [
      was !== is && woundChange(was, is),
      wear !== 0 && (wear > 0 ? 'new armour' : after.armour.ablation === 0 ? 'armour ruined' : 'armour worn'),
      usesOf(before) !== usesOf(after) && `${signed(usesOf(after) - usesOf(before))} ammo`,
    ].filter((change) => change !== false);
  },
};
