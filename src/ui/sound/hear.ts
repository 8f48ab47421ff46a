// The way to make a sound. It minds the settings, and loads the speaker only once there is something to hear.
import { computed } from '@preact/signals';
import { settings } from '../settings/store.ts';
import type { Sound } from './recipes.ts';
import type * as Speaker from './speaker.ts';

/** Squared, because the ear hears ratios. */
const gain = computed(() => (settings.value.muted ? 0 : (settings.value.volume / 100) ** 2));

let loading: Promise<typeof Speaker | void> | undefined;

function connect(speaker: typeof Speaker): typeof Speaker {
  gain.subscribe(speaker.setGain);
  // Safari starts a context only from a press, and only needs to once.
  for (const press of ['pointerup', 'keydown']) addEventListener(press, speaker.wake, { once: true });
  return speaker;
}

/** `voice` names the weapon or card. Without sound the game goes on in silence. */
export function hear(sound: Sound, voice?: string | null): void {
  // Before the first press a browser holds sounds back, and would then play them all at once.
  if (gain.peek() === 0 || typeof AudioContext === 'undefined' || document.hidden) return;
  if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
  loading ??= import('./speaker.ts').then(connect).catch(console.warn);
  loading.then((speaker) => speaker?.play(sound, voice)).catch(console.warn);
}
