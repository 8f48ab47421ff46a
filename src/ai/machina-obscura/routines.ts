// The ways in which a character can spend AP on its weapons, wherever it stands.
import type { ActionCommand } from '../../rules/machina-obscura/commands.ts';
import { type Arm, type Character, halfAp } from '../../rules/machina-obscura/field.ts';
import { sharedMemo } from '../../rules/memo.ts';

export interface Routine {
  /** Its first command; 'attack' still needs a target, and null is the routine of doing nothing. */
  readonly first: ActionCommand | 'attack' | null;
  readonly ap: number;
  /** The weapon of each attack, as an index into the character's arms before the routine. */
  readonly attacks: readonly number[];
  /** The arms afterwards. */
  readonly arms: readonly Arm[];
  /** The face-down cards that it turns over. */
  readonly cards: readonly string[];
  readonly steps: number;
}

export function withInHand(character: Character, index: number): Character {
  const { arms } = character;
  return index === 0 ? character : { ...character, arms: [arms[index]!, ...arms.toSpliced(index, 1)] };
}

/** `placed` holds the face-down cards that it may turn over, and `forbidden` command types to do without. */
export function routinesOf(
  character: Character,
  ap: number,
  placed: readonly string[] = [],
  forbidden: readonly string[] = [],
): Routine[] {
  const found: Routine[] = [];
  const extend = (routine: Routine, mayChange: boolean): void => {
    if (routine.ap > ap) return;
    found.push(routine);
    const { arms, cards } = routine;
    const [{ weapon, loaded }, spare] = [arms[0]!, arms[1]];
    const then = (command: ActionCommand | 'attack', change: Partial<Routine>): Routine => ({
      ...routine,
      ...change,
      first: routine.first ?? command,
      steps: routine.steps + 1,
    });
    const byApOrCard = (command: ActionCommand, card: string, after: readonly Arm[], changeAgain: boolean): void => {
      if (!forbidden.includes(command.type))
        extend(then(command, { arms: after, ap: routine.ap + halfAp(character) }), changeAgain);
      if (placed.includes(card) && !cards.includes(card))
        extend(then({ type: 'turn-card', card }, { arms: after, cards: [...cards, card] }), changeAgain);
    };
    if (loaded !== 0 && !forbidden.includes('attack')) {
      const attacks = [...routine.attacks, character.arms.findIndex((arm) => arm.weapon === weapon)];
      const fired = arms.with(0, { weapon, loaded: loaded === null ? null : loaded - 1 });
      extend(then('attack', { ap: routine.ap + weapon.ap, attacks, arms: fired }), mayChange);
    }
    if (loaded !== weapon.shots)
      byApOrCard({ type: 'reload' }, 'speed-loader', arms.with(0, { weapon, loaded: weapon.shots }), mayChange);
    if (spare && mayChange)
      byApOrCard({ type: 'change-weapon', weapon: spare.weapon.id }, 'quick-change', [spare, arms[0]!], false);
  };
  extend({ first: null, ap: 0, attacks: [], arms: character.arms, cards: [], steps: 0 }, true);
  return found;
}

const rates = sharedMemo<string, number[]>(1000);

/** For each of its weapons, the most attacks that a whole turn allows. */
export function attacksPerTurn(character: Character): readonly number[] {
  const { arms, profile } = character;
  return rates.get(
    `${profile.ap} ${arms.map(({ weapon, loaded }) => [weapon.ap, weapon.shots, loaded].join()).join(' ')}`,
    () => {
      const routines = routinesOf(character, profile.ap);
      return arms.map((_, index) =>
        Math.max(...routines.map(({ attacks }) => attacks.filter((arm) => arm === index).length)),
      );
    },
  );
}
