import type { Badge } from '../stage.ts';
import { disc, INK, shape, styled, type Context } from './brush.ts';
import { TONE_COLOURS } from './palette.ts';

interface Icon {
  readonly colour: string;
  /** Filled with the colour. */
  readonly solid?: string;
  /** Stroked in the colour. */
  readonly lines?: string;
  /** Stroked in ink, over the rest. */
  readonly cuts?: string;
}

const { aim, bad, chalk, good, move } = TONE_COLOURS;
const ring = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const EYE = 'M-8.5 0Q0 -10 8.5 0Q0 10 -8.5 0Z';

const ICONS: Readonly<Record<Badge, Icon>> = {
  cover: { colour: chalk, solid: 'M0 -8.5L7 -6V0Q7 6 0 9Q-7 6 -7 0V-6Z' },
  fixed: { colour: move, lines: 'M0 -7.5V7M-3.5 -4H3.5M-7 1.5Q-6 7 0 7Q6 7 7 1.5' },
  suppressed: { colour: '#ffb45a', lines: 'M-5.5 -6.5L0 -2.5L5.5 -6.5M-5.5 -1.5L0 2.5L5.5 -1.5M-5.5 6.5H5.5' },
  overwatch: { colour: aim, solid: EYE, cuts: ring(1.9) },
  burning: {
    colour: '#ff9040',
    solid: 'M1 -9.5Q2 -4 5 -2Q9 6 0 8.5Q-9 6 -5.5 -3L-3 0Q-4 -6 1 -9.5Z',
    cuts: 'M0 6Q-2 4 0.3 2',
  },
  bleeding: { colour: bad, solid: 'M0 -9Q6 -1 6 2.5A6 6 0 0 1 -6 2.5Q-6 -1 0 -9Z' },
  jammed: { colour: '#ffb45a', solid: 'M0 -9L8.5 6H-8.5Z', cuts: 'M0 -3.5V0.5M0 3.6v0.1' },
  empty: { colour: chalk, lines: 'M-3 7V-2Q-3 -6 0 -8Q3 -6 3 -2V7ZM-7 5L7 -4' },
  hidden: { colour: '#b9c6d4', lines: 'M-7.5 -2.5Q0 5.5 7.5 -2.5M0 2V6M-4.5 1L-6.5 4.5M4.5 1L6.5 4.5' },
  unaware: { colour: '#b9c6d4', lines: 'M-4 -3.5Q-4 -7.5 0 -7.5Q4 -7.5 4 -4Q4 -1.5 0 0V2.5M0 6.8v0.1' },
  dying: {
    colour: bad,
    solid: 'M-4 8V4.5Q-7.5 3 -7.5 -1A7.5 7 0 0 1 7.5 -1Q7.5 3 4 4.5V8Z',
    cuts: 'M-3.6 -1h1v1h-1zM2.6 -1h1v1h-1zM0 6V8',
  },
  stable: { colour: good, solid: 'M-2.6 -7.5H2.6V-2.6H7.5V2.6H2.6V7.5H-2.6V2.6H-7.5V-2.6H-2.6Z' },
  primed: { colour: aim, solid: 'M-6.5 -8.5H6.5V8.5H-6.5Z', cuts: 'M1.5 -5L-2.2 0H2.2L-1.5 5' },
  luckless: { colour: '#b9c6d4', lines: 'M-7 6.5H-3.5Q-9 -6.5 -1.8 -7M7 6.5H3.5Q9 -5 3 -6.5M1 -2.5L-0.8 0.5' },
  fleeing: { colour: '#ffb45a', lines: 'M-1 -5.5L-6.5 0L-1 5.5M6 -5.5L0.5 0L6 5.5' },
  stunned: {
    colour: aim,
    lines: 'M0 0.5a1.8 1.8 0 0 1 3.6 0a3.9 3.9 0 0 1 -7.8 0a5.6 5.9 0 0 1 11.2 -0.8M-7.5 3Q-5 8 1 8',
  },
  prone: {
    colour: chalk,
    solid: 'M-8.5 -1a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0M-2 -3L8.5 0V2H-2Z',
    lines: 'M-6.5 5.5H6.5',
  },
  dazzled: {
    colour: aim,
    solid: ring(3.4),
    lines: 'M0 -8.5v2M0 8.5v-2M-8.5 0h2M8.5 0h-2M-6 -6l1.3 1.3M6 6l-1.3 -1.3M6 -6l-1.3 1.3M-6 6l1.3 -1.3',
  },
  slowed: { colour: move, solid: 'M-4.5 -7H4.5L0.8 0L4.5 7H-4.5L-0.8 0Z', lines: 'M-5 -7H5M-5 7H5' },
  disarmed: { colour: '#ffb45a', solid: 'M-8 -5H8.5V-0.5H-0.5L-2 7H-7L-5.5 -0.5H-8Z', cuts: 'M4 -7L1 -3L3.5 -2L1 2' },
  maimed: { colour: bad, solid: 'M-5 -8H2V1L8 3.5V7H-5Z', cuts: 'M-6 -1L-3 -3.5L-0.5 -1L3 -3.5' },
  enraged: {
    colour: bad,
    lines:
      'M-2.5 -7.5Q-2.5 -2.5 -7.5 -2.5M2.5 -7.5Q2.5 -2.5 7.5 -2.5M-2.5 7.5Q-2.5 2.5 -7.5 2.5M2.5 7.5Q2.5 2.5 7.5 2.5',
  },
  cracked: { colour: '#d8b4ff', solid: 'M-4.5 -7.8H4.5L9 0L4.5 7.8H-4.5L-9 0Z', cuts: 'M1.5 -8L-2 -2.5L2.5 1L-1 8' },
  objective: {
    colour: aim,
    solid: 'M0 -9L2.6 -3.2L8.6 -2.7L4.1 1.5L5.4 7.5L0 4.4L-5.4 7.5L-4.1 1.5L-8.6 -2.7L-2.6 -3.2Z',
  },
};

/** Centred on the origin, 24 units across. */
export function drawBadge(c: Context, badge: Badge): void {
  const { colour, solid, lines, cuts } = ICONS[badge];
  styled(c, {}, () => {
    disc(c, 0, 0, 11.5, INK, `${colour}88`, 1);
    if (solid) shape(c, solid, colour);
    if (lines) shape(c, lines, null, colour, 2.3);
    if (cuts) shape(c, cuts, null, INK, 2.2);
  });
}
