// The controls of the editor's forms.
import type { JSX } from 'preact';
import type { Draft } from '../../editor/draft.ts';
import { type Path, put, type Setting, valueAt } from '../../editor/paths.ts';
import { TraitForm } from '../sandbox/parts/trait-form.tsx';
import type { Bench } from './bench.ts';

export type Benched = { readonly bench: Bench };

interface TextProps extends Benched {
  readonly path: Path;
  readonly label: string;
  readonly most: number;
  /** With rows it may be left empty, and then the file has no such key. */
  readonly rows?: number;
  /** For a text that changes more than its own place in the file. */
  readonly write?: (text: string) => Draft;
}

export function TextField({ bench, path, label, most, rows, write }: TextProps): JSX.Element {
  const control = {
    value: (valueAt(bench.draft, path) as string | undefined) ?? '',
    maxLength: most,
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }): void {
      bench.edit(() => write?.(value) ?? put(bench.draft, path, rows && value === '' ? undefined : value), path.join());
    },
  };
  return (
    <label class="trait">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...control} /> : <input type="text" autoComplete="off" {...control} />}
    </label>
  );
}

export function SettingsForm({ bench, settings }: Benched & { settings: readonly Setting[] }): JSX.Element {
  return (
    <TraitForm
      traits={settings}
      onSet={(setting, value) =>
        bench.edit(() => setting.write(value), setting.input.kind === 'slider' ? setting.key : undefined)
      }
      onFault={(message) => bench.say(message)}
    />
  );
}
