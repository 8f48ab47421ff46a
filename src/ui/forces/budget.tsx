import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { classes } from '../format.ts';

interface Props {
  readonly onBudget?: (budget: number) => void;
  readonly spent: number;
  readonly start: number;
  readonly currency: string;
}

export function Budget({ spent, start, currency, onBudget }: Props): JSX.Element {
  const typed = useSignal(String(start));
  const budgetNow = (): number => Math.max(0, Math.floor(Number(typed.value)) || 0);
  const type = (text: string): void => {
    typed.value = text;
    onBudget?.(budgetNow());
  };
  const budget = budgetNow();
  const over = spent - budget;
  return (
    <div class={classes('budget', over > 0 && 'over')}>
      <label>
        <strong>{spent}</strong> of
        <input
          type="number"
          min={0}
          aria-label="Budget"
          value={typed.value}
          onInput={(event) => type(event.currentTarget.value)}
        />
        {currency}
      </label>
      <b aria-live="polite">{over > 0 ? `${over} over budget` : `${-over} left`}</b>
      <span class="bar">
        <i style={{ width: `${Math.min(100, (100 * spent) / Math.max(1, budget))}%` }} />
      </span>
    </div>
  );
}
