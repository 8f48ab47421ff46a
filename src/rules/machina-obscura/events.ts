import type { Square } from '../board/square.ts';
import type { GameEvent } from '../match/table.ts';
import type { CoreEvent } from './core/events.ts';

type Happening =
  | { type: 'move'; figure: string; from: Square; path: readonly Square[] }
  | { type: 'door'; door: number }
  | { type: 'weapon'; figure: string; weapon: string; change: 'reloaded' | 'drawn' | 'misfired' }
  /** The target has dived out of sight or reach. */
  | { type: 'shot-lost'; figure: string; target: string }
  | { type: 'tripped'; figure: string; apLost: number }
  | { type: 'lever'; figure: string; at: Square; openGates: readonly number[] }
  | { type: 'valve'; figure: string; at: Square; squares: readonly Square[] }
  | { type: 'barrel'; figure: string; from: Square; to: Square }
  | { type: 'bomb'; figure: string; at: Square }
  | { type: 'cloud'; figure: string; at: Square; squares: readonly Square[] };

export type FootEvent = GameEvent & Readonly<Happening>;
export type MachinaEvent = CoreEvent | FootEvent;
