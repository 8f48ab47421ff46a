import type { Square } from '../board/square.ts';
import type { Throw } from '../dice/dice-cup.ts';
import type { TableEvent } from '../match/referee.ts';
import type { GameEvent, SideId } from '../match/table.ts';
import type { ArmourRow, SaveResult } from './armour.ts';
import type { Roll } from './check.ts';
import type { Figure, Status } from './figure.ts';
import type { RuleId } from './rulebook.ts';

export type Gait = 'move' | 'sprint' | 'charge' | 'pounce' | 'rove';

export type AttackMode =
  | 'aimed-fire'
  | 'reaction-fire'
  | 'run-and-gun'
  | 'overwatch'
  | 'indirect-fire'
  | 'throw'
  | 'melee'
  | 'frenzy'
  | 'charge'
  | 'pounce'
  | 'stand-fast';

export type CheckPurpose =
  | 'suppression'
  | 'demoralise'
  | 'dread'
  | 'fragments'
  | 'recover'
  | 'stabilise'
  | 'spot-mine'
  | 'notice'
  | 'slip-past'
  | 'force-door';

/** HP and CHP after the event. */
interface Remaining {
  readonly hp: number;
  readonly chp: number;
}

type Happening =
  | { type: 'round'; round: number; surprise: SideId | null }
  | { type: 'turn'; figure: string; ap: number }
  | { type: 'engagement'; cause: 'opening' | 'opened' | 'noticed' }
  | { type: 'roving'; cause: 'opening' | 'cleared' | 'retreated' }
  | { type: 'tie-break'; figure: string; face: number }
  | { type: 'spotted'; figure: Figure; by: SideId }
  | { type: 'alerted'; figure: string }
  | { type: 'move'; figure: string; from: Square; path: readonly Square[]; gait: Gait }
  | { type: 'blocked'; figure: string; by: string }
  | { type: 'door'; door: number }
  | {
      type: 'attack';
      mode: AttackMode;
      attacker: string;
      weapon: string;
      /** Null when the attack is aimed at a square. */
      target: string | null;
      at: Square;
      shots: number;
      roll: Roll;
      chance: number;
      hit: boolean;
      direct: boolean;
      /** Misses counted as 0, and only to the `reckoned`: the enemies at risk that every side knows of. */
      expectedDamage: number;
      reckoned: readonly string[];
    }
  | { type: 'suppressive-fire'; attacker: string; weapon: string; at: Square }
  | { type: 'check'; purpose: CheckPurpose; figure: string; other: string | null; roll: Roll }
  | {
      type: 'long-contest';
      purpose: 'slip-past' | 'force-door';
      figure: string;
      other: string;
      score: readonly [number, number];
    }
  | { type: 'scatter'; direction: number; squares: number; to: Square }
  | {
      type: 'blast';
      weapon: string;
      thrower: string | null;
      at: Square;
      radius: number;
      reach: number;
      fire: boolean;
      cleared: readonly Square[];
    }
  | { type: 'fragments'; figure: string; thrown: Throw; count: number }
  | ({
      type: 'hit';
      figure: string;
      source: 'shot' | 'blow' | 'blast' | 'fragment';
      armour: ArmourRow;
      /** The d6 of the armour save. */
      face: number;
      result: SaveResult;
      thrown: Throw | null;
      hpLost: number;
      chpLost: number;
    } & Remaining)
  | ({ type: 'suffer'; figure: string; status: 'burning' | 'bleeding'; thrown: Throw } & Remaining)
  | ({ type: 'heal'; figure: string; medic: string; thrown: Throw; revived: boolean } & Remaining)
  | { type: 'status'; figure: string; status: Status; on: boolean }
  | { type: 'condition'; figure: string; condition: Figure['condition'] }
  | { type: 'crew-lost'; figure: string; crew: number }
  | { type: 'weapon'; figure: string; weapon: string; change: 'jammed' | 'cleared' | 'reloaded' }
  | { type: 'shout'; figure: string; ability: 'rally' | 'dread' }
  | { type: 'smoke'; figure: string; at: Square; squares: readonly Square[] }
  | { type: 'mine-found'; figure: string; at: Square }
  | TableEvent;

export type CrimsonEvent = GameEvent & Readonly<Happening> & { readonly rule: RuleId };
export type EventOf<Type extends CrimsonEvent['type']> = Extract<CrimsonEvent, { type: Type }>;
