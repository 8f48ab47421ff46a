import { signal } from '@preact/signals';

export const PACES = [
  { name: 'Slow', speed: 0.6 },
  { name: 'Normal', speed: 1 },
  { name: 'Fast', speed: 2.5 },
  { name: 'Instant', speed: Infinity },
] as const;

/** How fast commands are animated. It holds from one battle to the next. */
export const pace = signal<(typeof PACES)[number]>(PACES[1]);

export function nextPace(): void {
  pace.value = PACES[(PACES.indexOf(pace.value) + 1) % PACES.length]!;
}
