import type { JSX } from 'preact';
import { fullHp } from '../../../rules/crimson-blues/attributes.ts';
import { type CrimsonView, figureById } from '../../../rules/crimson-blues/field.ts';
import type { Identity } from '../../../rules/crimson-blues/figure.ts';
import { classes } from '../../format.ts';
import { Portrait } from '../../parts/painting.tsx';
import { lookOf } from '../tokens.ts';

export const CONDITION_NAMES = { downed: 'Downed', stable: 'Stable', dead: 'Dead', gone: 'Gone' } as const;

function Member({ view, member }: { view: CrimsonView; member: Identity }): JSX.Element {
  const figure = figureById(view, member.id);
  const fate = figure && figure.condition !== 'standing' ? CONDITION_NAMES[figure.condition] : null;
  const health = figure && view.outcome ? `${figure.hp}/${fullHp(figure.creature)} HP` : null;
  return (
    <li class={classes(fate && 'fallen')}>
      <Portrait look={lookOf(view, member)} />
      {member.name}
      <small>{fate ?? health ?? member.creature.name}</small>
    </li>
  );
}

/** A side's figures, with its Threat (crimson/threat). */
export function Force({ view, side }: { view: CrimsonView; side: string }): JSX.Element {
  const members: Identity[] = [...view.figures, ...view.unseen].filter((member) => member.side === side);
  return (
    <>
      <ul class="force">
        {members.map((member) => (
          <Member key={member.id} view={view} member={member} />
        ))}
      </ul>
      {!view.outcome && (
        <small title="THRT rates creatures, for building even fights">
          Threat {members.reduce((sum, { creature }) => sum + creature.threat, 0)}
        </small>
      )}
    </>
  );
}
