import type { ComponentChildren, JSX } from 'preact';
import { type Body, boxesOf, tierOf, TIERS, widthIn } from '../../../rules/china-bright/body.ts';
import { type Land, landName } from '../../../rules/china-bright/land.ts';
import { classes } from '../../format.ts';
import { TIER_NAMES } from '../words.ts';

const FULL_MEANS = {
  soft: 'All four filled: Down',
  serious: 'All three filled: Down',
  severe: 'Both filled: Dying',
  critical: 'Filled: Dying',
} as const;

function describe(body: Body, box: number): string {
  const width = widthIn(body, box);
  const holds =
    width > 0
      ? `a ${body.burn?.height === box ? 'burn' : 'wound'} of Width ${width}`
      : body.boxes[box - 1]!.crossed
        ? 'crossed off'
        : 'empty';
  return `Box ${box}, ${TIER_NAMES[tierOf(box)]}: ${holds}`;
}

interface Props {
  readonly body: Body;
  readonly large?: boolean;
  /** Takes the place of a box. */
  readonly offer?: (box: number) => ComponentChildren;
}

/** The ten boxes in their four tiers. A filled box shows its wound's Width. */
export function WoundTrack({ body, large = false, offer }: Props): JSX.Element {
  return (
    <div class={classes('wound-track', large && 'large')} role="group" aria-label="Wound boxes">
      {TIERS.map((tier) => (
        <div key={tier} class={tier} style={{ '--boxes': boxesOf(tier).length }}>
          {boxesOf(tier).map((box) => {
            const [width, { crossed }] = [widthIn(body, box), body.boxes[box - 1]!];
            const look = classes(
              'box',
              width > 0 && 'filled',
              crossed && 'crossed',
              body.burn?.height === box && 'alight',
            );
            return (
              offer?.(box) ?? (
                <span key={box} class={look} role="img" title={describe(body, box)} aria-label={describe(body, box)}>
                  <small>{box}</small>
                  {width > 0 ? width : crossed && '✕'}
                </span>
              )
            );
          })}
          <em title={FULL_MEANS[tier]}>{tier === 'critical' && !large ? 'Crit' : TIER_NAMES[tier]}</em>
        </div>
      ))}
    </div>
  );
}

function LandDice({ land }: { land: Land }): JSX.Element {
  return (
    <span class="land-dice">
      {Array.from({ length: land.width }, (_, i) => (
        <span key={`${i} ${land.height}`} class="d10 matched">
          {land.height}
        </span>
      ))}
    </span>
  );
}

/** china/flex: a land, and what it is traded for. */
export function Flexing({ from, to }: { from: Land; to: Land }): JSX.Element {
  const how =
    to.width < from.width
      ? 'narrower but higher'
      : to.width > from.width
        ? 'lower but wider'
        : 'no box in reach is empty';
  return (
    <p class="flexing" role="img" aria-label={`${landName(from)} becomes ${landName(to)}`}>
      <b>{landName(from)}</b>
      {from.height !== to.height && (
        <>
          <span class="arrow">
            →<small>{how}</small>
          </span>
          <b>{landName(to)}</b>
        </>
      )}
      <LandDice land={to} />
    </p>
  );
}
