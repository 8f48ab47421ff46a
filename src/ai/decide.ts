import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';
import { legalCommands } from '../rules/engine.ts';
import type { Command, View } from '../rules/match/table.ts';
import type { AiLevel } from './levels.ts';
import { recruit } from './recruit.ts';
import { tacticsFor } from './registry.ts';

/** The command that a computer player gives. The same view, level and seed always give the same command. */
export function decide(view: View, level: AiLevel, seed: string): Command {
  switch (level) {
    case 'random':
      return new DiceCup(seededRng(seed)).pick(legalCommands(view));
    case 'recruit':
      return recruit(view, tacticsFor(view));
    case 'veteran':
      return tacticsFor(view).veteran(view, seed, []);
  }
}
