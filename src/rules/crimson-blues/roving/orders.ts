// The party's commands while it Roves.
import { DiceCup, seededRng } from '../../dice/dice-cup.ts';
import { enemyRefusal } from '../actions/action.ts';
import type { CommandOf, RovingCommand } from '../commands.ts';
import { startEngagement } from '../engagement.ts';
import { boardFor, type CrimsonView, type Field, figureById, standingAllies, standingEnemies } from '../field.ts';
import { isStanding } from '../figure.ts';
import { chanceOfAny, type CrimsonForecast, forecastOf } from '../forecast.ts';
import { Play } from '../play.ts';
import { destinationRefusal, reachOf, stoppingPlaces } from '../reach.ts';
import { spots } from '../spotting.ts';
import { contestForecast, contestRefusal, holdContest, type LongContest } from './long-contest.ts';
import { rovingRoute, travel, wait } from './travel.ts';

function attemptOf(field: Field, { type, figure, target }: CommandOf<'slip-past' | 'force-door'>): LongContest {
  return { type, figure: figureById(field, figure)!, guard: figureById(field, target)! };
}

function seesAnEnemy(view: CrimsonView): boolean {
  const board = boardFor(view);
  const party = standingAllies(view, view.side);
  return standingEnemies(view, view.side).some((enemy) => party.some(({ at }) => spots(board, at, enemy.at)));
}

export function rovingRefusal(view: CrimsonView, command: RovingCommand): string | null {
  if (command.type === 'wait') return null;
  if (command.type === 'engage') return seesAnEnemy(view) ? null : 'No enemy is in sight.';
  const figure = figureById(view, command.figure);
  if (figure?.side !== view.side) return `${JSON.stringify(command.figure)} is not in your party.`;
  if (!isStanding(figure)) return `${figure.name} is down.`;
  if (command.type !== 'rove') {
    return enemyRefusal(view, figure, command.target) ?? contestRefusal(view, boardFor(view), attemptOf(view, command));
  }
  if (command.together && standingAllies(view, view.side).length === 1) return 'There is nobody to follow.';
  return (
    destinationRefusal(view, figure, command.to) ??
    (reachOf(view, figure, Infinity).costAt(command.to) < Infinity ? null : 'There is no route to that square.')
  );
}

export function rovingCommands(view: CrimsonView): RovingCommand[] {
  const party = standingAllies(view, view.side);
  const contests = party.flatMap(({ id: figure }) =>
    standingEnemies(view, view.side).flatMap(({ id: target }): RovingCommand[] => [
      { type: 'slip-past', figure, target },
      { type: 'force-door', figure, target },
    ]),
  );
  const journeys = party.flatMap((leader) =>
    stoppingPlaces(view, reachOf(view, leader, Infinity)).flatMap(({ x, y }) =>
      (party.length > 1 ? [false, true] : [false]).map((together): RovingCommand => ({
        type: 'rove',
        figure: leader.id,
        to: { x, y },
        together,
      })),
    ),
  );
  const others: RovingCommand[] = [{ type: 'wait' }, { type: 'engage' }, ...contests];
  return [...others.filter((command) => !rovingRefusal(view, command)), ...journeys];
}

export function obey(play: Play, view: CrimsonView, command: RovingCommand): void {
  switch (command.type) {
    case 'wait':
      return wait(play, view.side);
    case 'engage':
      return startEngagement(play, 'opened', view.side);
    case 'rove': {
      const route = rovingRoute(view, figureById(view, command.figure)!, command.to)!;
      return travel(play, play.figure(command.figure), route, command.together);
    }
    case 'slip-past':
    case 'force-door':
      return holdContest(play, attemptOf(play.field, command));
  }
}

/** A natural 1 always fails, so with these dice every sentry gets all of its looks. */
class CursedCup extends DiceCup {
  override die(): number {
    return 1;
  }
}

/** The chance that no known sentry notices the party, found by walking it through on the view. */
function stealthForecast(view: CrimsonView, command: RovingCommand): CrimsonForecast | null {
  // Without the party's own mines: a blast would start a fight, whose ties these dice could never break.
  const mines = view.mines.filter(({ side }) => side !== view.side);
  const rehearsal = new Play({ ...view, mines }, new CursedCup(seededRng('')));
  obey(rehearsal, view, command);
  const others = rehearsal.events.flatMap((event) => {
    if (event.type !== 'check' || event.purpose !== 'notice') return [];
    const { basis, level, modifiers, lowestFace, chance } = event.roll;
    return [{ figure: event.figure, check: { basis, level, modifiers, lowestFace, chance } }];
  });
  return others.length > 0 ? forecastOf(1 - chanceOfAny(others.map(({ check }) => check.chance)), { others }) : null;
}

export function rovingForecast(view: CrimsonView, command: RovingCommand): CrimsonForecast | null {
  if (command.type === 'engage') return null;
  if (command.type === 'rove' || command.type === 'wait') return stealthForecast(view, command);
  return contestForecast(boardFor(view), attemptOf(view, command));
}
