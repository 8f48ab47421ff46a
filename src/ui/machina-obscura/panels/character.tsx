import type { JSX } from 'preact';
import { textOf } from '../../../rules/machina-obscura/core/card.ts';
import { marksmanshipOf } from '../../../rules/machina-obscura/core/marksmanship.ts';
import { type Arm, type Character, inHand, type MachinaView } from '../../../rules/machina-obscura/field.ts';
import { counted, signed } from '../../format.ts';
import { ActingCard, PointedCard } from '../../hud/figure-cards.tsx';
import { Scores, SheetFrame, Table } from '../../hud/sheet-parts.tsx';
import { Gauge } from '../../parts/gauges.tsx';
import { lookOf, signsOf } from '../tokens.ts';

interface Props {
  readonly view: MachinaView;
  readonly character: Character;
}

function describeArm({ weapon, loaded }: Arm): string {
  return loaded === null ? weapon.name : `${weapon.name} ${loaded}/${weapon.shots}`;
}

function Vitality({ character }: { character: Character }): JSX.Element {
  return (
    <Gauge name="Vitality" hint="Out at 0" kind="hp" left={character.vitality} total={character.profile.vitality} />
  );
}

/** The acting character, beside the hand. */
export function ActorCard({ view, character, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  const { profile } = character;
  const { ap, movement } = view.turn!;
  const arm = inHand(character);
  return (
    <ActingCard look={lookOf(view, character)} signs={signsOf(view, character)} onInspect={onInspect}>
      <Vitality character={character} />
      <Gauge
        name="Move"
        hint="Movement points, lost once any AP are spent"
        kind="move"
        left={movement}
        total={Math.max(movement, profile.movement)}
      />
      <Gauge name="AP" hint="Action Points" kind="ap" left={ap} total={Math.max(ap, profile.ap)} />
      <small class={arm.loaded === 0 ? 'kit bad' : 'kit'}>
        {describeArm(arm)} · {arm.weapon.ap} AP · reach {arm.weapon.reach}
      </small>
    </ActingCard>
  );
}

/** Any character that is pointed at. */
export function CharacterCard({ view, character, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  return (
    <PointedCard look={lookOf(view, character)} signs={signsOf(view, character)} onInspect={onInspect}>
      <small>
        {character.profile.name} · {describeArm(inHand(character))}
      </small>
      <Vitality character={character} />
    </PointedCard>
  );
}

/** All that is known of one character. */
export function Sheet({ view, character, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { profile, arms, specials } = character;
  const { share, criticalChances, bonus } = marksmanshipOf(profile.marksmanship, view.options.marksmanshipAsPrinted);
  const { physical, fire, aether } = profile.armour;
  const scores = [
    ['Reflex', profile.reflex],
    ['Luck', profile.luck],
    ['Move', profile.movement],
    ['AP', profile.ap],
    ['Close attack', profile.close],
    ['Ranged attack', profile.ranged],
    ['Parry', profile.parry],
    ['Armour', physical],
    ['Against fire', fire],
    ['Against aether', aether],
  ] as const;
  const rows = arms.map(({ weapon, loaded }, i) => [
    `${weapon.name}${i === 0 ? ' (in hand)' : ''}`,
    profile.talents[weapon.kind] ?? 0,
    weapon.ap,
    weapon.reach,
    `${weapon.damage} ${weapon.harm}`,
    loaded === null ? (weapon.parries ? 'parries' : 'cannot parry') : `${loaded}/${weapon.shots} shots`,
  ]);
  return (
    <SheetFrame
      look={lookOf(view, character)}
      caption={profile.name}
      gauges={<Vitality character={character} />}
      signs={signsOf(view, character)}
      onClose={onClose}
    >
      <Scores scores={scores} />
      <Table titles={['Weapon', 'Talent', 'AP', 'Reach', 'Damage', 'Notes']} rows={rows} />
      <p>
        <b>Marksmanship {profile.marksmanship}%:</b> {share}% of the damage rolled, {signed(bonus)} to attacks, and{' '}
        {counted(criticalChances, 'critical chance')} on {profile.criticalNumbers.join(' or ')}.
      </p>
      {specials.map((id, i) => (
        <p key={i}>
          <b>{view.cards.kinds[id]!.name}.</b> {textOf(view.cards.kinds[id]!)}
        </p>
      ))}
    </SheetFrame>
  );
}
