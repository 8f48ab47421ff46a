import { computed } from '@preact/signals';
import { SPEEDS } from '../settings/format.ts';
import { changeSettings, settings } from '../settings/store.ts';

export const PACES = {
  slow: { name: 'Slow', speed: 0.6 },
  normal: { name: 'Normal', speed: 1 },
  fast: { name: 'Fast', speed: 2.5 },
  instant: { name: 'Instant', speed: Infinity },
} as const;

/** How fast commands are animated. */
export const pace = computed(() => PACES[settings.value.speed]);

export function nextPace(): void {
  changeSettings({ speed: SPEEDS[(SPEEDS.indexOf(settings.value.speed) + 1) % SPEEDS.length]! });
}
