import type { JSX } from 'preact';
import { type ChinaView, nextRung, type Rung } from '../../../rules/china-bright/field.ts';
import { HEIGHTS, landName } from '../../../rules/china-bright/land.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { classes } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import { actionName } from '../words.ts';

const FATES = {
  due: 'still to act',
  done: 'has acted',
  lost: 'lost',
  spare: 'a land to spare: one for each action is used',
} as const;

function Chip({ view, rung, now }: { view: ChinaView; rung: Rung; now: boolean }): JSX.Element {
  const owner = figureById(view, rung.figure)!;
  const action = rung.action === null ? undefined : owner.declaration!.actions[rung.action]!;
  const target = figureById(view, action?.target);
  const hint = `${owner.name}, ${landName(rung.land)}${action ? `, ${actionName(owner, action)} on ${target!.name}` : ''}: ${FATES[rung.fate]}`;
  return (
    <span
      class={classes('rung', rung.fate, now && 'now', `seat-${seatOf(view, owner.side)}`)}
      title={hint}
      role="img"
      aria-label={hint}
    >
      <i class="base" />
      <b>{landName(rung.land)}</b>
      <span class="who">{action ? `${owner.name} › ${target!.name}` : `${owner.name}, spare`}</span>
    </span>
  );
}

/** china/resolve: everyone's lands, worked down from Height 10. */
export function Ladder({ view }: { view: ChinaView }): JSX.Element {
  const acting = view.hits.length > 0 ? view.ladder.findLast(({ fate }) => fate === 'done') : nextRung(view);
  const now = view.step === 'act' ? acting : undefined;
  const rows = [
    ...HEIGHTS.toReversed().map((height) => ({
      name: `${height}`,
      rungs: view.ladder.filter(({ land, slow }) => !slow && land.height === height),
    })),
    ...(view.ladder.some(({ slow }) => slow) ? [{ name: 'Guard', rungs: view.ladder.filter(({ slow }) => slow) }] : []),
  ];
  return (
    <section aria-label="Ladder">
      <h2 class="heading">
        Ladder<small>Highest first; guards last</small>
      </h2>
      <ol class="ladder">
        {rows.map(({ name, rungs }) => (
          <li key={name} class={classes(now && rungs.includes(now) && 'now')}>
            <b>{name}</b>
            {rungs.map((rung) => (
              <Chip key={`${rung.figure} ${rung.land.height}`} view={view} rung={rung} now={rung === now} />
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
