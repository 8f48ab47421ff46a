import type { JSX } from 'preact';
import { arrivals, holders, type Piece } from '../../rules/match/objectives.ts';
import type { Objective } from '../../rules/match/scenario.ts';
import type { Side, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { counted } from '../format.ts';
import { Pips } from '../parts/gauges.tsx';

export interface Standing {
  readonly view: View;
  readonly pieces: readonly Piece[];
  readonly roundName: string;
}

export function standingOf(view: View, roundName: string): Standing {
  return { view, pieces: systemById(view.system).pieces(view), roundName };
}

function nameOf({ pieces }: Standing, id: string): string {
  return pieces.find((piece) => piece.id === id)?.name ?? id;
}

/** The whole way to win, in a sentence. */
function describe(standing: Standing, objective: Objective): string {
  const round = standing.roundName.toLowerCase();
  switch (objective.type) {
    case 'hold':
      return `Score ${counted(objective.points, 'point')}: one for each ${round} that ends with more of this side standing in the marked zone.`;
    case 'hack':
      return `Hack the terminal: pass ${counted(objective.points, 'check')} from a square next to it.`;
    case 'exit':
      return `Get ${objective.figure ? nameOf(standing, objective.figure) : counted(objective.count, 'figure')} to the exit.`;
    case 'defeat':
      return `Bring down ${nameOf(standing, objective.figure)}.`;
    case 'protect':
      return `Keep ${nameOf(standing, objective.figure)} standing, or lose.`;
    case 'survive':
      return `Last ${counted(objective.rounds, round)}.`;
  }
}

export function missionOf(standing: Standing, side: Side): string[] {
  const ways = side.objectives.map((objective) => describe(standing, objective));
  const otherWay = side.objectives.some(({ type }) => type !== 'protect');
  return [...ways, otherWay ? 'Or leave no enemy standing.' : 'Leave no enemy standing.'];
}

export function roundLimitOf({ roundLimit, sides }: View, roundName: string): string {
  const winner = sides.find(({ id }) => id === roundLimit.winner);
  return `After ${counted(roundLimit.rounds, roundName.toLowerCase())}, ${winner ? `the win goes to ${winner.name}` : 'it is a draw'}.`;
}

function briefly(standing: Standing, objective: Objective): string {
  switch (objective.type) {
    case 'hold':
      return 'Hold the zone';
    case 'hack':
      return 'Hack the terminal';
    case 'protect':
      return `Protect ${nameOf(standing, objective.figure)}`;
    default:
      return describe(standing, objective).slice(0, -1);
  }
}

/** How far one side has got, for the objectives that can be counted. */
function tallyOf({ view, pieces }: Standing, side: Side, objective: Objective): JSX.Element | null {
  const score = (total: number, unit: string): JSX.Element => (
    <Pips left={side.score} total={total} label={`${side.score} of ${total} ${unit}`} />
  );
  switch (objective.type) {
    case 'hold':
      return (
        <>
          {score(objective.points, 'points')}
          <small class="holders">{holders(pieces, objective, side.id)} in it</small>
        </>
      );
    case 'hack':
      return score(objective.points, 'checks');
    case 'exit':
      return objective.count > 1 ? <small>{arrivals(pieces, objective, side.id).length} there</small> : null;
    case 'survive':
      return <small>{objective.rounds - view.round + (view.outcome?.winner === side.id ? 0 : 1)} to go</small>;
    default:
      return null;
  }
}

/** One line for all the sides that want the same. */
function Goals({ standing, sides }: { standing: Standing; sides: readonly Side[] }): JSX.Element {
  const { objectives } = sides[0]!;
  const seat = (side: Side): string => `seat-${standing.view.sides.indexOf(side)}`;
  const base = (side: Side): JSX.Element => (
    <i key={side.id} class={`base ${seat(side)}`} role="img" aria-label={side.name} />
  );
  const apart = sides.length > 1 && objectives.some((objective) => tallyOf(standing, sides[0]!, objective));
  return (
    <li>
      {!apart && sides.map(base)}
      {objectives.length === 0 && <span>Leave no enemy standing</span>}
      {objectives.map((objective, i) => (
        <span key={i} title={describe(standing, objective)}>
          {briefly(standing, objective)}
          {sides.map((side) => {
            const tally = tallyOf(standing, side, objective);
            return (
              tally && (
                <span key={side.id} class={seat(side)}>
                  {apart && base(side)}
                  {tally}
                </span>
              )
            );
          })}
        </span>
      ))}
    </li>
  );
}

/** Always on the board. */
export function Objectives({ standing }: { standing: Standing }): JSX.Element {
  const inPlay = standing.view.sides.filter(({ out }) => !out);
  const wish = ({ objectives }: Side): string => JSON.stringify(objectives);
  return (
    <ul class="objectives" aria-label="Objectives">
      {[...new Set(inPlay.map(wish))].map((shared) => (
        <Goals key={shared} standing={standing} sides={inPlay.filter((side) => wish(side) === shared)} />
      ))}
    </ul>
  );
}
