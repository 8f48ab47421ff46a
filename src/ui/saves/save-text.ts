import type { Head } from '../../battle/storage/head.ts';
import type { SavedOperation } from '../../battle/storage/save-list.ts';
import { roundNameOf } from '../menu/catalogue.ts';
import { PLAYER_NAMES, PLAYERS } from '../menu/players.ts';

export function titleOf({ title, scenario }: Head): string {
  return title || scenario;
}

export function progressOf({ outcome, round, practice, system }: Head): string {
  const roundName = roundNameOf(system);
  return `${outcome ? `${outcome} in ${roundName.toLowerCase()}` : roundName} ${round}${practice ? ' · Practice' : ''}`;
}

export function stageOf({ head, battle }: SavedOperation): string {
  return battle ? `${battle.scenario} · ${progressOf(battle)}` : head.stage;
}

export function playersOf({ players }: Head): string {
  const named = (player: string): string => {
    const known = PLAYERS.find((each) => each === player);
    return known ? PLAYER_NAMES[known].name : player;
  };
  return players.map(named).join(' against ');
}

export function timeOf({ time }: { time: number }): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
