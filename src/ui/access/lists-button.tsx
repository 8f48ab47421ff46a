import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import type { Reader } from './reader.ts';

export function ListsButton({ reader }: { reader: Reader }): JSX.Element {
  return (
    <button
      class="lists-button"
      title="Lists of targets, places and figures (J)"
      aria-haspopup="dialog"
      onClick={() => (reader.listing.value = true)}
    >
      <Icon name="list" />
      Go to
    </button>
  );
}
