// One's own characters, weapons and parties: making, keeping and carrying them.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { type List, NO_STOCK } from '../../forces/armoury.ts';
import { enlisted, objectivesNaming, offTheField, replaced, restocked } from '../../forces/force.ts';
import {
  merged,
  MOST_BYTES,
  type Party,
  readLibrary,
  shelfOf,
  sizeOf,
  withParty,
  without,
  writeLibrary,
} from '../../forces/library.ts';
import { sidesOf } from '../../forces/sides.ts';
import { copyOf, sameEntry, withEntry } from '../../forces/stock.ts';
import { decodeText } from '../../formats/decode-text.ts';
import { InputError } from '../../rules/input-error.ts';
import { capitalised, counted } from '../format.ts';
import { FileButton } from '../import/file-button.tsx';
import { downloadText } from '../saves/download.ts';
import { changeLibrary, changeShelf, library, storageTrouble } from './stored-library.ts';
import type { Workshop } from './workshop.ts';

interface RowProps {
  readonly name: string;
  readonly note?: string | false;
  readonly onDelete?: () => void;
  readonly children: ComponentChildren;
}

function Row({ name, note, onDelete, children }: RowProps): JSX.Element {
  const asked = useSignal(false);
  return (
    <li>
      <span>
        <strong>{name}</strong>
        {note && <small>{note}</small>}
      </span>
      {children}
      {onDelete && (
        <button
          class={asked.value ? 'bad' : undefined}
          aria-label={asked.value ? `Delete ${name} for good` : `Delete ${name}`}
          onBlur={() => (asked.value = false)}
          onClick={() => (asked.value ? onDelete() : (asked.value = true))}
        >
          {asked.value ? 'For good?' : 'Delete'}
        </button>
      )}
    </li>
  );
}

function Entries({ shop, list }: { shop: Workshop; list: List }): JSX.Element {
  const { file, armoury, own, all, change, attempt, make } = shop;
  const shelf = shelfOf(library.value, file.system);
  const noun = list === 'roster' ? armoury.noun : 'weapon';
  const remove = (id: string): void =>
    attempt(() => {
      changeShelf(file.system, (before) => without(file.system, before, list, id));
      return `Deleted ${own[list][id]!.name} from the library.`;
    });
  const update = (id: string): void =>
    change(restocked(file, withEntry({ ...NO_STOCK, weapons: own.weapons }, list, id, shelf[list][id]!)));
  return (
    <section>
      <h3 class="heading">
        {capitalised(noun)}s
        <button onClick={() => make({ list, start: armoury.patterns[list].blank })}>New {noun}</button>
      </h3>
      <ul class="kept">
        {Object.entries(own[list]).map(([id, entry]) => {
          const kept = shelf[list][id];
          const differs = kept !== undefined && !sameEntry(kept, entry);
          return (
            <Row
              key={id}
              name={entry.name}
              note={kept ? differs && 'Your library has another version' : 'Only in this scenario. Save it to keep it'}
              onDelete={kept && (() => remove(id))}
            >
              {differs && <button onClick={() => update(id)}>Use the library’s</button>}
              <button
                aria-label={`Edit ${entry.name}`}
                onClick={() => make({ list, id, start: copyOf(armoury, list, id, all[list][id]!) })}
              >
                Edit
              </button>
            </Row>
          );
        })}
      </ul>
    </section>
  );
}

function Parties({ shop }: { shop: Workshop }): JSX.Element {
  const { file, seat, own, change, attempt } = shop;
  const side = sidesOf(file)[seat]!;
  const title = useSignal(side.name);
  const { parties } = shelfOf(library.value, file.system);
  const name = title.value.trim();
  const keep = (): void =>
    attempt(() => {
      const party = { name, figures: side.figures.map(offTheField) };
      changeShelf(file.system, (shelf) => withParty(file.system, shelf, party, own));
      return `Kept ${name} in the library.`;
    });
  const field = ({ name, figures }: Party): void =>
    attempt(() => {
      change(figures.reduce<typeof file>((before, figure) => enlisted(before, seat, figure, own), file));
      return `Added ${name}.`;
    });
  const swap = ({ name, figures }: Party): void =>
    attempt(() => {
      change(replaced(file, seat, figures, own));
      const goals = side.figures.some(({ id }) => objectivesNaming(file, id) > 0);
      return `${name} is now this side.${goals ? ' Objectives that named its former figures are gone.' : ''}`;
    });
  const remove = (party: Party): void =>
    attempt(() => {
      changeShelf(file.system, (shelf) => ({
        ...shelf,
        parties: shelf.parties.filter((one) => !sameEntry(one, party)),
      }));
      return `Deleted ${party.name} from the library.`;
    });
  return (
    <section>
      <h3 class="heading">Parties</h3>
      <ul class="kept">
        {parties.map((party) => (
          <Row
            key={JSON.stringify(party)}
            name={party.name}
            note={party.figures.map((figure) => figure.name).join(', ')}
            onDelete={() => remove(party)}
          >
            <button aria-label={`Add ${party.name} to this side`} onClick={() => field(party)}>
              Add
            </button>
            <button aria-label={`Use instead of this side: ${party.name}`} onClick={() => swap(party)}>
              Use instead
            </button>
          </Row>
        ))}
      </ul>
      <div class="in-a-row">
        <input
          type="text"
          maxLength={60}
          aria-label="Name of the party"
          value={title.value}
          onInput={(event) => (title.value = event.currentTarget.value)}
        />
        <button disabled={!name || side.figures.length === 0} onClick={keep}>
          {parties.some((party) => party.name === name) ? 'Replace it with this side' : 'Keep this side as a party'}
        </button>
      </div>
    </section>
  );
}

export function LibraryPanel({ shop }: { shop: Workshop }): JSX.Element {
  const take = async (picked: File): Promise<void> => {
    const bytes = picked.size > MOST_BYTES ? null : await picked.arrayBuffer().catch(() => null);
    shop.attempt(() => {
      if (!bytes) throw new InputError(`${picked.name} cannot be read, or is larger than ${MOST_BYTES / 1e6} MB.`);
      const [theirs, before] = [readLibrary(decodeText(new Uint8Array(bytes))), sizeOf(library.value)];
      changeLibrary((mine) => merged(mine, theirs));
      return `Imported ${counted(sizeOf(library.value) - before, 'new item')}, for all systems together.`;
    });
  };
  const give = (): void => downloadText('enfilade-library.json', writeLibrary(library.value), 'application/json');
  return (
    <div class="library">
      {storageTrouble.value && <p class="complaint">{storageTrouble.value}</p>}
      <Entries shop={shop} list="roster" />
      <Entries shop={shop} list="weapons" />
      <Parties shop={shop} />
      <section class="in-a-row">
        <small>Your library stays in this browser, and serves every scenario.</small>
        <button disabled={sizeOf(library.value) === 0} onClick={give}>
          Export
        </button>
        <FileButton only=".json,application/json" onPick={([picked]) => void take(picked!)}>
          Import
        </FileButton>
      </section>
    </div>
  );
}
