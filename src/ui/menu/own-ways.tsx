// The menu's ways to battles of one's own. This loads after the menu has painted, and each way only when it is taken.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { PAGES } from '../pages/catalogue.ts';
import { hrefOf, type PageId } from '../pages/href.ts';
import { useCovered } from '../pages/layer.tsx';
import { Icon } from '../parts/icon.tsx';
import { refreshOwnEntries } from './own-entries.ts';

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
      <PageWay page="operations" />
      <PageWay page="editor" />
    </>
  );
}
