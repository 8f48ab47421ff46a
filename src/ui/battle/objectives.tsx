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

function Progress({
  standing,
  side,
  objective,
}: {
  standing: Standing;
  side: Side;
  objective: Objective;
}): JSX.Element {
  const { view, pieces } = standing;
  switch (objective.type) {
    case 'hold':
      return (
        <span title={describe(standing, objective)}>
          {view.sides.length > 2 && side !== view.sides.find(({ out }) => !out) ? '' : 'Hold the zone '}
          <Pips left={side.score} total={objective.points} label={`${side.score} of ${objective.points} points`} />
          <small>{holders(pieces, objective, side.id)} in it</small>
        </span>
      );
    case 'hack':
      return (
        <span title={describe(standing, objective)}>
          Hack the terminal{' '}
          <Pips left={side.score} total={objective.points} label={`${side.score} of ${objective.points} checks`} />
        </span>
      );
    case 'exit':
      return (
        <span>
          {describe(standing, objective).slice(0, -1)}
          {objective.count > 1 && <small>{arrivals(pieces, objective, side.id).length} there</small>}
        </span>
      );
    case 'survive':
      return (
        <span>
          {describe(standing, objective).slice(0, -1)}
          <small>{objective.rounds - view.round + (view.outcome?.winner === side.id ? 0 : 1)} to go</small>
        </span>
      );
    case 'protect':
      return <span>Protect {nameOf(standing, objective.figure)}</span>;
    case 'defeat':
      return <span>Bring down {nameOf(standing, objective.figure)}</span>;
  }
}

/** Always on the board. */
export function Objectives({ standing }: { standing: Standing }): JSX.Element {
  const { view } = standing;
  return (
    <ul class="objectives" aria-label="Objectives">
      {view.sides.map((side, seat) => (
        <li key={side.id} class={`seat-${seat}`} hidden={side.out}>
          <i class="base" role="img" aria-label={side.name} />
          {side.objectives.map((objective, i) => (
            <Progress key={i} standing={standing} side={side} objective={objective} />
          ))}
          {side.objectives.length === 0 && <span>Leave no enemy standing</span>}
        </li>
      ))}
    </ul>
  );
}
