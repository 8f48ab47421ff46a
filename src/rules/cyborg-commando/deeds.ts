// cyborg/check: repairing a cyborg, hacking a terminal and forcing a gate.
import { onBoard, thinWallsBetween } from '../board/board.ts';
import { sees } from '../board/sight.ts';
import { distance, shifted, type Square } from '../board/square.ts';
import { STRAIGHT_STEPS } from '../board/steps.ts';
import { scorePoint } from '../match/referee.ts';
import type { SideId } from '../match/table.ts';
import type { CommandOf } from './commands.ts';
import type { Deed } from './content.ts';
import { checkChance, passes, rollD10x } from './d10x.ts';
import { boardFor, type Field, type Fighter, standingAllies } from './field.ts';
import { REPAIR } from './orders.ts';
import type { Play } from './play.ts';

const rule = 'cyborg/check';

export type DeedCommand = CommandOf<Deed>;

export const DEED_NEEDS: Readonly<Record<Deed, string>> = {
  repair: `Repair needs a damaged cyborg of your side with ${REPAIR.power} PU, on this square or the next.`,
  hack: 'Hacking needs a square next to the terminal.',
  force: 'Forcing needs a square that touches that shut blast door.',
};

export function terminalOf(field: Field, side: SideId): Square | undefined {
  return field.sides.find(({ id }) => id === side)?.objectives.find((goal) => goal.type === 'hack')?.at;
}

export function isWithinReach(field: Field, from: Square, to: Square): boolean {
  return distance(from, to) <= 1 && sees(boardFor(field), from, to);
}

/** The shut gates that bar a straight step from the square. */
export function gatesBeside(field: Field, from: Square): number[] {
  const board = boardFor(field);
  const barring = STRAIGHT_STEPS.map((step) => shifted(from, step))
    .filter((to) => onBoard(board, to))
    .flatMap((to) => thinWallsBetween(board, from, to).map(({ line }) => line));
  return board.map.gates.flatMap((line, gate) => (barring.includes(line) ? [gate] : []));
}

export function needsRepair({ profile, ip, pu, marks, arms }: Fighter): boolean {
  const damaged = ip < profile.ip || marks.driveHit || arms.some(({ destroyed }) => destroyed);
  return profile.kind === 'cyborg' && ip > 0 && pu >= REPAIR.power && damaged;
}

export function deedsOf(field: Field, { id: figure, side, at }: Fighter, deed: Deed): DeedCommand[] {
  switch (deed) {
    case 'repair':
      return standingAllies(field, side)
        .filter((ally) => needsRepair(ally) && isWithinReach(field, at, ally.at))
        .map(({ id }) => ({ type: deed, figure, target: id }));
    case 'hack':
      return isWithinReach(field, at, terminalOf(field, side)!) ? [{ type: deed, figure }] : [];
    case 'force':
      return gatesBeside(field, at).map((gate) => ({ type: deed, figure, gate }));
  }
}

function repair(play: Play, patient: Fighter): void {
  const amount = Math.min(REPAIR.ip, patient.profile.ip - patient.ip);
  patient.ip += amount;
  patient.pu -= REPAIR.power;
  patient.arms = patient.arms.map((arm) => ({ ...arm, destroyed: false }));
  play.mark(patient, { driveHit: false });
  play.tell({ type: 'repaired', rule, figure: patient.id, amount, ip: patient.ip });
}

function openGate(play: Play, gate: number): void {
  const openGates = [...play.field.changes.openGates, gate].toSorted((a, b) => a - b);
  play.field.changes = { ...play.field.changes, openGates };
  play.tell({ type: 'gate', rule, openGates });
}

export function doDeed(play: Play, command: DeedCommand): void {
  const { id: figure, profile, side } = play.fighter(command.figure);
  const score = profile.skills[command.type];
  const fall = rollD10x(play.cup);
  const success = passes(fall, score);
  const check = { phase: play.field.phase, figure, deed: command.type, score, chance: checkChance(score), success };
  play.tell({ type: 'check', rule, ...check, ...fall });
  if (!success) return;
  if (command.type === 'repair') repair(play, play.fighter(command.target));
  else if (command.type === 'force') openGate(play, command.gate);
  else play.tell(scorePoint(play.field, side));
}
