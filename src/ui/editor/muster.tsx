import type { JSX } from 'preact';
import { asDraft } from '../../editor/draft.ts';
import type { OpenDraft } from '../../editor/open-draft.ts';
import { ForceBuilder } from '../forces/force-builder.tsx';
import type { Benched } from './fields.tsx';

/** A budget that was typed holds for every side of its draft. It is no part of the file. */
const budgets = new WeakMap<OpenDraft, number>();

/** The force builder, while a side's forces are open. */
export function Muster({ bench }: Benched): JSX.Element | null {
  const seat = bench.mustering.value;
  return seat === null ? null : (
    <ForceBuilder
      file={bench.draft}
      seat={seat}
      budget={budgets.get(bench.open)}
      onBudget={(budget) => budgets.set(bench.open, budget)}
      onChange={(file) => bench.edit(() => asDraft(file))}
      onClose={() => (bench.mustering.value = null)}
    />
  );
}
