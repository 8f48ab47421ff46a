import type { ComponentChildren, JSX } from 'preact';
import type { FigureLook } from '../../game/stage.ts';
import { BadgeIcon, Portrait } from '../parts/painting.tsx';
import { type Sign, SignList } from './signs.tsx';

interface Props {
  readonly look: FigureLook;
  readonly signs: readonly Sign[];
  readonly onInspect: () => void;
  /** Its gauges, and a line about it. */
  readonly children: ComponentChildren;
}

/** For the figure that acts, in the bottom bar. `left` is what it has left to spend, beside its name. */
export function ActingCard({
  look,
  signs,
  onInspect,
  left,
  children,
}: Props & { left?: ComponentChildren }): JSX.Element {
  return (
    <div class={`actor seat-${look.seat}`}>
      <button class="bare" title="Inspect (I)" aria-label={`Inspect ${look.name}`} onClick={onInspect}>
        <Portrait look={look} />
        <span class="badges">
          {signs.map(({ badge, name }) => (
            <BadgeIcon key={name} badge={badge} />
          ))}
        </span>
      </button>
      <div>
        <h2>
          <span class="who">{look.name}</span>
          {left}
        </h2>
        {children}
      </div>
    </div>
  );
}

/** For any figure that is pointed at, in the side panel. */
export function PointedCard({ look, signs, onInspect, children }: Props): JSX.Element {
  return (
    <div class={`figure-card seat-${look.seat}`}>
      <Portrait look={look} />
      <div>
        <h2>
          <span class="who">{look.name}</span>
          <button class="link" onClick={onInspect}>
            Inspect<kbd>I</kbd>
          </button>
        </h2>
        {children}
        <SignList signs={signs} />
      </div>
    </div>
  );
}
