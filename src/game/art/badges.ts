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
