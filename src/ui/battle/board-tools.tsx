import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { classes } from '../format.ts';
import { Icon } from '../parts/icon.tsx';
import { MuteButton } from '../sound/mute-button.tsx';
import { ZOOM_STEP } from './keys.ts';
import { nextPace, pace } from './pace.ts';
import type { Theatre } from './theatre.ts';

export function CameraTools({ theatre }: { theatre: Pick<Theatre, 'stage'> }): JSX.Element {
  return (
    <>
      <button aria-label="Zoom out" title="Zoom out (−)" onClick={() => theatre.stage?.zoom(1 / ZOOM_STEP)}>
        <Icon name="minus" />
      </button>
      <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => theatre.stage?.zoom(ZOOM_STEP)}>
        <Icon name="plus" />
      </button>
      <button aria-label="Fit the map" title="Fit the map (F)" onClick={() => theatre.stage?.fit()}>
        <Icon name="fit" />
      </button>
    </>
  );
}

export function PaceButton(): JSX.Element {
  return (
    <button class="pace" title="Animation speed (S)" aria-label={`Speed: ${pace.value.name}`} onClick={nextPace}>
      <Icon name="fast" />
      {pace.value.name}
    </button>
  );
}

/** The switches on the board. On a small screen they fold away, and the side column can be drawn out over it. */
export function BoardTools({ theatre, reading }: { theatre: Theatre; reading: Signal<boolean> }): JSX.Element {
  const unfolded = useSignal(false);
  const { Tools } = theatre.hud;
  return (
    <>
      <div class="folds">
        <button
          aria-label="Board tools"
          aria-expanded={unfolded.value}
          onClick={() => (unfolded.value = !unfolded.value)}
        >
          <Icon name="eye" />
        </button>
        <button
          aria-label="Whole forecast and log"
          aria-expanded={reading.value}
          onClick={() => (reading.value = !reading.value)}
        >
          <Icon name="book" />
        </button>
      </div>
      <div class={classes('tools', unfolded.value && 'unfolded')}>
        <Tools />
        <CameraTools theatre={theatre} />
        <span class="pocket">
          <PaceButton />
          <MuteButton />
        </span>
      </div>
    </>
  );
}
