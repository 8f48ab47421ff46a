// The set-up screen's seed and practice switch. They are outside it, so that it is as it was left after a battle.
import { signal } from '@preact/signals';

export const seed = signal('');
export const practice = signal(false);
