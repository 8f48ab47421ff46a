import type { JSX } from 'preact';
import type { Explanation } from '../../ai/explain/explain.ts';
import { capitalised } from '../format.ts';
import './counsel.css';

export function Deed({ of: { name, plan } }: { of: Explanation }): JSX.Element {
  return (
    <>
      <b>{name}</b> {plan}.
    </>
  );
}

export function Suggestion({ of }: { of: Explanation }): JSX.Element {
  return (
    <p class="suggestion">
      <Deed of={of} /> <span class="why">{capitalised(of.why ?? 'The computer sees nothing better')}.</span>
    </p>
  );
}
