import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FigureLook } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import { classes } from '../format.ts';
import { Portrait } from '../parts/painting.tsx';
import type { GridControls } from './grid-controls.ts';

/** With more figures than this, the names go under the portraits. */
const ROOM_FOR_NAMES = 8;

export interface Place {
  readonly id: string;
  readonly at: Square;
  readonly look: FigureLook;
  /** For its tooltip, after the name. */
  readonly description: string;
  readonly done: boolean;
  readonly fallen: boolean;
  /** Its bars, or a word. */
  readonly health: ComponentChildren;
}

interface Props {
  readonly controls: GridControls;
  readonly label: string;
  readonly phase: string | null;
  readonly places: readonly Place[];
  /** What a click does, in place of pointing at the figure and then inspecting it. */
  readonly onChoose?: (id: string) => void;
}

/** Who acts when. */
export function OrderStrip({ controls, label, phase, places, onChoose }: Props): JSX.Element {
  const acting = controls.actor.value?.id;
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    strip.current?.querySelector('.now')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [acting]);
  const choose = ({ id, at }: Place): void => {
    controls.desk.reveal(at);
    if (onChoose) onChoose(id);
    else if (controls.pinned.value === at) controls.inspect(id);
    else controls.pin(at);
  };
  return (
    <ol
      ref={strip}
      class={classes('initiative', places.length + Number(phase !== null) > ROOM_FOR_NAMES && 'crowded')}
      aria-label={label}
    >
      {phase && <li class="phase">{phase}</li>}
      {places.map((place) => {
        const { id, at, look, description, done, fallen, health } = place;
        return (
          <li key={id} class={classes(`seat-${look.seat}`, id === acting && 'now', done && 'done', fallen && 'fallen')}>
            <button
              class="bare"
              title={`${look.name}, ${description}`}
              aria-label={`${look.name}, ${description}`}
              onClick={() => choose(place)}
              onPointerEnter={() => controls.hover(at)}
              onPointerLeave={() => controls.hover(null)}
            >
              <Portrait look={look} />
              <span class="stack">
                <span class="who">{look.name}</span>
                {health}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
