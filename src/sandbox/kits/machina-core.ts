// What is the same on foot and in vessels: the cards that a side holds for one attack, and the attack's dice.
import { legalCommands, sideToAct, viewFor } from '../../rules/engine.ts';
import { landingChance } from '../../rules/machina-obscura/core/attack.ts';
import type { CardField } from '../../rules/machina-obscura/core/card-play.ts';
import type { CardTable } from '../../rules/machina-obscura/core/card-table.ts';
import { isLaidFaceDown } from '../../rules/machina-obscura/core/card.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import type { CoreEvent } from '../../rules/machina-obscura/core/events.ts';
import type { MachinaForecast } from '../../rules/machina-obscura/core/forecast.ts';
import type { Command, State } from '../../rules/match/table.ts';
import type { Purpose } from '../kit.ts';
import type { Values } from '../scene.ts';
import { manyOf, type Trait } from '../traits.ts';

/** `own` are for the attacker to play or to hold, and `theirs` for the target. */
export function cardDials({ kinds }: CardTable, own: readonly string[], theirs: readonly string[]): Trait[] {
  const dial = (key: string, label: string, ids: readonly string[]): Trait => ({
    key,
    label,
    input: manyOf(ids.map((id) => kinds[id]!)),
    value: [],
  });
  return [dial('cards', 'Attacker’s cards', own), dial('answers', 'Target’s cards', theirs)];
}

/** Nobody holds a card but those of the dials. Any that the attacker would have turned over are its `boosts`. */
export function dealt(
  table: CardTable,
  attacker: string,
  target: string | null,
  dials: Values,
): { cards: CardTable; boosts: string[] } {
  const { cards: own = [], answers: theirs = [] } = dials as Record<string, string[] | undefined>;
  const isAnswer = (id: string): boolean => table.kinds[id]!.timing === 'answer';
  const seats = table.seats.map((seat) => {
    if (seat.side === attacker) return { ...seat, hand: own.filter(isAnswer) };
    const held = seat.side === target ? theirs : [];
    return { ...seat, hand: held.filter(isAnswer), placed: held.filter((id) => isLaidFaceDown(table.kinds[id]!)) };
  });
  return { cards: { ...table, seats }, boosts: own.filter((id) => !isAnswer(id)) };
}

export function machinaOdds({ attack, chance }: MachinaForecast): number {
  return attack ? landingChance(attack) : chance;
}

export function answers<C extends Command>(table: State & CardField<unknown>): C[] {
  return phaseOf(table) === 'answering' ? (legalCommands(viewFor(table, sideToAct(table)!)) as C[]) : [];
}

export function corePurposes(event: CoreEvent, nameOf: (figure: string) => string): Purpose[] {
  switch (event.type) {
    case 'attack':
      return [[1, `for ${nameOf(event.attack.attacker)} to hit`]];
    case 'defence':
      return [[event.thrown.dice.length, `for ${nameOf(event.attack.target)} to ${event.attack.defence!.kind}`]];
    case 'damage':
      return [
        [event.thrown.dice.length, `for damage to ${nameOf(event.attack.target)}`],
        [event.criticalDice.length, `for a critical number (${event.attack.criticalNumbers.join(' or ')})`],
      ];
    case 'luck':
      return [[1, `for the Luck of ${nameOf(event.figure)}`]];
    case 'hazard':
      return [[event.thrown.dice.length, `for damage to ${nameOf(event.figure)}`]];
    default:
      return [];
  }
}
