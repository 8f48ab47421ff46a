import type { JSX } from 'preact';
import { carrierOf } from '../../operations/carriers/registry.ts';
import { battleOf } from '../../operations/operation.ts';
import { type Member, patientsOf, type Progress, victoriesOf } from '../../operations/progress.ts';
import { classes } from '../format.ts';
import { Portrait } from '../parts/painting.tsx';
import { partyViewOf } from './systems/registry.ts';

interface Props {
  readonly progress: Progress;
  readonly onHeal: (id: string) => void;
}

/** What the last victory cost it, and what it has had back since. */
function Changes({ progress, member: { soldier } }: { progress: Progress; member: Member }): JSX.Element | null {
  const last = victoriesOf(progress).at(-1);
  if (!last) return null;
  const [before, after] = [last.before, last.after].map(
    (party) => party.find((then) => then.soldier.id === soldier.id)?.soldier,
  );
  if (!before || !after) return <small class="good">Has just joined</small>;
  const view = partyViewOf(progress.operation);
  const [cost, since] = [view.changes(before, after), view.changes(after, soldier)];
  return (
    <>
      {cost.length > 0 && <small class="bad">Battle: {cost.join(', ')}</small>}
      {since.length > 0 && <small class="good">Since: {since.join(', ')}</small>}
    </>
  );
}

function MemberCard({ progress, member, onHeal }: Props & { member: Member }): JSX.Element {
  const { operation } = progress;
  const { soldier, fell } = member;
  const view = partyViewOf(operation);
  const waits = patientsOf(progress).includes(soldier);
  return (
    <li class={classes('member seat-0', fell && 'fallen')} aria-label={soldier.name}>
      <h3>
        <Portrait look={view.lookOf(soldier)} />
        <span>
          {soldier.name}
          {!fell && !carrierOf(operation).isFit(soldier) && <small class="bad">Too hurt to fight</small>}
        </span>
        {waits && (
          <button aria-label={`Heal ${soldier.name}`} onClick={() => onHeal(soldier.id)}>
            Heal
          </button>
        )}
      </h3>
      {fell ? (
        <p class="epitaph">Fell at {battleOf(operation, fell).name}</p>
      ) : (
        <>
          <view.Condition soldier={soldier} />
          <Changes progress={progress} member={member} />
        </>
      )}
    </li>
  );
}

export function Party(props: Props): JSX.Element {
  return (
    <ul class="party" aria-label="The party" tabIndex={0}>
      {props.progress.party.map((member) => (
        <MemberCard key={member.soldier.id} {...props} member={member} />
      ))}
    </ul>
  );
}
