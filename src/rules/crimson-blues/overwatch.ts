// crimson/abilities: Overwatch holds one full burst for the first enemy that moves in sight and in range.
import type { Board } from '../board/board.ts';
import { distance } from '../board/square.ts';
import { type Field, standingEnemies } from './field.ts';
import { type Arm, type Figure, has, isStanding } from './figure.ts';
import { armRefusal, fire } from './firing.ts';
import type { Play } from './play.ts';
import { BANDS } from './range-bands.ts';
import { lineUp, type Shot, shotRefusal } from './shot.ts';
import { spots } from './spotting.ts';

function isFirearm({ weapon }: Arm): boolean {
  return weapon.kind === 'gun' && !weapon.burst;
}

/** The first firearm that is ready. */
export function watchArm(figure: Figure): Arm | undefined {
  return figure.arms.find((arm) => isFirearm(arm) && !armRefusal(arm));
}

export function watchRange({ weapon }: Arm): number {
  return BANDS[weapon.longest].reach;
}

/** The shots that a figure draws by stepping onto the square where it now is. */
export function overwatchShots(field: Field, board: Board, mover: Figure): Shot[] {
  return standingEnemies(field, mover.side).flatMap((firer) => {
    const arm = has(firer, 'overwatch') && watchArm(firer);
    if (!arm || distance(firer.at, mover.at) > watchRange(arm)) return [];
    if (!mover.knownTo.includes(firer.side) && !spots(board, firer.at, mover.at)) return [];
    const shot = lineUp(board, { firer, weapon: arm.weapon, target: mover, mode: 'overwatch' });
    return shotRefusal(shot) ? [] : [shot];
  });
}

export function drawOverwatch(play: Play, mover: Figure): void {
  for (const shot of overwatchShots(play.field, play.board, mover)) {
    if (!isStanding(mover)) return;
    play.dropStatuses(shot.firer, 'overwatch');
    fire(play, shot, false);
  }
}
