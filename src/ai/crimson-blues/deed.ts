import { ACTIONS, turnRefusal } from '../../rules/crimson-blues/actions/catalogue.ts';
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import type { TurnCommand } from '../../rules/crimson-blues/commands.ts';
import { WEIGHTS } from './weights.ts';

/** Some commands given from one square, with what they cost and gain together. */
export interface Deed {
  readonly commands: readonly TurnCommand[];
  readonly ap: number;
  readonly value: number;
}

export const NOTHING: Deed = { commands: [], ap: 0, value: 0 };

export function deedOf(command: TurnCommand, gain: number): Deed {
  const { ap, stamina = 0 } = ACTIONS[command.type];
  return { commands: [command], ap, value: gain - ap * WEIGHTS.ap - stamina * WEIGHTS.stamina };
}

/** The deed if the rules allow it; only then is its gain worked out. */
export function ifLegal(scene: Scene, command: TurnCommand, gain: () => number): Deed[] {
  return turnRefusal(scene, command) ? [] : [deedOf(command, gain())];
}

export function joined(first: Deed, second: Deed): Deed {
  return {
    commands: [...first.commands, ...second.commands],
    ap: first.ap + second.ap,
    value: first.value + second.value,
  };
}

/** Overwatch lapses on a move and is the last thing worth doing, so it never comes before another deed. */
function canPrecede(first: Deed, second: Deed): boolean {
  return first.commands.every(
    ({ type }) => type !== 'overwatch' && second.commands.every((other) => other.type !== type),
  );
}

/** For each number of AP up to the most, the best one or two deeds that it buys. */
export function bestByAp(deeds: readonly Deed[], most: number): Deed[] {
  const best = Array<Deed>(most + 1).fill(NOTHING);
  const useful = deeds.filter(({ value, ap }) => value > 0 && ap <= most).toSorted((a, b) => b.value - a.value);
  const offer = (deed: Deed): void => {
    for (let ap = deed.ap; ap <= most; ap++) if (deed.value > best[ap]!.value) best[ap] = deed;
  };
  for (const first of useful) {
    offer(first);
    for (const second of useful) {
      if (first.ap + second.ap <= most && canPrecede(first, second)) offer(joined(first, second));
    }
  }
  return best;
}
