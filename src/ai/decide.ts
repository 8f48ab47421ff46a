import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';
import { legalCommands } from '../rules/engine.ts';
import type { Command, View } from '../rules/match/table.ts';
import { advise } from './elite/search.ts';
import type { AiLevel } from './levels.ts';
import { recruit } from './recruit.ts';
import { tacticsFor } from './registry.ts';
import { VETERAN } from './temper.ts';

/** The command that a computer player gives, always the same for the same arguments. `nodes` is the elite's budget. */
export function decide(view: View, level: AiLevel, seed: string, nodes?: number): Command {
  switch (level) {
    case 'random':
      return new DiceCup(seededRng(seed)).pick(legalCommands(view));
    case 'recruit':
      return recruit(view, tacticsFor(view));
    case 'veteran':
      return tacticsFor(view).plan(view, seed, VETERAN);
    case 'elite':
      return advise(view, seed, nodes).command;
  }
}
