// crimson/mines: hidden until a Cunning save finds them, or somebody steps on one.
import { sees } from '../board/sight.ts';
import { distance, sameSquare } from '../board/square.ts';
import { explode } from './blast.ts';
import { DIFFICULTY, modifier, rollCheck, save } from './check.ts';
import type { Mine } from './field.ts';
import { type Figure, isVehicle } from './figure.ts';
import type { Play } from './play.ts';

const SPOTTING_RANGE = 2;

function triesToSpot(play: Play, figure: Figure, mine: Mine): boolean {
  const slit = modifier(DIFFICULTY.Hard, 'Vehicle', 'Hard: through a slit', 'crimson/mines');
  const roll = rollCheck(play.cup, save(figure.creature, 'cunning', isVehicle(figure) ? [slit] : []));
  const knownTo = roll.success ? [...mine.knownTo, figure.side] : mine.knownTo;
  play.field.mines = play.field.mines.map((other) =>
    other === mine ? { ...mine, knownTo, passedBy: [...mine.passedBy, figure.id] } : other,
  );
  // A failed roll would give the mine away, so only those who know of it see the die.
  const audience = knownTo.filter((side) => figure.knownTo.includes(side));
  play.tell(audience, {
    type: 'check',
    rule: 'crimson/other-saves',
    purpose: 'spot-mine',
    figure: figure.id,
    other: null,
    roll,
  });
  if (roll.success) play.tell(audience, { type: 'mine-found', rule: 'crimson/mines', figure: figure.id, at: mine.at });
  return roll.success;
}

/** Says whether a mine stops the figure on the square that it has just entered. */
export function meetMines(play: Play, figure: Figure): boolean {
  const hostile = play.field.mines.filter((mine) => mine.side !== figure.side);
  const underfoot = hostile.find((mine) => sameSquare(mine.at, figure.at));
  if (underfoot) {
    play.field.mines = play.field.mines.filter((mine) => mine !== underfoot);
    explode(play, underfoot.weapon, underfoot.at, null);
    return true;
  }
  return hostile
    .filter(({ knownTo, passedBy }) => !knownTo.includes(figure.side) && !passedBy.includes(figure.id))
    .filter(({ at }) => distance(at, figure.at) <= SPOTTING_RANGE && sees(play.board, figure.at, at))
    .map((mine) => triesToSpot(play, figure, mine))
    .includes(true);
}
