import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';
import { legalCommands } from '../rules/engine.ts';
import type { Command, View } from '../rules/match/table.ts';
import type { AiLevel } from './levels.ts';

/** The command that a computer player gives. The same view, level and seed always give the same command. */
export function decide(view: View, _level: AiLevel, seed: string): Command {
  return new DiceCup(seededRng(seed)).pick(legalCommands(view));
}
