import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Roster, Setup } from '../../lab/bench.ts';
import type { Input, Values } from '../../lab/inputs.ts';
import { changed, entryIn, inputsInUse, type Picks } from '../../lab/setups.ts';
import { Field, Select } from './fields.tsx';

const OWN = '';

export function SetupForm({ setup, onChange }: { setup: Setup; onChange: (values: Values) => void }): JSX.Element {
  const { bench, values } = setup;
  const [picks, setPicks] = useState<Picks>({});
  // What a link or a battle has set is shown from the start, and nothing moves while a person drags.
  const [first] = useState(values);
  const inputs = inputsInUse(setup);
  const tucked = ([key, { rare, initial }]: [string, Input]): boolean => rare === true && first[key] === initial;
  const field = ([key, input]: [string, Input]): JSX.Element => (
    <Field
      key={key}
      input={input}
      value={values[key]!}
      onChange={(value) => onChange(changed(setup, { [key]: value }, picks))}
    />
  );
  const picker = (roster: Roster): JSX.Element => {
    const picked = entryIn(roster, values, picks);
    const pick = (id: string): void => {
      setPicks({ ...picks, [roster.label]: id });
      onChange(changed(setup, roster.entries.find((entry) => entry.id === id)?.fill(values) ?? {}, picks));
    };
    const names = roster.entries.map(({ id, name }) => [id, name] as const);
    return (
      <Select
        class="roster"
        label={roster.label}
        value={picked?.id ?? OWN}
        options={picked ? names : [[OWN, 'Own numbers'], ...names]}
        onChange={pick}
      />
    );
  };
  return (
    <section class="lab-setup" aria-label="Set-up">
      {[...new Set(inputs.map(([, { group }]) => group))].map((group) => {
        const own = inputs.filter(([, input]) => input.group === group);
        const roster = bench.rosters?.find((each) => each.group === group);
        return (
          <fieldset key={group} aria-label={group}>
            {roster ? picker(roster) : <h2 class="heading">{group}</h2>}
            {own.filter((entry) => !tucked(entry)).map(field)}
            {own.some(tucked) && (
              <details>
                <summary>More</summary>
                {own.filter(tucked).map(field)}
              </details>
            )}
          </fieldset>
        );
      })}
    </section>
  );
}
