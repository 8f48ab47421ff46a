import type { Square } from '../board/square.ts';
import type { TableEvent } from '../match/referee.ts';
import type { Modifier } from '../match/rule.ts';
import type { Trauma } from './body.ts';
import type { Armour } from './content.ts';
import type { Action, Declaration, Hit, PoolDie } from './field.ts';
import type { Land } from './land.ts';
import type { RuleId } from './rulebook.ts';
import type { Verdict } from './verdict.ts';

interface Thrown {
  readonly figure: string;
  /** That the dice as thrown hold a land, and whether they do. */
  readonly chance: number;
  readonly hit: boolean;
  readonly dice: readonly PoolDie[];
  readonly base: number;
  readonly modifiers: readonly Modifier[];
  readonly expectedDamage: number;
  /** What the lands would do as things stand, counted as `expectedDamage` is. Null until special dice are settled. */
  readonly rolledDamage: number | null;
}

export type Condition = 'down' | 'up' | 'dying' | 'stable' | 'dropped' | 'dead';

/** Every event is public: China Bright has no secrets. */
export type ChinaEvent =
  | TableEvent
  | ({ readonly rule: RuleId } & (
      | { readonly type: 'round'; readonly round: number }
      | { readonly type: 'flexed'; readonly figure: string; readonly from: Land; readonly to: Land }
      | { readonly type: 'crossed'; readonly figure: string; readonly box: number }
      | { readonly type: 'declared'; readonly figure: string; readonly declaration: Declaration }
      /** A pool with an attack among its actions is an `attack`, and any other a `throw`. */
      | (Thrown & { readonly type: 'attack' })
      | (Thrown & { readonly type: 'throw' })
      | {
          readonly type: 'settled';
          readonly figure: string;
          readonly before: readonly PoolDie[];
          readonly dice: readonly PoolDie[];
          readonly rolledDamage: number;
        }
      | { readonly type: 'move'; readonly figure: string; readonly from: Square; readonly path: readonly Square[] }
      | { readonly type: 'door'; readonly door: number }
      /** A land acts. The action names the target that it found; without a verdict it found none. */
      | {
          readonly type: 'land';
          readonly figure: string;
          readonly land: Land;
          readonly action: Action;
          readonly switched: boolean;
          readonly verdict: Verdict | null;
        }
      | { readonly type: 'lands-lost'; readonly figure: string; readonly lands: readonly Land[] }
      | { readonly type: 'wound'; readonly hit: Hit; readonly figure: string; readonly wound: Land }
      | { readonly type: 'condition'; readonly figure: string; readonly condition: Condition }
      | { readonly type: 'ablation'; readonly figure: string; readonly from: Armour; readonly to: Armour }
      /** `to` is null if it could not be moved. */
      | { readonly type: 'shoved'; readonly figure: string; readonly to: Square | null; readonly metres: number }
      | {
          readonly type: 'fall';
          readonly figure: string;
          readonly fall: Land;
          readonly dice: readonly number[];
          readonly lands: readonly Land[];
        }
      | { readonly type: 'rail'; readonly figure: string; readonly land: Land }
      | {
          readonly type: 'burn';
          readonly figure: string;
          readonly burn: Land;
          /** The Width of its box, with any wound under it. */
          readonly total: number;
          readonly change: 'lit' | 'climbs' | 'out';
        }
      | { readonly type: 'treated'; readonly figure: string; readonly wound: Land }
      | { readonly type: 'trauma'; readonly figure: string; readonly wound: Land; readonly part: Trauma['part'] }
      /** One try at healing: by resting, with no dice, or by a roll. */
      | {
          readonly type: 'healing';
          readonly figure: string;
          readonly medic: string | null;
          readonly dice: readonly PoolDie[];
          readonly land: Land | null;
          readonly before: readonly Land[];
          readonly after: readonly Land[];
        }
    ));

export type EventOf<Type extends ChinaEvent['type']> = Extract<ChinaEvent, { type: Type }>;
