// One control for each kind of input.
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { Input, Value } from '../../lab/inputs.ts';
import { classes } from '../format.ts';

interface Props {
  readonly input: Input;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select(props: {
  label: string;
  value: string;
  options: readonly (readonly [id: string, name: string])[];
  onChange: (id: string) => void;
  class?: string;
}): JSX.Element {
  const id = useId();
  return (
    <div class={classes('lab-select', props.class)}>
      <label for={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** What is typed stays as it is, right or wrong, until the value changes in some other way. */
function Typed({ input, value, onChange }: Props): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; beside: Value; fault: string | undefined } | null>(null);
  const typed = draft?.beside === value ? draft : null;
  if (draft && !typed) setDraft(null);
  const type = (text: string): void => {
    const { data, error } = input.schema.safeParse(text);
    setDraft({ text, beside: data ?? value, fault: error?.issues[0]!.message });
    if (data !== undefined) onChange(data);
  };
  // A typed number stretches the slider, which must not shrink again under the finger that drags it.
  const ends = useRef<readonly [number, number]>([Infinity, -Infinity]);
  if (input.kind === 'number') {
    ends.current = [
      Math.min(ends.current[0], input.min, Number(value)),
      Math.max(ends.current[1], input.usual, Number(value)),
    ];
  }
  const note = typed?.fault ? `${typed.fault.startsWith('"') ? '' : `${input.label} `}${typed.fault}.` : input.hint;
  return (
    <div class={classes('lab-field', input.kind)}>
      <label for={id}>{input.label}</label>
      {input.kind === 'number' && (
        <input
          type="range"
          aria-label={input.label}
          min={ends.current[0]}
          max={ends.current[1]}
          step={input.step}
          value={Number(value)}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
      <input
        id={id}
        type="text"
        inputMode={input.kind === 'number' && input.min >= 0 ? 'decimal' : 'text'}
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        value={typed?.text ?? String(value)}
        aria-invalid={Boolean(typed?.fault)}
        aria-describedby={note && `${id}-note`}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {note && (
        <small key={Boolean(typed?.fault)} id={`${id}-note`} role={typed?.fault ? 'alert' : undefined}>
          {note}
        </small>
      )}
    </div>
  );
}

export function Field(props: Props): JSX.Element {
  const { input, value, onChange } = props;
  if (input.kind === 'choice')
    return <Select label={input.label} value={String(value)} options={[...input.names]} onChange={onChange} />;
  if (input.kind !== 'flag') return <Typed {...props} />;
  return (
    <label class="lab-flag">
      <input type="checkbox" checked={value === true} onChange={(event) => onChange(event.currentTarget.checked)} />
      {input.label}
    </label>
  );
}
