import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { fullChp, fullHp } from '../../../rules/crimson-blues/attributes.ts';
import { type CrimsonView, figureById, standingAllies } from '../../../rules/crimson-blues/field.ts';
import { type Figure, isStanding } from '../../../rules/crimson-blues/figure.ts';
import { classes } from '../../format.ts';
import { Bar } from '../../parts/gauges.tsx';
import { Portrait } from '../../parts/painting.tsx';
import type { Controls } from '../controls.ts';
import { lookOf, seatOf } from '../tokens.ts';
import { CONDITION_NAMES } from './force.tsx';

/** With more figures than this, the names go under the portraits. */
const ROOM_FOR_NAMES = 8;

function lineUp(view: CrimsonView): Figure[] {
  if (!view.engagement) return standingAllies(view, view.side);
  const figures = view.engagement.order.flatMap((id) => figureById(view, id) ?? []);
  return figures.filter(({ condition, engaged }) => engaged && condition !== 'dead' && condition !== 'gone');
}

function stateOf(view: CrimsonView, figure: Figure, acting: boolean): string {
  if (figure.condition !== 'standing') return CONDITION_NAMES[figure.condition];
  if (!view.engagement) return acting ? 'leading' : 'Roving';
  if (acting) return 'acting';
  return figure.active ? 'still to act' : 'has acted';
}

export function Initiative({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const actor = controls.actor.value;
  const figures = lineUp(view);
  const strip = useRef<HTMLOListElement>(null);
  useEffect(
    () => strip.current?.querySelector('.now')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [actor?.id],
  );
  const choose = (figure: Figure): void => {
    controls.desk.reveal(figure.at);
    if (!view.engagement) controls.lead(figure.id);
    else if (controls.pinned.value === figure.at) controls.inspect(figure.id);
    else controls.pin(figure.at);
  };
  return (
    <ol
      ref={strip}
      class={classes('initiative', figures.length > ROOM_FOR_NAMES && 'crowded')}
      aria-label={view.engagement ? 'Initiative order' : 'The party'}
    >
      {!view.engagement && <li class="phase">Roving</li>}
      {view.engagement?.surprise && <li class="phase">Free turn</li>}
      {figures.map((figure) => {
        const acting = figure.id === actor?.id;
        const label = `${figure.name}, ${figure.creature.name}, DET ${figure.creature.attributes.det}: ${stateOf(view, figure, acting)}`;
        return (
          <li
            key={figure.id}
            class={classes(
              `seat-${seatOf(view, figure.side)}`,
              acting && 'now',
              view.engagement && !figure.active && 'done',
              !isStanding(figure) && 'fallen',
            )}
          >
            <button
              class="bare"
              title={label}
              aria-label={label}
              onClick={() => choose(figure)}
              onPointerEnter={() => controls.hover(figure.at)}
              onPointerLeave={() => controls.hover(null)}
            >
              <Portrait look={lookOf(view, figure)} />
              <span class="stack">
                <span class="who">{figure.name}</span>
                {figure.condition === 'standing' ? (
                  <>
                    <Bar kind="hp" left={figure.hp} total={fullHp(figure.creature)} />
                    <Bar kind="chp" left={figure.chp} total={fullChp(figure.creature)} />
                  </>
                ) : (
                  <small class="bad">
                    {figure.condition === 'downed'
                      ? `Dies in ${figure.turnsToLive}`
                      : CONDITION_NAMES[figure.condition]}
                  </small>
                )}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
