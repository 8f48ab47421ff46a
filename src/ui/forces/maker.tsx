// The form for a character, a vessel or a weapon of one's own.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Appraisal, Reading, Written } from '../../forces/armoury.ts';
import { formOf, withValue } from '../../forces/form.ts';
import { copyOf, usedBy, withEntry } from '../../forces/stock.ts';
import { classes } from '../format.ts';
import { Portrait } from '../parts/painting.tsx';
import { FieldControl } from './field-control.tsx';
import { Loadout } from './loadout.tsx';
import { ReadingList } from './readings.tsx';
import type { Job, Workshop } from './workshop.ts';

interface Props {
  readonly shop: Workshop;
  readonly job: Job;
  /** Why the last try to save failed, or why to think again before leaving. */
  readonly warning: string | null;
  readonly onTouch: () => void;
  readonly onSave: (entry: Written) => void;
  readonly onCancel: () => void;
}

const DRAFT = 'own-draft';

function appraised({ armoury, own }: Workshop, character: Written): Appraisal {
  const figure = { name: character.name, [armoury.kindKey]: DRAFT };
  return armoury.appraise(figure, usedBy(armoury, [figure], withEntry(own, 'roster', DRAFT, character)));
}

export function Maker({ shop, job: { list, id, start }, warning, onTouch, onSave, onCancel }: Props): JSX.Element {
  const { armoury, all, seat } = shop;
  const pattern = armoury.patterns[list];
  const noun = list === 'roster' ? armoury.noun : 'weapon';
  const draft = useSignal(start);
  // A name is not missed until there has been a chance to give one.
  const pressed = useSignal(false);
  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => element.current!.querySelector('input')!.focus(), []);

  const unnamed = draft.value.name === '';
  const form = formOf(pattern, draft.value);
  const named = unnamed ? formOf(pattern, { ...draft.value, name: `New ${noun}` }) : form;
  const sound = named.faults.length === 0;
  const appraisal = sound && list === 'roster' ? appraised(shop, named.written) : null;
  const readings: readonly Reading[] | null = appraisal
    ? [...appraisal.numbers, ...appraisal.derived]
    : sound
      ? armoury.describe(named.written)
      : null;
  const faults = [...(pressed.value ? form : named).faults, ...(appraisal?.faults ?? [])];
  const fields = form.fields.map((field) =>
    field.key === 'name' && unnamed && !pressed.value ? { ...field, fault: null } : field,
  );

  const set = (key: string, value: unknown): void => {
    draft.value = withValue(draft.value, key, value);
    onTouch();
  };
  const copy = (source: string): void => {
    const copied = source ? copyOf(armoury, list, source, all[list][source]!) : pattern.blank;
    draft.value = { ...copied, name: draft.value.name };
  };
  const save = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    pressed.value = true;
    if (form.faults.length + faults.length === 0) onSave({ ...form.written, name: form.written.name.trim() });
    else setTimeout(() => element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
  };

  return (
    <form class="maker" ref={element} noValidate onSubmit={save}>
      <div class="forces-head">
        <h2>
          <small>Your own {noun}</small>
          {draft.value.name.trim() || `New ${noun}`}
        </h2>
        {!id && (
          <label class="entry">
            Start from
            <select onChange={(event) => copy(event.currentTarget.value)}>
              <option value="">Nothing</option>
              {Object.entries(all[list]).map(([key, { name }]) => (
                <option key={key} value={key}>
                  A copy of {name}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div class="panes">
        <div class="pane">
          {[...new Set(fields.map(({ group }) => group))].map((group) => (
            <fieldset key={group}>
              <legend class="heading">{group}</legend>
              <div class="entries">
                {fields
                  .filter((field) => field.group === group)
                  .map((field) => (
                    <FieldControl
                      key={field.key}
                      field={field}
                      suggestion={appraisal?.suggested?.[field.key]}
                      onSet={(value) => set(field.key, value)}
                    />
                  ))}
              </div>
            </fieldset>
          ))}
          {list === 'roster' && (
            <section>
              <h3 class="heading">Weapons</h3>
              <Loadout
                armoury={armoury}
                weapons={all.weapons}
                slots={draft.value[armoury.arming.key]}
                onSet={(slots) => set(armoury.arming.key, slots)}
              />
            </section>
          )}
        </div>
        <section class="pane" aria-label="Derived values" tabIndex={0}>
          <h3 class="heading">What the rules make of it</h3>
          {appraisal && (
            <p class="likeness">
              <Portrait look={{ body: appraisal.body, weapon: null, seat, name: draft.value.name }} />
              <strong>{appraisal.points}</strong> {armoury.currency}
            </p>
          )}
          {readings && <ReadingList readings={readings} />}
          <ul aria-live="polite">
            {faults.map((fault) => (
              <li key={fault} class="complaint">
                {fault}
              </li>
            ))}
          </ul>
        </section>
      </div>
      <div class="buttons forces-foot">
        <p role="status" class={classes('latest', (warning ?? faults[0]) && 'bad')}>
          {warning ?? faults[0] ?? (appraisal && `${appraisal.points} ${armoury.currency}`)}
        </p>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="submit" class="primary">
          Save {noun}
        </button>
      </div>
    </form>
  );
}
