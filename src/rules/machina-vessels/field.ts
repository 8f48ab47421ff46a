import type { Point } from '../board/square.ts';
import { type CardField, type Fighter, isStanding } from '../machina-obscura/core/card-play.ts';
import type { Piece } from '../match/objectives.ts';
import type { SideId, State, View } from '../match/table.ts';
import { type Chart, type Disc, LENGTH } from '../open-field/chart.ts';
import type { Arc, Design, Level, Weapon } from './content.ts';

/** vessels/speed-cards: the seven, in their row. */
export const SPEEDS = [
  'full-aback',
  'half-aback',
  'full-stop',
  'quarter-ahead',
  'half-ahead',
  'three-quarters-ahead',
  'full-ahead',
] as const;
export type Speed = (typeof SPEEDS)[number];

/** vessels/no-grid: a centre in whole hundredths of a ruler length, and a heading in steps of 15°. */
export interface Pose {
  readonly at: Point;
  readonly heading: number;
}

export interface Mount {
  /** As in "port-cannon". */
  readonly id: string;
  readonly weapon: Weapon;
  readonly arc: Arc;
  readonly loaded: number | null;
  readonly damaged: boolean;
}

interface Sighting extends Pose {
  readonly round: number;
  readonly speed: Speed;
}

/** Its `vitality` is its Hull. Only a `Play` assigns to these fields, and only on its own copies. */
export interface Vessel extends Fighter, Pose {
  readonly design: Design;
  at: Point;
  heading: number;
  level: Level;
  /** The speed at which it last moved. */
  speed: Speed;
  /** This turn's Speed Card while it lies face down. Always null in an enemy's view. */
  card: Speed | null;
  mounts: readonly Mount[];
  /** How often the engine, and the rudder, have been hit and not repaired. */
  engineHits: number;
  rudderHits: number;
  burning: boolean;
  /** Turns that a submarine can still begin under water. */
  air: number;
  retreated: boolean;
  /** Where each enemy side last saw it. A view holds only its own side's. */
  sightings: Readonly<Record<SideId, Sighting>>;
}

/** An enemy submarine that is hidden. */
export interface Contact {
  readonly id: string;
  readonly name: string;
  readonly side: SideId;
  readonly design: Design;
  readonly vitality: number;
  readonly lastSeen: Sighting | null;
}

/** One vessel's part of a turn. */
export interface Activation {
  readonly figure: string;
  readonly ap: number;
  /** It must move before it spends AP. */
  readonly moved: boolean;
  /** Cards that wait for its move or its next shot. */
  readonly boosts: readonly string[];
  /** The vessels that it passed over, if it is an airship. */
  readonly overflown: readonly string[];
}

interface Smoke extends Disc {
  /** It lifts when this vessel next acts. */
  readonly maker: string;
}

export type VesselTask =
  /** The side plays a Speed Card for each of its vessels. */
  | { readonly do: 'ring'; readonly side: SideId }
  /** A shot that has been paid for, and whose numbers are not yet fixed: Evasive Action may still change them. */
  | {
      readonly do: 'aim';
      readonly attacker: string;
      readonly mount: string;
      readonly target: string;
      readonly boosts: readonly string[];
      readonly direct: boolean;
    };

/** What a state and a view have in common. */
export interface Field extends CardField<VesselTask> {
  readonly chart: Chart;
  readonly options: { readonly marksmanshipAsPrinted: boolean };
  figures: readonly Vessel[];
  /** Empty in a state. */
  readonly unseen: readonly Contact[];
  smoke: readonly Smoke[];
  /** In a view, null also while a hidden submarine acts. */
  turn: Activation | null;
}

export interface VesselState extends State, Field {}
export interface VesselView extends View, Field {}

export function figureById(field: Field, id: string | null | undefined): Vessel | undefined {
  return field.figures.find((vessel) => vessel.id === id);
}

export function actorOf(field: Field): Vessel | undefined {
  return figureById(field, field.turn?.figure);
}

export function standingEnemies(field: Field, side: SideId): Vessel[] {
  return field.figures.filter((vessel) => vessel.side !== side && isStanding(vessel));
}

export function standingAllies(field: Field, side: SideId): Vessel[] {
  return field.figures.filter((vessel) => vessel.side === side && isStanding(vessel));
}

/** Objectives measure in ruler lengths. */
export function piecesOf(field: Field): Piece[] {
  return [
    ...field.figures.map((vessel) => {
      const { id, name, side, at } = vessel;
      return { id, name, side, at: { x: at.x / LENGTH, y: at.y / LENGTH }, standing: isStanding(vessel) };
    }),
    ...field.unseen.map(({ id, name, side }) => ({ id, name, side, at: null, standing: true })),
  ];
}

/** What reloading, repairing and changing level each cost. */
export function halfAp({ design }: Vessel): number {
  return Math.ceil(design.ap / 2);
}

/** As it begins. */
export function activationOf({ id, design }: Vessel): Activation {
  return { figure: id, ap: design.ap, moved: false, boosts: [], overflown: [] };
}
