// machina/objects: levers that work gates, valves that scald a line, and barrels to push.
import { terrainAt, withoutSmoke } from '../board/board.ts';
import { sees } from '../board/sight.ts';
import { distance, sameSquare, shifted, type Square } from '../board/square.ts';
import { doorsCrossed, stepCost } from '../board/steps.ts';
import { TERRAIN } from '../board/terrain.ts';
import { boardFor, type Character, type Field, type Lever, occupantOf, type Valve } from './field.ts';
import type { Hazard } from './hazard.ts';
import type { Play } from './play.ts';

export const OBJECT_AP = { 'pull-lever': 2, 'open-valve': 3, 'push-barrel': 3 } as const;
export const STEAM = { dice: '3W6', harm: 'fire' } as const;
export const BARREL = { dice: '3W6', harm: 'physical', rolls: 4 } as const;
const RULE = 'machina/objects';

export function leverAt(field: Field, at: Square): Lever | undefined {
  return field.levers.find((lever) => sameSquare(lever.at, at));
}

export function valveAt(field: Field, at: Square): Valve | undefined {
  return field.valves.find((valve) => sameSquare(valve.at, at));
}

export function handRefusal(field: Field, actor: Character, at: Square): string | null {
  return distance(actor.at, at) === 1 && sees(boardFor(field), actor.at, at)
    ? null
    : `${actor.name} is not next to it.`;
}

export function pullLever(play: Play, actor: Character, { at, gates }: Lever): void {
  const { changes } = play.field;
  const openGates = [
    ...changes.openGates.filter((gate) => !gates.includes(gate)),
    ...gates.filter((gate) => !changes.openGates.includes(gate)),
  ].toSorted((a, b) => a - b);
  play.field.changes = { ...changes, openGates };
  play.tell({ type: 'lever', rule: RULE, figure: actor.id, at, openGates });
}

/** The steam passes over low things, and stops at whatever blocks sight. */
export function steamSquares(field: Field, { at, direction, length }: Valve): Square[] {
  const board = withoutSmoke(boardFor(field));
  const line = Array.from({ length }, (_, i) => shifted(at, direction, i + 1));
  const stop = line.findIndex((square, i) => !sees(board, line[i - 1] ?? at, square));
  return stop < 0 ? line : line.slice(0, stop);
}

export function steamOf(field: Field, valve: Valve): Hazard {
  return { ...STEAM, caught: steamSquares(field, valve).flatMap((square) => occupantOf(field, square) ?? []) };
}

export function openValve(play: Play, actor: Character, valve: Valve): void {
  const { field } = play;
  field.valves = field.valves.map((other) => (other === valve ? { ...valve, openedIn: field.round } : other));
  play.tell({ type: 'valve', rule: RULE, figure: actor.id, at: valve.at, squares: steamSquares(field, valve) });
  play.unleash(steamOf(field, valve), RULE);
}

interface BarrelRoll extends Hazard {
  readonly to: Square;
}

/** A barrel rolls straight away from its pusher over open floor, and stops in front of whoever it hits. */
export function barrelRoll(field: Field, pusher: Square, from: Square): BarrelRoll {
  const board = boardFor(field);
  const direction = { x: from.x - pusher.x, y: from.y - pusher.y };
  let to = from;
  for (let rolled = 0; rolled < BARREL.rolls; rolled++) {
    const next = shifted(to, direction);
    if (stepCost(board, to, next) === Infinity || doorsCrossed(board, to, next).length > 0) break;
    const hit = occupantOf(field, next);
    if (hit) return { ...BARREL, to, caught: [hit] };
    if (terrainAt(board, next) !== TERRAIN['.']) break;
    to = next;
  }
  return { ...BARREL, to, caught: [] };
}

export function barrelRefusal(field: Field, actor: Character, at: Square): string | null {
  if (terrainAt(boardFor(field), at) !== TERRAIN.b) return 'There is no barrel there.';
  const fault = handRefusal(field, actor, at);
  if (fault) return fault;
  if (actor.at.x !== at.x && actor.at.y !== at.y) return 'A barrel is pushed straight, not diagonally.';
  return sameSquare(barrelRoll(field, actor.at, at).to, at) ? 'The barrel has no room to roll.' : null;
}

export function pushBarrel(play: Play, actor: Character, from: Square): void {
  const { changes } = play.field;
  const roll = barrelRoll(play.field, actor.at, from);
  const rolledBefore = changes.barrels.some((barrel) => sameSquare(barrel, from));
  play.field.changes = {
    ...changes,
    cleared: rolledBefore ? changes.cleared : [...changes.cleared, from],
    barrels: [...changes.barrels.filter((barrel) => !sameSquare(barrel, from)), roll.to],
  };
  play.tell({ type: 'barrel', rule: RULE, figure: actor.id, from, to: roll.to });
  play.unleash(roll, RULE);
}
