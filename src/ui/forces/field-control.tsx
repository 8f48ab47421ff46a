// One line of a form. Unlike the sandbox's, it keeps a wrong value on show, and marks it.
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Field } from '../../forces/form.ts';
import { classes } from '../format.ts';

interface Props {
  readonly field: Field;
  readonly suggestion?: number;
  readonly onSet: (value: unknown) => void;
}

/** Too long for one column. */
const LONG_LABEL = 13;

function valueTyped({ control, empty, nothing }: Field, text: string): unknown {
  if (control.kind !== 'number') return text;
  if (text.trim() === '') return empty ? nothing : '';
  const number = Number(text.replace('−', '-').replace(',', '.'));
  return Number.isFinite(number) ? number : text;
}

function TypedInput({ field, onSet, ...marks }: Props & { id: string }): JSX.Element {
  const { control, value, nothing, empty } = field;
  // "1." and "" stay as they are typed for as long as they mean the value.
  const typed = useRef('');
  const written = value !== nothing && (typeof value === 'string' || typeof value === 'number') ? String(value) : '';
  const shown = valueTyped(field, typed.current) === value ? typed.current : written;
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : 0;
    if (control.kind !== 'number' || step === 0) return;
    event.preventDefault();
    const next = (Number(value) || 0) + (control.whole ? step : step / 10);
    onSet(Math.min(control.most, Math.max(control.least, Math.round(next * 10) / 10)));
  };
  return (
    <input
      {...marks}
      type="text"
      inputMode={control.kind === 'number' && control.least >= 0 ? 'decimal' : 'text'}
      autoComplete="off"
      placeholder={empty}
      value={shown}
      onKeyDown={onKeyDown}
      onInput={(event) => onSet(valueTyped(field, (typed.current = event.currentTarget.value)))}
    />
  );
}

function Tick(props: { label: string; on: boolean; onSet: (on: boolean) => void }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={props.on} onChange={(event) => props.onSet(event.currentTarget.checked)} />
      {props.label}
    </label>
  );
}

export function FieldControl({ field, suggestion, onSet }: Props): JSX.Element {
  const { control, label, value, fault, empty, nothing } = field;
  const id = useId();
  const marks = { id, 'aria-invalid': fault !== null, 'aria-describedby': fault ? `${id}-fault` : undefined };
  const complaint = fault && (
    <small id={`${id}-fault`} class="complaint">
      {fault}
    </small>
  );
  if (control.kind === 'flag') return <Tick label={label} on={value === true} onSet={onSet} />;
  if (control.kind === 'many') {
    const held = value as readonly string[];
    return (
      <fieldset class="ticks">
        <legend>{label}</legend>
        {control.options.map((option) => (
          <Tick
            key={option.id}
            label={option.name}
            on={held.includes(option.id)}
            onSet={(on) => onSet(on ? [...held, option.id] : held.filter((other) => other !== option.id))}
          />
        ))}
        {complaint}
      </fieldset>
    );
  }
  return (
    <div class={classes('entry', (control.kind !== 'number' || label.length > LONG_LABEL) && 'broad')}>
      <label for={id}>{label}</label>
      {control.kind === 'one' ? (
        <select
          {...marks}
          value={typeof value === 'string' ? value : ''}
          onChange={(event) => onSet(event.currentTarget.value || nothing)}
        >
          {empty && <option value="">{empty}</option>}
          {control.options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.name}
            </option>
          ))}
        </select>
      ) : (
        <TypedInput {...marks} field={field} onSet={onSet} />
      )}
      {complaint}
      {suggestion !== undefined && suggestion !== value && (
        <button type="button" class="estimate" onClick={() => onSet(suggestion)}>
          Estimate: {suggestion}
        </button>
      )}
    </div>
  );
}
