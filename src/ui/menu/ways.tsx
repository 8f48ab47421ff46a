import type { JSX } from 'preact';
import { PAGES } from '../pages/catalogue.ts';
import { hrefOf, STUDY_PAGES } from '../pages/href.ts';
import { Icon } from '../parts/icon.tsx';

export function Ways(): JSX.Element {
  return (
    <nav class="ways" aria-label="See the rules work">
      {STUDY_PAGES.map((id) => (
        <a key={id} href={hrefOf(id)}>
          <Icon name={PAGES[id].icon} />
          <b>{PAGES[id].name}</b>
          <small>{PAGES[id].hint}</small>
        </a>
      ))}
    </nav>
  );
}
