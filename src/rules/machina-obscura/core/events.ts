import type { Throw } from '../../dice/dice-cup.ts';
import type { TableEvent } from '../../match/referee.ts';
import type { GameEvent, SideId } from '../../match/table.ts';
import type { CardUse } from './agenda.ts';
import type { Attack } from './attack.ts';

type Happening =
  | { type: 'round'; round: number }
  | { type: 'placed'; side: SideId; count: number }
  | { type: 'tie-break'; figure: string; face: number }
  | { type: 'turn'; figure: string }
  | ({ type: 'card'; how: 'turned' | 'sprung' | 'played' | 'answered' } & CardUse)
  | { type: 'cancelled'; card: string; side: SideId }
  | { type: 'draw'; side: SideId; cause: 'critical' | 'bought' }
  | { type: 'reshuffle' }
  | { type: 'discard'; side: SideId; cards: readonly string[] }
  | {
      type: 'attack';
      attack: Attack;
      face: number;
      chance: number;
      hit: boolean;
      direct: boolean;
      again: boolean;
      /** Over the whole chain, if no card answers it. */
      expectedDamage: number;
    }
  | { type: 'defence'; attack: Attack; thrown: Throw; chance: number; success: boolean }
  | {
      type: 'damage';
      attack: Attack;
      thrown: Throw;
      criticalDice: readonly number[];
      critical: boolean;
      scaled: number;
      damage: number;
      /** Just before these dice fell, Luck included. */
      expectedDamage: number;
    }
  | { type: 'luck'; figure: string; face: number; luck: number; success: boolean }
  /** Damage that no attack roll decides. */
  | { type: 'hazard'; figure: string; thrown: Throw; armour: number; damage: number }
  | { type: 'wound'; figure: string; damage: number; critical: boolean; vitality: number }
  | { type: 'heal'; figure: string; thrown: Throw; vitality: number }
  | { type: 'out'; figure: string };

/** None of these names a card that is still secret, so all are told to everyone. */
export type CoreEvent = (GameEvent & Readonly<Happening>) | TableEvent;

/** A side learns something from any card that is drawn, from another side's cards, and from its own Spyglass. */
export function revealsCards(event: GameEvent & { side?: SideId; card?: string }, { side }: { side: SideId }): boolean {
  const showsCards = ['card', 'discard', 'placed'].includes(event.type);
  return event.type === 'draw' || (showsCards && (event.side !== side || event.card === 'spyglass'));
}
