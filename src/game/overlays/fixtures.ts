// Levers, valves and terminals, each filling a square round the origin.
import { BRASS, COPPER, drawGauge, sheen } from '../art/brasswork.ts';
import { at, box, cased, disc, dome, halo, INK, polar, raised, shape, TAU, times, type Context } from '../art/brush.ts';
import { drawDiode, drawScreen, GRAPHITE, HAZARD, neon, PHOSPHOR } from '../art/circuitry.ts';
import { drawPuff } from '../art/effects/marks.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import type { OverlayOf } from './overlay-of.ts';

function drawLever(c: Context, on: boolean): void {
  halo(c, 0, 0, 46, BRASS, 0.45);
  raised(c, 4, () => box(c, -26, -24, 52, 48, 7, '#23201f', INK, 4));
  box(c, -25, -23, 50, 46, 6, null, BRASS, 2.2);
  shape(c, 'M-19 16A19 19 0 0 1 19 16Z', sheen(c, -19, -4, 19, 18), INK);
  shape(c, 'M-11 8Q0 -3 11 8', null, INK, 3);
  const knob = polar(32, -TAU / 4 + (on ? 0.62 : -0.62), 0, 13);
  disc(c, on ? -14 : 14, -13, 4.2, on ? TONE_COLOURS.good : '#5a4c40', INK);
  raised(c, 3, () => cased(c, [[0, 13], knob], '#fbe6a8', 5));
  dome(c, 0, 13, 5, '#8a929a');
  dome(c, ...knob, 8.5, on ? '#4fc47c' : '#ffc94a');
}

function drawValve(c: Context, angle: number, on: boolean): void {
  const red = on ? '#ee4430' : '#8a4a40';
  if (on) halo(c, 0, 0, 46, '#ff7a50', 0.45);
  raised(c, 4, () => disc(c, 0, 0, 23, '#23201f', INK, 2));
  at(c, 0, 0, angle, () => {
    box(c, 0, -6, 27, 12, 1, sheen(c, 0, -6, 0, 6, COPPER), INK);
    shape(c, 'M23 -6L34 -11V11L23 6Z', sheen(c, 0, -11, 0, 11), INK);
    if (on) times(5, (i) => drawPuff(c, 38 + i * 5, Math.sin(i * 1.7) * i, 6 + i * 1.6, '#ffffff', 0.7 - i * 0.12));
  });
  times(5, (i) => cased(c, [[0, 0], polar(17, (i * TAU) / 5 + (on ? 0 : 0.6))], red, 3));
  disc(c, 0, 0, 17.5, null, INK, 8);
  disc(c, 0, 0, 17.5, null, sheen(c, -18, -18, 18, 18, red), 5.4);
  dome(c, 0, 0, 5, BRASS);
  // In a corner away from the nozzle, and upright whichever way that points.
  drawGauge(c, ...polar(28, angle - TAU * 0.375), 10.5, on ? 0.88 : 0);
}

/** It shows a padlock until it is broken into, and then a tick beside its files. */
function drawTerminal(c: Context, on: boolean): void {
  halo(c, 0, -4, 52, PHOSPHOR, on ? 0.65 : 0.3);
  raised(c, 4, () => box(c, -26, -28, 52, 42, 6, sheen(c, -26, -28, 26, 30, '#cfc8b0'), INK, 2));
  if (on) {
    drawScreen(c, -21, -23, 42, 30, PHOSPHOR);
    box(c, -1, -21, 20, 26, 2, '#06281c');
    neon(c, 'M2 -7l5 6l9 -15', PHOSPHOR, 3.4);
  } else {
    box(c, -21, -23, 42, 30, 3, '#06281c', INK);
    neon(c, 'M-5 -9v-4a5 5 0 0 1 10 0v4', PHOSPHOR, 2.2);
    box(c, -8.5, -10, 17, 13, 2, PHOSPHOR);
    box(c, -1.2, -6.5, 2.4, 6, 1, '#06281c');
  }
  drawDiode(c, 18, 10.5, 1.7, on ? PHOSPHOR : HAZARD);
  raised(c, 2, () => box(c, -25, 16, 50, 13, 2.5, '#cfc8b0', INK, 1.6));
  times(18, (key) => box(c, (key % 9) * 5 - 22, 18.4 + Math.floor(key / 9) * 4.6, 4, 3.6, 0.8, GRAPHITE));
}

export function drawFixture(c: Context, { fixture, direction, on }: OverlayOf<'fixture'>): void {
  if (fixture === 'lever') drawLever(c, on);
  else if (fixture === 'terminal') drawTerminal(c, on);
  else drawValve(c, direction ? Math.atan2(direction.y, direction.x) : 0, on);
}
