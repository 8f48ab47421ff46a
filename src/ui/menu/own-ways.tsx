// The menu's ways to battles of one's own. This loads after the menu has painted, and each way only when it is taken.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileButton } from '../import/file-button.tsx';
import { takeFiles } from '../import/take-files.ts';
import { PAGES } from '../pages/catalogue.ts';
import { hrefOf, type PageId } from '../pages/href.ts';
import { useCovered } from '../pages/layer.tsx';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { chosenEntry } from './entries.ts';
import { refreshOwnEntries } from './own-entries.ts';

const dialog = signal<JSX.Element | null>(null);

function close(): void {
  dialog.value = null;
}

function offerSkirmish(system: string): void {
  import('../skirmish/skirmish-dialog.tsx').then(
    ({ SkirmishDialog }) => (dialog.value = <SkirmishDialog system={system} onAgain={offerSkirmish} onClose={close} />),
    (error: unknown) => (dialog.value = <FailureDialog error={error} action="Close" onClose={close} />),
  );
}

/** It stands outside the menu's form, which a dialog's buttons would submit. */
export function OwnDialog(): JSX.Element | null {
  useEffect(() => close, []);
  return dialog.value;
}

function PageWay({ page }: { page: PageId }): JSX.Element {
  const { icon, name, hint } = PAGES[page];
  return (
    <a href={hrefOf(page)} title={hint}>
      <Icon name={icon} />
      {name}
    </a>
  );
}

export function OwnWays(): JSX.Element {
  const covered = useCovered().value;
  useEffect(() => {
    if (covered) return undefined;
    const refresh = (): void => void refreshOwnEntries();
    refresh();
    // Another tab may have changed a draft.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [covered]);
  return (
    <>
      <button
        type="button"
        title="A new map with even forces"
        onClick={() => offerSkirmish(chosenEntry.peek().scenario.system)}
      >
        <Icon name="bolt" />
        Quick skirmish
      </button>
      <PageWay page="operations" />
      <PageWay page="editor" />
      <FileButton onPick={takeFiles}>
        <Icon name="tray" />
        Import
      </FileButton>
    </>
  );
}
