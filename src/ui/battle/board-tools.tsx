import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { classes } from '../format.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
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

/** What is drawn out on a small screen: the board's switches, or the side column. There is room for one. */
export type Unfolded = 'tools' | 'side' | null;

/** The switches on the board. On a small screen they fold away. */
export function BoardTools({ theatre, unfolded }: { theatre: Theatre; unfolded: Signal<Unfolded> }): JSX.Element {
  const fold = (part: Unfolded, label: string, icon: IconName): JSX.Element => (
    <button
      aria-label={label}
      title={label}
      aria-expanded={unfolded.value === part}
      onClick={() => (unfolded.value = unfolded.value === part ? null : part)}
    >
      <Icon name={icon} />
    </button>
  );
  const { Tools } = theatre.hud;
  return (
    <>
      <div class="folds">
        {fold('tools', 'Board tools', 'eye')}
        {fold('side', 'Whole forecast and log', 'book')}
      </div>
      <div class={classes('tools', unfolded.value === 'tools' && 'unfolded')}>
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
