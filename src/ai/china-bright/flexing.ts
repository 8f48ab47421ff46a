// The veteran keeps as much Width of Awareness as it has a good use for, and is otherwise as fast as it can be.
import { awarenessChoices, awarenessOf } from '../../rules/china-bright/awareness.ts';
import { flexesFor } from '../../rules/china-bright/choices.ts';
import type { ChinaCommand } from '../../rules/china-bright/commands.ts';
import { amended } from '../../rules/china-bright/declaring.ts';
import {
  alliesOf,
  type Character,
  type ChinaView,
  enemiesOf,
  isStanding,
  NOTHING,
} from '../../rules/china-bright/field.ts';
import type { Land } from '../../rules/china-bright/land.ts';
import { bestOf, sumOf } from '../best.ts';
import type { Temper } from '../temper.ts';
import { Planner } from './plan.ts';
import { FORESIGHT, LEAST_GAIN } from './weights.ts';

function bestHeight(view: ChinaView, character: Character, temper: Temper): number {
  const choices = awarenessChoices(view, character);
  const planner = new Planner(view, { ...character, flex: choices[0]!.flex, declaration: NOTHING }, temper);
  const { clauses } = planner.best(1);
  const widening = clauses.filter(({ type }) => !['move', 'sprint', 'guard', 'set-target-dice'].includes(type));
  const rivals = enemiesOf(view, character.side)
    .filter(isStanding)
    .map((enemy) => awarenessOf(view, enemy));
  const current = awarenessOf(view, character).height;
  const valueOf = ({ width, height }: Land): number => {
    const unsaid = widening.slice(width);
    const declaration = clauses.filter((clause) => !unsaid.includes(clause)).reduce(amended, NOTHING);
    const lead = sumOf(rivals, (rival) => Math.sign(height - rival.height || width - rival.width) / 2);
    return (
      planner.appraiser.valueOf(declaration) + temper.craft * FORESIGHT * lead + (height === current ? LEAST_GAIN : 0)
    );
  };
  return bestOf(choices, valueOf)!.height;
}

export function flexAwareness(view: ChinaView, temper: Temper): ChinaCommand {
  const allies = alliesOf(view, view.side);
  // They flex in order, so those before the last who flexed have been thought about.
  for (const ally of allies.slice(allies.findLastIndex(({ chosen }) => chosen) + 1).filter(isStanding)) {
    const flexes = flexesFor(view, ally);
    if (flexes.length === 0) continue;
    const best = bestHeight(view, ally, temper);
    const flex = flexes.find(({ height }) => height === best);
    if (flex) return flex;
  }
  return { type: 'ready' };
}
