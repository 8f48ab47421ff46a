// `#/operations/ID` is a region, `ID/area` an operation that has yet to begin, and `saved/KEY` one that has.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { OPERATIONS } from '../../operations/catalogue.ts';
import { KeptOperation } from '../../operations/kept-operation.ts';
import type { Operation } from '../../operations/operation.ts';
import { beginOperation } from '../../operations/progress.ts';
import { freshSeed } from '../menu/players.ts';
import { hrefOf } from '../pages/address.ts';
import { PageFrame, PageMessage } from '../pages/page-frame.tsx';
import { explain } from '../saves/explain.ts';
import { Area } from './area.tsx';
import { openSaved } from './doors.ts';
import './operations.css';
import { Region } from './region.tsx';

function Refusal({ reason }: { reason: string }): JSX.Element {
  return (
    <PageFrame page="operations" local>
      <PageMessage heading="This operation cannot be opened" reason={reason}>
        <a class="button primary" href={hrefOf('operations')}>
          See the operations
        </a>
      </PageMessage>
    </PageFrame>
  );
}

function Saved({ id }: { id: string }): JSX.Element {
  const kept = useSignal<KeptOperation | string | null>(null);
  useEffect(() => {
    openSaved(id).then(
      (opened) => (kept.value = opened),
      (error: unknown) => (kept.value = explain(error)),
    );
  }, []);
  if (typeof kept.value === 'string') return <Refusal reason={kept.value} />;
  return kept.value ? (
    <Area kept={kept.value} />
  ) : (
    <PageFrame page="operations" local>
      {null}
    </PageFrame>
  );
}

function Fresh({ operation }: { operation: Operation }): JSX.Element {
  const kept = useMemo(
    () => new KeptOperation({ title: '', progress: beginOperation(operation, freshSeed()), records: [] }),
    [],
  );
  return <Area kept={kept} />;
}

export function Page({ detail }: { detail: string }): JSX.Element {
  const [first, second] = detail.split('/');
  if (first === 'saved' && second) return <Saved key={second} id={second} />;
  const operation = first ? OPERATIONS.find(({ id }) => id === first) : OPERATIONS[0];
  if (!operation)
    return (
      <Refusal
        reason={`There is no operation “${first!.slice(0, 40)}”. The link may be mistyped, or from a newer Enfilade.`}
      />
    );
  return second === 'area' ? <Fresh key={first} operation={operation} /> : <Region operation={operation} />;
}
