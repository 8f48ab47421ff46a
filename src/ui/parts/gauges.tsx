import type { JSX } from 'preact';
import { classes } from '../format.ts';

export interface DieFace {
  readonly face: number | string;
  readonly sides: number;
  /** `lit` is a success for whoever rolled, and `hot` something worse than a failure. */
  readonly tone?: 'lit' | 'hot' | 'plain';
}

export function Die({ face, sides, tone, big }: DieFace & { big?: boolean }): JSX.Element {
  return (
    <span class={classes('die', sides === 20 ? 'd20' : 'small', tone, big && 'big')} title={`d${sides}`}>
      {face}
    </span>
  );
}

interface Amount {
  readonly left: number;
  readonly total: number;
}

/** Diamonds, of which the last `spending` filled ones are about to be used. */
export function Pips({ left, total, spending = 0, label }: Amount & { spending?: number; label: string }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={label}>
      {Array.from({ length: total }, (_, i) => (
        <i key={i} class={classes(i < left && 'on', i < left && i >= left - spending && 'spending')} />
      ))}
    </span>
  );
}

export function Bar({ left, total, kind }: Amount & { kind: string }): JSX.Element {
  return (
    <span class={`bar ${kind}`}>
      <i style={{ width: `${(100 * left) / total}%` }} />
    </span>
  );
}

export function Gauge({
  name,
  hint,
  left,
  total,
  kind,
}: Amount & { name: string; hint: string; kind: string }): JSX.Element {
  return (
    <p class="gauge" title={hint}>
      {name}
      <Bar left={left} total={total} kind={kind} />
      <b>
        {left}/{total}
      </b>
    </p>
  );
}
