import type { Square } from '../board/square.ts';
import type { TableEvent } from '../match/referee.ts';
import type { Modifier } from '../match/rule.ts';
import type { Deed, Form } from './content.ts';
import type { D10x } from './d10x.ts';
import type { Effect, Order } from './field.ts';
import type { RuleId } from './rulebook.ts';
import type { Test, Verdict } from './shot.ts';

export interface Walk {
  readonly figure: string;
  readonly from: Square;
  /** Straight steps. */
  readonly path: readonly Square[];
}

export interface Announcement {
  readonly figure: string;
  readonly orders: readonly Order[];
}

/** Every event is public: what is secret here, an unfinished announcement or a route, makes no event. */
export type CyborgEvent =
  | TableEvent
  | ({ readonly rule: RuleId } & (
      | { readonly type: 'turn'; readonly turn: number }
      | { readonly type: 'arrival'; readonly figure: string; readonly at: Square }
      | { readonly type: 'announcements'; readonly revised: boolean; readonly all: readonly Announcement[] }
      | { readonly type: 'phase'; readonly phase: number }
      | { readonly type: 'move'; readonly phase: number; readonly walks: readonly Walk[] }
      | { readonly type: 'door'; readonly door: number }
      | {
          readonly type: 'forgone';
          readonly figure: string;
          readonly action: string;
          readonly phase: number;
          readonly cause: 'chosen' | 'useless' | 'stunned';
        }
      | (D10x & {
          readonly type: 'attack';
          readonly chance: number;
          readonly hit: boolean;
          readonly phase: number;
          readonly figure: string;
          readonly weapon: string;
          readonly target: string;
          readonly modifiers: readonly Modifier[];
          readonly test: Test;
          readonly verdict: Verdict;
          /** Spent on it, and left. */
          readonly power: number;
          readonly pu: number;
          readonly expectedDamage: number;
        })
      | {
          readonly type: 'damage';
          readonly figure: string;
          readonly by: string;
          readonly form: Form;
          readonly amount: number;
          readonly doubled: boolean;
          readonly ip: number;
        }
      /** The roll on the table. All but doubled damage takes hold later, with an `effect`. */
      | { readonly type: 'special'; readonly figure: string; readonly face: number; readonly effect: Effect }
      | {
          readonly type: 'effect';
          readonly figure: string;
          readonly effect: Effect;
          /** For `weapon-destroyed`; null if it had none to lose. */
          readonly weapon?: string | null;
          /** For `drained`. */
          readonly dice?: readonly number[];
          /** For `recoils`. */
          readonly to?: Square;
        }
      | { readonly type: 'out'; readonly figure: string }
      | (D10x & {
          readonly type: 'check';
          readonly phase: number;
          readonly figure: string;
          readonly deed: Deed;
          readonly score: number;
          readonly chance: number;
          readonly success: boolean;
        })
      | { readonly type: 'repaired'; readonly figure: string; readonly amount: number; readonly ip: number }
      | { readonly type: 'gate'; readonly openGates: readonly number[] }
    ));

export type EventOf<Type extends CyborgEvent['type']> = Extract<CyborgEvent, { type: Type }>;
