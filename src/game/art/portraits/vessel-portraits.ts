// Each vessel side on, in its own water, land or sky.
import { at, box, disc, linear, oval, shade, shape, type Context } from '../brush.ts';
import { seatColour } from '../palette.ts';
import { DESIGNS, type Design, type Medium } from '../vessels/designs.ts';
import type { Portrait } from './person.ts';

const SWELL = `M-6 68${'q7 3 14 -2q7 5 14 2'.repeat(4)}V104H-6Z`;

function drawCloud(c: Context, x: number, y: number): void {
  oval(c, x, y, 26, 7, '#fff6e8');
  disc(c, x - 8, y - 5, 9, '#fff6e8');
  disc(c, x + 7, y - 6, 11, '#fff6e8');
}

const BEHIND: Readonly<Record<Medium, (c: Context) => void>> = {
  water: (c) => box(c, 0, 58, 100, 42, 0, '#2c7c94'),
  land(c) {
    shape(c, 'M0 54Q22 40 48 54T100 48V100H0Z', '#6c8466');
    shape(c, 'M0 68Q50 62 100 68V100H0Z', linear(c, 0, 64, 0, 100, '#8c8c48', '#38421f'));
  },
  air(c) {
    drawCloud(c, 18, 90);
    drawCloud(c, 56, 99);
    drawCloud(c, 90, 86);
  },
};

function portraitOfDesign({ medium, profile }: Design): Portrait {
  return (c, { seat }) => {
    const trim = seatColour(seat);
    box(
      c,
      0,
      0,
      100,
      100,
      0,
      linear(c, 0, 0, 0, medium === 'air' ? 100 : 64, shade(trim, -0.68), shade(trim, -0.3), '#f0dcb4'),
    );
    BEHIND[medium](c);
    at(c, 50, medium === 'air' ? 74 : 69, 0, () => profile(c, trim), 0.94);
    if (medium !== 'water') return;
    shape(c, SWELL, linear(c, 0, 66, 0, 100, '#1e7490', '#0c2c44'), '#eafcff', 1.4);
    shape(c, 'M18 79h16m14 3h22M30 89h18', null, '#8fdcec77', 1.4);
  };
}

export const VESSEL_PORTRAITS = [...DESIGNS].map(([body, design]): [string, Portrait] => [
  body,
  portraitOfDesign(design),
]);
