import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeTop, hrefOf } from '../pages/address.ts';
import { useSubject } from '../pages/layer.tsx';
import { CopyAddressButton } from '../pages/page-frame.tsx';
import { Icon } from '../parts/icon.tsx';
import { placeAt } from './book.ts';
import { noSuchRule, SectionBody, SourceBadge, themeOf } from './section-parts.tsx';

/** One rule, over whatever named it. It lies on the left, so that a forecast or the log can be read beside it. */
export function Drawer({ detail }: { detail: string }): JSX.Element {
  const { chapter, section } = placeAt(detail) ?? {};
  const text = useRef<HTMLDivElement>(null);
  const title = section?.title ?? 'No such rule';
  useSubject(title);
  useLayoutEffect(() => text.current!.focus({ preventScroll: true }), [detail]);
  return (
    <div class="drawer-scrim" onClick={({ target, currentTarget }) => target === currentTarget && closeTop()}>
      <div class="rule-drawer" role="dialog" aria-modal="true" aria-label={title} data-theme={themeOf(chapter)}>
        <div class="drawer-head">
          <div>
            <small>{chapter?.title}</small>
            <h2>{title}</h2>
          </div>
          <SourceBadge source={section?.source ?? null} />
          <button aria-label="Close" title="Close (Esc)" onClick={closeTop}>
            <Icon name="cross" />
          </button>
        </div>
        <div key={detail} ref={text} class="drawer-text" tabIndex={0}>
          {chapter && section ? <SectionBody chapter={chapter} section={section} /> : <p>{noSuchRule(detail)}</p>}
        </div>
        <div class="drawer-foot">
          <a class="button" href={hrefOf('rules', section?.id)} data-manner="over">
            <Icon name="book" />
            The whole rulebook
          </a>
          <CopyAddressButton />
        </div>
      </div>
    </div>
  );
}
