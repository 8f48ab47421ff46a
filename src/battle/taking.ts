import type { Remark } from '../formats/record.ts';
import { seededRng } from '../rules/dice/dice-cup.ts';
import { carryOut, type Played, sideToAct } from '../rules/engine.ts';
import type { Command, SideId, State } from '../rules/match/table.ts';

/** One command, carried out. */
export interface Taken extends Played {
  readonly side: SideId | null;
  readonly command: Command;
  readonly asked?: true;
  readonly joined?: true;
  readonly remark?: Remark;
}

/** The one command of a record that the rules do not know: from here on the battle is for practice, with new dice. */
export const PRACTISE = 'practise';

/** Throws an InputError if the command is refused. */
export function take(state: State, command: Command): Taken {
  const played = carryOut(state, command);
  const side = command.type === 'concede' && typeof command.side === 'string' ? command.side : sideToAct(state);
  return { ...played, side, command };
}

export function practise(state: State, seed: string): Taken {
  const after = { ...state, practice: true, rng: seededRng(seed) };
  return { side: null, command: { type: PRACTISE, seed }, state: after, events: [], dice: [], byChance: false };
}
