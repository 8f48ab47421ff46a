import type { JSX } from 'preact';
import { fullHp } from '../../../rules/crimson-blues/attributes.ts';
import { type CrimsonView, figureById } from '../../../rules/crimson-blues/field.ts';
import type { Identity } from '../../../rules/crimson-blues/figure.ts';
import { type Member, Roster } from '../../hud/roster.tsx';
import { lookOf } from '../tokens.ts';

export const CONDITION_NAMES = { downed: 'Downed', stable: 'Stable', dead: 'Dead', gone: 'Gone' } as const;

function memberOf(view: CrimsonView, member: Identity): Member {
  const figure = figureById(view, member.id);
  const fate = figure && figure.condition !== 'standing' ? CONDITION_NAMES[figure.condition] : null;
  const health = figure && view.outcome ? `${figure.hp}/${fullHp(figure.creature)} HP` : null;
  return {
    id: member.id,
    look: lookOf(view, member),
    note: fate ?? health ?? member.creature.name,
    fallen: fate !== null,
  };
}

/** A side's figures, with its Threat (crimson/threat). */
export function Force({ view, side }: { view: CrimsonView; side: string }): JSX.Element {
  const members: Identity[] = [...view.figures, ...view.unseen].filter((member) => member.side === side);
  return (
    <>
      <Roster members={members.map((member) => memberOf(view, member))} />
      {!view.outcome && (
        <small title="THRT rates creatures, for building even fights">
          Threat {members.reduce((sum, { creature }) => sum + creature.threat, 0)}, a measure of strength
        </small>
      )}
    </>
  );
}
