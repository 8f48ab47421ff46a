import type { SystemScreen } from '../../system-screen.ts';

export const CARD_SOUNDS: NonNullable<SystemScreen['sounds']> = {
  placed: 'card-laid',
  draw: 'card-drawn',
  reshuffle: 'shuffle',
};
