import type { CoreEvent } from '../machina-obscura/core/events.ts';
import type { GameEvent } from '../match/table.ts';
import type { Level } from './content.ts';
import type { Pose, Speed } from './field.ts';
import type { Ground } from './hulls.ts';

/** A mount's id stands for a damaged weapon. */
export type Fault = 'engine' | 'rudder' | 'fire' | (string & {});

type Happening =
  | { type: 'speed'; figure: string; speed: Speed; submerged: boolean }
  | { type: 'sail'; figure: string; poses: readonly Pose[]; speed: Speed }
  | { type: 'collision'; figure: string; ground: Ground | null; struck: string | null }
  | { type: 'retreat'; figure: string }
  | { type: 'level'; figure: string; level: Level; forced: boolean }
  /** A submarine gives away where it is: it has been found, has surfaced, or fires. */
  | { type: 'sighting'; figure: string; pose: Pose; level: Level }
  /** `pick` is the die that chose among its weapons. */
  | { type: 'fault'; figure: string; face: number; pick: { faces: number; face: number } | null; fault: Fault | null }
  | { type: 'repair'; figure: string; fault: Fault }
  | { type: 'mount'; figure: string; mount: string; change: 'reloaded' | 'misfired' }
  | { type: 'smoke'; figure: string };

export type SailingEvent = GameEvent & Readonly<Happening>;
export type VesselEvent = CoreEvent | SailingEvent;
export type EventOf<Type extends VesselEvent['type']> = Extract<VesselEvent, { type: Type }>;
