import type { JSX } from 'preact';
import { Modal } from '../parts/modal.tsx';
import './key-sheet.css';

/** Keys, and what they do. */
export type KeyPairs = readonly (readonly [string, string])[];

export interface KeyGroup {
  readonly title: string;
  readonly pairs: KeyPairs;
}

type Props = { readonly onClose: () => void } & (
  { readonly pairs: KeyPairs } | { readonly groups: readonly KeyGroup[] }
);

function Pairs({ pairs }: { pairs: KeyPairs }): JSX.Element {
  return (
    <dl>
      {pairs.map(([keys, meaning]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The sheet that `?` opens, on any screen. */
export function KeySheet(props: Props): JSX.Element {
  return (
    <Modal label="Keys" kind={'groups' in props ? 'key-sheet grouped' : 'key-sheet'} onClose={props.onClose}>
      <h2>Keys</h2>
      <div class="key-groups" tabIndex={0} role="group" aria-label="Keys and what they do">
        {'pairs' in props ? (
          <Pairs pairs={props.pairs} />
        ) : (
          props.groups.map(({ title, pairs }) => (
            <section key={title}>
              <h3 class="heading">{title}</h3>
              <Pairs pairs={pairs} />
            </section>
          ))
        )}
      </div>
      <div class="buttons">
        <button class="primary" onClick={props.onClose}>
          Close
        </button>
      </div>
    </Modal>
  );
}
