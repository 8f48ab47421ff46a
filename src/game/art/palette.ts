import type { Tone } from '../stage.ts';

/** By seat. Each has a base shape of its own too: round, hexagonal, diamond and square. */
export const SEAT_COLOURS = ['#55b8ff', '#ff9a3d', '#c79bff', '#9be564'] as const;

export const TONE_COLOURS: Readonly<Record<Tone, string>> = {
  move: '#7fe3ff',
  aim: '#ffe07a',
  bad: '#ff7a70',
  chalk: '#f4f1e6',
  good: '#7fe6a6',
};

const UNIFORMS = ['#a9bd94', '#d2c5a8', '#adb1c6', '#b8a786'] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat] ?? SEAT_COLOURS[0];
}

export function uniformColour(seat: number): string {
  return UNIFORMS[seat] ?? UNIFORMS[0];
}
