import type { JSX } from 'preact';
import { awarenessOf } from '../../../rules/china-bright/awareness.ts';
import { defenceOf, injuriesOf } from '../../../rules/china-bright/body.ts';
import { SKILLS } from '../../../rules/china-bright/content.ts';
import type { Character, ChinaView } from '../../../rules/china-bright/field.ts';
import { landName } from '../../../rules/china-bright/land.ts';
import { movePoints } from '../../../rules/china-bright/reach.ts';
import { counted } from '../../format.ts';
import { ActingCard, PointedCard } from '../../hud/figure-cards.tsx';
import { Scores, SheetFrame, Table } from '../../hud/sheet-parts.tsx';
import { Outline } from '../parts/outline.tsx';
import { WoundTrack } from '../parts/wound-track.tsx';
import { lookOf, signsOf } from '../tokens.ts';
import { armourRating, SKILL_NAMES, weaponTrait } from '../words.ts';

interface Props {
  readonly view: ChinaView;
  readonly character: Character;
}

function armourHint({ armour: { name, protection, cover, ablation } }: Character): string {
  return `${name}: stops a land that can be flexed to no wider than ${protection} and no higher than ${cover}. Ablation ${ablation}.`;
}

function Condition({ character, boxes = true }: { character: Character; boxes?: boolean }): JSX.Element {
  const defence = defenceOf(character);
  const { protection, cover } = character.armour;
  return (
    <div class="condition">
      {boxes && <WoundTrack body={character} />}
      <Outline marked={injuriesOf(character).map(({ part }) => part)} />
      <small class="kit">
        <span
          title={`Flexes a hit by up to ${counted(defence.height, 'step')}. A wound wider than ${defence.width} costs dice.`}
        >
          Defence <b>{landName(defence)}</b>
        </span>
        <span title={armourHint(character)}>
          Armour <b>{protection + cover > 0 ? armourRating(character.armour) : 'none'}</b>
          {character.armour.ablation > 0 && `, Abl. ${character.armour.ablation}`}
        </span>
      </small>
    </div>
  );
}

export function ActorCard({ view, character, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  return (
    <ActingCard look={lookOf(view, character)} signs={signsOf(view, character)} onInspect={onInspect}>
      <Condition character={character} />
    </ActingCard>
  );
}

export function CharacterCard({ view, character, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  return (
    <PointedCard look={lookOf(view, character)} signs={signsOf(view, character)} onInspect={onInspect}>
      <small>
        {character.profile.name}
        {character.profile.extra && ': drops at a wound in box 5 or higher'}
      </small>
      <Condition character={character} />
    </PointedCard>
  );
}

export function Sheet({ view, character, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { profile, arms } = character;
  const scores = [
    ['Awareness', landName(awarenessOf(view, character))],
    ['Defence', landName(defenceOf(character))],
    ['Health', landName(profile.health)],
    ['Beef', profile.beef],
    ['Psyche', profile.psyche],
    ['Move', movePoints(character, false)],
    ...SKILLS.map((skill) => [SKILL_NAMES[skill], profile.pools[skill]] as const),
  ] as const;
  const rows = arms.map(({ weapon, uses }) => [
    weapon.name,
    profile.pools[weapon.skill] + weapon.dice,
    weapon.range,
    [weaponTrait(weapon), uses !== null && `${uses} left`].filter(Boolean).join(', '),
  ]);
  const specials = [
    [profile.targetDice, 'Target', 'set to a face when declaring'],
    [profile.masterDice, 'Master', 'set to any face after the roll'],
    [profile.wrangleDice, 'Wrangle', 'may be rolled again'],
  ] as const;
  return (
    <SheetFrame
      look={lookOf(view, character)}
      caption={profile.name}
      gauges={<Condition character={character} boxes={false} />}
      signs={signsOf(view, character)}
      onClose={onClose}
    >
      <WoundTrack body={character} large />
      <Scores scores={scores} />
      <Table titles={['Weapon', 'Dice', 'Range', 'Notes']} rows={rows} />
      <p>
        {armourHint(character)}{' '}
        {specials.map(
          ([count, kind, use]) => count > 0 && `${counted(count, `${kind} Die`, `${kind} Dice`)}: ${use}. `,
        )}
        {profile.traumaKit && 'Carries a trauma kit.'}
      </p>
    </SheetFrame>
  );
}
