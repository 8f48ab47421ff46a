import { AI_LEVELS } from '../../ai/levels.ts';
import type { Player } from '../../battle/setup.ts';

export const PLAYERS: readonly Player[] = ['person', ...AI_LEVELS];

export const PLAYER_NAMES: Readonly<Record<Player, { name: string; hint: string }>> = {
  person: { name: 'Person', hint: 'Played at this screen' },
  random: { name: 'Random', hint: 'The computer gives any legal command' },
  recruit: { name: 'Recruit', hint: 'The computer walks up and shoots' },
  veteran: { name: 'Veteran', hint: 'The computer takes cover, flanks and plays for the objective' },
  elite: { name: 'Elite', hint: 'The computer looks ahead, and tells you its reasons' },
};

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}
