// The drawings that a piece is made of, named for the shelf.
import { drawBadge } from '../art/badges.ts';
import { INK, TAU } from '../art/brush.ts';
import { drawBars, drawBase, drawNotch, seatShape } from '../art/figures/base.ts';
import { drawFigure, figureReach } from '../art/figures/figure.ts';
import { seatColour } from '../art/palette.ts';
import type { Badge, FigureLook, Token } from '../stage.ts';
import type { Art } from './shelf.ts';

/** Bars are baked in this many lengths. */
const BAR_STEPS = 32;

export function baseArt(seat: number, selected: boolean, dimmed: boolean): Art {
  return {
    key: `base ${seat} ${selected} ${dimmed}`,
    reach: selected ? 64 : 44,
    draw: (c) => drawBase(c, seat, selected, dimmed),
  };
}

export function counterArt(seat: number, selected: boolean): Art {
  return {
    key: `counter ${seat} ${selected}`,
    reach: 44,
    draw: (c) => seatShape(c, seat, 30, seatColour(seat), selected ? '#ffffff' : INK, 12),
  };
}

export function notchArt(seat: number): Art {
  return { key: `notch ${seat}`, reach: 40, draw: (c) => drawNotch(c, seat) };
}

export function barsArt(seat: number, shares: readonly number[]): Art {
  // Rounded up, so that the last point of health still shows.
  const steps = shares.slice(0, 2).map((share) => Math.ceil(Math.min(1, Math.max(0, share)) * BAR_STEPS));
  const rounded = steps.map((step) => step / BAR_STEPS);
  return { key: `bars ${seat} ${steps.join()}`, reach: 27, draw: (c) => drawBars(c, seat, rounded) };
}

export function badgeArt(badge: Badge): Art {
  return { key: `badge ${badge}`, reach: 16, draw: (c) => drawBadge(c, badge) };
}

export function figureArt(look: FigureLook, posture: Token['posture'], quarterTurns: number): Art {
  return {
    key: `figure ${look.body} ${look.weapon} ${look.seat} ${look.name} ${posture} ${quarterTurns}`,
    reach: figureReach(look),
    draw: (c) => {
      c.rotate((quarterTurns * TAU) / 4);
      drawFigure(c, look, posture);
    },
  };
}
