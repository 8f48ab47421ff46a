// One side's figures, against a budget, and the characters and weapons of one's own.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { armouryFor } from '../../forces/armouries.ts';
import { type Armoury, NO_STOCK, type Stock, type Written } from '../../forces/armoury.ts';
import { restocked } from '../../forces/force.ts';
import { completed, shelfOf } from '../../forces/library.ts';
import { pointsOf } from '../../forces/points.ts';
import { ownOf, sidesOf } from '../../forces/sides.ts';
import { idFor, joined, usedBy, withEntry } from '../../forces/stock.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { InputError } from '../../rules/input-error.ts';
import { classes, counted } from '../format.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Budget } from './budget.tsx';
import { ForceList } from './force-list.tsx';
import './forces.css';
import { LibraryPanel } from './library-panel.tsx';
import { Maker } from './maker.tsx';
import { RosterList } from './roster-list.tsx';
import { changeShelf, library } from './stored-library.ts';
import type { Job, Workshop } from './workshop.ts';

interface Props {
  readonly file: ScenarioFile;
  readonly seat: number;
  /** Without it, the price of the dearest side, or the system's usual while the others are empty. */
  readonly budget?: number;
  readonly onBudget?: (budget: number) => void;
  readonly onChange: (file: ScenarioFile) => void;
  readonly onClose: () => void;
}

/** A wide screen always shows the figures, and has no tab for them. */
const TABS = ['Figures', 'Roster', 'Your own'] as const;

function usualBudget(file: ScenarioFile, seat: number): number {
  const prices = sidesOf(file).map((_, side) => pointsOf(file, side));
  const isAlone = prices.every((price, side) => side === seat || price === 0);
  return Math.max(...prices, isAlone ? armouryFor(file.system).budget : 0);
}

/** A draft's `own` may be broken, and then nothing of it can be offered. */
function soundOwnOf(armoury: Armoury, file: ScenarioFile): Stock {
  return armoury.ownSchema.safeParse(ownOf(file)).success ? ownOf(file) : NO_STOCK;
}

export function ForceBuilder({ file, seat, budget, onBudget, onChange, onClose }: Props): JSX.Element {
  const armoury = armouryFor(file.system);
  const side = sidesOf(file)[seat]!;
  const tab = useSignal<(typeof TABS)[number]>('Roster');
  const tabs = useId();
  const job = useSignal<(Job & { touched?: boolean }) | null>(null);
  const notice = useSignal<{ words: string; bad: boolean } | null>(null);
  const start = useMemo(() => budget ?? usualBudget(file, seat), []);

  // What only the scenario had stays on offer after its last figure has gone, so that it can be added again.
  const brought = useMemo(() => soundOwnOf(armoury, file), []);
  const shelf = shelfOf(library.value, file.system);
  const own = useMemo(() => joined(brought, shelf, soundOwnOf(armoury, file)), [shelf, JSON.stringify(file.own)]);
  const all = useMemo(() => joined(armoury.listed, own), [own]);

  // Where the figures have a tab of their own, they are what one comes to see first.
  useLayoutEffect(() => {
    const hasTab = document.getElementsByName(tabs)[0]!.getClientRects().length > 0;
    if (hasTab && side.figures.length > 0) tab.value = 'Figures';
  }, []);

  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (!job.value && opener.current instanceof HTMLElement) opener.current.focus();
  }, [job.value === null]);

  const shop: Workshop = {
    file,
    seat,
    armoury,
    own,
    all,
    change: onChange,
    attempt(deed) {
      try {
        const words = deed();
        notice.value = words ? { words, bad: false } : null;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notice.value = { words: error.message, bad: true };
      }
    },
    make(next) {
      opener.current = document.activeElement;
      [job.value, notice.value] = [next, null];
    },
  };

  const save = ({ list, id: given }: Job, entry: Written): void =>
    shop.attempt(() => {
      const id = given ?? idFor(entry);
      const needed = usedBy(armoury, [entry], own);
      changeShelf(file.system, (before) => withEntry(completed(before, needed), list, id, entry));
      if (ownOf(file)[list][id]) onChange(restocked(file, withEntry(needed, list, id, entry)));
      job.value = null;
      if (list === 'weapons') return `Saved ${entry.name}. Open a figure to arm it with this.`;
      if (!given) [tab.value, opener.current] = ['Roster', document.getElementById(tabs)];
      return `Saved ${entry.name}, now in the roster.`;
    });
  const cancel = (): void => void ([job.value, notice.value] = [null, null]);
  const escape = (): void => {
    if (!job.value) return onClose();
    if (!job.value.touched) return cancel();
    job.value = { ...job.value, touched: false };
    notice.value = { words: 'This is not saved. Press Escape again to discard it.', bad: true };
  };

  const making = job.value;
  return (
    <Dialog label={`Forces of ${side.name}`} kind={`forces fields seat-${seat}`} onClose={escape}>
      {making && (
        <Maker
          shop={shop}
          job={making}
          warning={notice.value?.words ?? null}
          onTouch={() => ([job.value, notice.value] = [{ ...making, touched: true }, null])}
          onSave={(entry) => save(making, entry)}
          onCancel={cancel}
        />
      )}
      <div class="builder" hidden={making !== null}>
        <div class="forces-head">
          <h2>
            <small>Forces</small>
            <i class="base" /> {side.name}
          </h2>
          <Budget spent={pointsOf(file, seat)} start={start} currency={armoury.currency} onBudget={onBudget} />
        </div>
        <div class="panes" data-tab={tab.value}>
          <div class="segments" role="radiogroup" aria-label="Show">
            {TABS.map((name) => (
              <label key={name}>
                <input
                  type="radio"
                  id={name === 'Roster' ? tabs : undefined}
                  name={tabs}
                  checked={tab.value === name}
                  onChange={() => (tab.value = name)}
                />
                {name}
                {name === 'Figures' && ` (${side.figures.length})`}
              </label>
            ))}
          </div>
          <section class="pane offering">
            {tab.value === 'Your own' ? <LibraryPanel shop={shop} /> : <RosterList shop={shop} />}
          </section>
          <section class="pane enlisted">
            <h3 class="heading">
              {counted(side.figures.length, 'figure')}
              <small>Open one to name and arm it</small>
            </h3>
            <ForceList shop={shop} />
          </section>
        </div>
        <div class="buttons forces-foot">
          <p role="status" class={classes('latest', notice.value?.bad && 'bad')}>
            {notice.value?.words}
          </p>
          <button type="button" class="primary" onClick={onClose}>
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}
