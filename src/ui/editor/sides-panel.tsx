import type { JSX } from 'preact';
import { goalPiece } from '../../editor/goals.ts';
import { MOST_SIDES, withGoal, withNewSide, withoutSide } from '../../editor/sides.ts';
import { armouryFor } from '../../forces/armouries.ts';
import { pointsOf } from '../../forces/points.ts';
import { counted } from '../format.ts';
import { Icon } from '../parts/icon.tsx';
import { type Benched, TextField } from './fields.tsx';

function Goals({ bench, seat }: Benched & { seat: number }): JSX.Element {
  const { draft } = bench;
  const goals = (draft.sides[seat]!.objectives ?? []).map((_, index) => goalPiece(draft, seat, index));
  const show = (key: string): void => {
    bench.select(key);
    bench.show('Tools');
  };
  const place = (): void => {
    bench.dial({ seat });
    bench.take(bench.tools.find(({ group, dials }) => group === 'Objectives' && dials?.includes('seat'))!);
    bench.show('Tools');
  };
  const survive = (): void =>
    void bench.edit(() => withGoal(draft, seat, { type: 'survive', rounds: draft.roundLimit?.rounds ?? 1 }));
  return (
    <>
      {goals.length === 0 && <small>With no objective, it wins by being the last side standing.</small>}
      {goals.map(({ key, name }) => (
        <button key={key} class="goal" aria-pressed={bench.selected.value === key} onClick={() => show(key)}>
          <Icon name="flag" />
          {name}
        </button>
      ))}
      <p class="beside">
        <button onClick={place}>Place an objective</button>
        <button onClick={survive}>Win by surviving</button>
      </p>
    </>
  );
}

export function SidesPanel({ bench }: Benched): JSX.Element {
  const { draft } = bench;
  const remove = (seat: number): void => {
    bench.selected.value = null;
    bench.edit(() => withoutSide(draft, seat));
  };
  return (
    <section class="form sides-form" aria-label="Sides">
      {draft.sides.map(({ name, figures }, seat) => (
        <div key={seat} class={`side-form seat-${seat}`} role="group" aria-label={`Side ${seat + 1}: ${name}`}>
          <h2 class="beside">
            <i class="base" />
            <span>
              {name}
              <small>
                {counted(figures.length, 'figure')} · {pointsOf(draft, seat)} {armouryFor(draft.system).currency}
              </small>
            </span>
            <button onClick={() => bench.muster(seat)}>Forces</button>
            {draft.sides.length > 2 && (
              <button aria-label={`Remove ${name}`} onClick={() => remove(seat)}>
                <Icon name="cross" />
              </button>
            )}
          </h2>
          <TextField bench={bench} path={['sides', seat, 'name']} label="Name" most={60} />
          <TextField bench={bench} path={['sides', seat, 'briefing']} label="Its own briefing" most={2000} rows={2} />
          <Goals bench={bench} seat={seat} />
        </div>
      ))}
      {draft.sides.length < MOST_SIDES && (
        <button onClick={() => bench.edit(() => withNewSide(draft))}>
          <Icon name="plus" />
          Add a side
        </button>
      )}
    </section>
  );
}
