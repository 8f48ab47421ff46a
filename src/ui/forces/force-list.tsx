// The side's figures, each of which opens to be named and armed.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Written } from '../../forces/armoury.ts';
import { changed, dismissed, faultsByFigure, objectivesNaming } from '../../forces/force.ts';
import { formOf } from '../../forces/form.ts';
import { appraisalOf } from '../../forces/points.ts';
import { ownOf, sidesOf, type WrittenFigure } from '../../forces/sides.ts';
import { weaponsNamedBy } from '../../forces/stock.ts';
import { Icon } from '../parts/icon.tsx';
import { Portrait } from '../parts/painting.tsx';
import { FieldControl } from './field-control.tsx';
import { Loadout } from './loadout.tsx';
import { Numbers } from './readings.tsx';
import type { Workshop } from './workshop.ts';

interface OutfitProps {
  readonly shop: Workshop;
  /** The figure, with whatever it takes from its character. */
  readonly whole: Written;
  readonly onSet: (fields: object) => void;
}

function Outfit({ shop: { armoury, all }, whole, onSet }: OutfitProps): JSX.Element {
  // A wrong value stays in the form, and out of the scenario.
  const refused = useSignal<object>({});
  const { patterns, gear, arming } = armoury;
  const fieldsWith = (values: object): ReturnType<typeof formOf>['fields'] =>
    formOf(patterns.roster, { ...whole, ...values }).fields.filter(({ key }) => key === 'name' || gear.includes(key));
  const set = (key: string, value: unknown): void => {
    const wrong = fieldsWith({ [key]: value }).some((field) => field.key === key && field.fault);
    refused.value = wrong ? { [key]: value } : {};
    if (!wrong) onSet({ [key]: value });
  };
  return (
    <div class="outfit">
      <div class="entries">
        {fieldsWith(refused.value)
          // Armour that a scenario spells out for one figure is not among the choices.
          .filter(({ control, value }) => control.kind !== 'one' || typeof value === 'string')
          .map((field) => (
            <FieldControl key={field.key} field={field} onSet={(value) => set(field.key, value)} />
          ))}
      </div>
      <Loadout
        armoury={armoury}
        weapons={all.weapons}
        slots={whole[arming.key]}
        onSet={(slots) => onSet({ [arming.key]: slots })}
      />
    </div>
  );
}

export function ForceList({ shop }: { shop: Workshop }): JSX.Element {
  const { file, seat, armoury, own, all, change, attempt } = shop;
  const { figures } = sidesOf(file)[seat]!;
  const opened = useSignal<string | null>(null);
  const list = useRef<HTMLUListElement>(null);
  const faults = useMemo(() => faultsByFigure(file, seat), [file, seat]);
  const dismiss = ({ id, name }: WrittenFigure, index: number): void =>
    attempt(() => {
      list.current!.focus();
      change(dismissed(file, seat, index));
      return objectivesNaming(file, id) > 0 ? `Removed ${name}, and the objectives that named it.` : `Removed ${name}.`;
    });
  return (
    <ul class="force-list" aria-label="Figures" tabIndex={-1} ref={list}>
      {figures.length === 0 && <li class="nobody">Nobody yet. Pick from the roster.</li>}
      {figures.map((figure, index) => {
        const kind = all.roster[String(figure[armoury.kindKey])];
        const appraisal = appraisalOf(armoury, figure, ownOf(file));
        const whole = { ...kind, ...figure };
        const isOpen = opened.value === figure.id;
        const arms = weaponsNamedBy(whole).map((id) => all.weapons[id]?.name ?? id);
        return (
          <li key={figure.id}>
            <button
              class="tile"
              aria-expanded={isOpen}
              disabled={!kind}
              onClick={() => (opened.value = isOpen ? null : figure.id)}
            >
              <Portrait look={{ body: appraisal?.body ?? '', weapon: null, seat, name: figure.name }} />
              <span>
                <strong>{figure.name}</strong>
                <small>
                  {[kind?.name !== figure.name && kind?.name, arms.join(', ') || 'Unarmed'].filter(Boolean).join(' · ')}
                </small>
                {appraisal && <Numbers readings={appraisal.numbers} />}
              </span>
              <b class="price">{appraisal?.points ?? '?'}</b>
              <Icon name="wrench" />
            </button>
            <button class="square" aria-label={`Remove ${figure.name}`} onClick={() => dismiss(figure, index)}>
              <Icon name="cross" />
            </button>
            {faults[index]!.map((fault) => (
              <small key={fault} class="complaint">
                {fault}
              </small>
            ))}
            {isOpen && (
              <Outfit shop={shop} whole={whole} onSet={(fields) => change(changed(file, seat, index, fields, own))} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
