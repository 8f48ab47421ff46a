import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { sideToAct } from '../../src/rules/engine.ts';
import type { Command } from '../../src/rules/match/table.ts';
import type { Battle } from '../rules/crimson-blues/table.ts';

export function choice(battle: Battle, level: AiLevel, seed = 'choice'): Command {
  return decide(battle.view(sideToAct(battle.state)!), level, seed);
}

/** Plays the rest of the acting figure's turn, and returns the types of its commands. */
export function playTurn(battle: Battle, level: AiLevel): string[] {
  const { actor } = battle;
  const { round } = battle.state;
  const types: string[] = [];
  while (battle.actor === actor && battle.state.round === round) {
    const command = choice(battle, level);
    types.push(command.type);
    battle.give(command);
  }
  return types;
}
