// A form for any list of traits: a figure's scores, its state, or what can be set about an attack.
import type { JSX } from 'preact';
import type { Input, Trait } from '../../../sandbox/traits.ts';
import { classes } from '../../format.ts';
import { Icon } from '../../parts/icon.tsx';
import './trait-form.css';

export interface FormHandlers<T extends Trait> {
  readonly onSet: (trait: T, value: unknown) => void;
  /** While a slider is being dragged. */
  readonly onTry?: (trait: T, value: unknown) => void;
  readonly onFault: (message: string) => void;
}

type Props<T extends Trait, Kind extends Input['kind'] = Input['kind']> = FormHandlers<T> & {
  readonly trait: T;
  readonly input: Extract<Input, { kind: Kind }>;
};

/** Too long for a third of the form's width. */
const LONG_WORD = /[\w-]{11}/;

// Each control goes back to the trait's value before it reports, and is drawn afresh only if the change is accepted.

function NumberField<T extends Trait>({
  trait,
  input: { least, most },
  onSet,
  onFault,
}: Props<T, 'number'>): JSX.Element {
  const read = (field: HTMLInputElement): void => {
    const typed = field.valueAsNumber;
    field.value = String(trait.value);
    if (Number.isInteger(typed) && typed >= least && typed <= most) onSet(trait, typed);
    else onFault(`${trait.label} must be a whole number from ${least} to ${most}.`);
  };
  return (
    <label class={classes('trait number', LONG_WORD.test(trait.label) && 'broad')}>
      <span>{trait.label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={Number(trait.value)}
        onChange={(event) => read(event.currentTarget)}
      />
    </label>
  );
}

function Slider<T extends Trait>({
  trait,
  input: { least, most, step, unit },
  onSet,
  onTry = onSet,
}: Props<T, 'slider'>): JSX.Element {
  const value = Number(trait.value);
  return (
    <label class="trait">
      <span>
        {trait.label} <b aria-hidden="true">{value + unit}</b>
      </span>
      <input
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        onInput={(event) => onTry(trait, event.currentTarget.valueAsNumber)}
        onChange={(event) => onSet(trait, event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function Flag<T extends Trait>({ trait, onSet }: Props<T>): JSX.Element {
  const read = (box: HTMLInputElement): void => {
    box.checked = trait.value === true;
    onSet(trait, !box.checked);
  };
  return (
    <label class="trait flag">
      <input type="checkbox" checked={trait.value === true} onChange={(event) => read(event.currentTarget)} />
      {trait.label}
    </label>
  );
}

function One<T extends Trait>({ trait, input: { options }, onSet }: Props<T, 'one'>): JSX.Element {
  const read = (list: HTMLSelectElement): void => {
    const picked = list.value;
    list.value = String(trait.value);
    onSet(trait, picked);
  };
  return (
    <label class="trait">
      <span>{trait.label}</span>
      <select aria-label={trait.label} value={String(trait.value)} onChange={(event) => read(event.currentTarget)}>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Many<T extends Trait>({ trait, input: { options }, onSet }: Props<T, 'many'>): JSX.Element {
  const held = trait.value as readonly string[];
  const add = (list: HTMLSelectElement): void => {
    const picked = list.value;
    list.value = '';
    onSet(trait, [...held, picked]);
  };
  return (
    <div class="trait many" role="group" aria-label={trait.label}>
      {options
        .filter(({ id }) => held.includes(id))
        .map(({ id, name }) => (
          <button
            key={id}
            aria-label={`Take away ${name}`}
            onClick={() =>
              onSet(
                trait,
                held.filter((other) => other !== id),
              )
            }
          >
            {name}
            <Icon name="cross" />
          </button>
        ))}
      <select aria-label={`Add to ${trait.label}`} value="" onChange={(event) => add(event.currentTarget)}>
        <option value="">+ {trait.label}</option>
        {options
          .filter(({ id }) => !held.includes(id))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
    </div>
  );
}

function Control<T extends Trait>(props: FormHandlers<T> & { trait: T }): JSX.Element | null {
  const { trait, onSet } = props;
  const { input } = trait;
  switch (input.kind) {
    case 'number':
      return <NumberField {...props} input={input} />;
    case 'slider':
      return <Slider {...props} input={input} />;
    case 'flag':
      return <Flag {...props} input={input} />;
    case 'one':
      return <One {...props} input={input} />;
    case 'many':
      return <Many {...props} input={input} />;
    case 'kept':
      return input.words === '' ? null : (
        <p class="trait many">
          <button aria-label={`Take away ${trait.label}: ${input.words}`} onClick={() => onSet(trait, [])}>
            {trait.label}: {input.words}
            <Icon name="cross" />
          </button>
        </p>
      );
  }
}

export function TraitForm<T extends Trait>({
  traits,
  ...handlers
}: FormHandlers<T> & { traits: readonly T[] }): JSX.Element {
  return (
    <div class="traits">
      {traits.map((trait) => (
        <Control key={trait.key} trait={trait} {...handlers} />
      ))}
    </div>
  );
}

/** Under the headings of their groups, in the order in which those first come. */
export function GroupedForm<T extends Trait & { group: string }>({
  traits,
  ...handlers
}: FormHandlers<T> & { traits: readonly T[] }): JSX.Element {
  return (
    <>
      {[...new Set(traits.map(({ group }) => group))].map((group) => (
        <fieldset key={group}>
          <legend class="heading">{group}</legend>
          <TraitForm traits={traits.filter((trait) => trait.group === group)} {...handlers} />
        </fieldset>
      ))}
    </>
  );
}
