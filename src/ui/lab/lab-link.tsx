import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Command, View } from '../../rules/match/table.ts';
import { useShortcut } from '../pages/use-keys.ts';
import { labLinksFor } from './links.ts';
import './lab-link.css';

/** A forecast may follow the pointer, which then cannot leave the board to click this. So the key O opens it too. */
export function LabLink({ view, command }: { view: View; command: Command }): JSX.Element | null {
  const [first, ...others] = labLinksFor(view, command);
  const link = useRef<HTMLAnchorElement>(null);
  useShortcut('o', () => link.current?.click());
  if (!first) return null;
  // A click leaves the focus where it was, so that Enter still commits the plan afterwards.
  return (
    <p class="lab-link" onMouseDown={(event) => event.preventDefault()}>
      <a ref={link} href={first.href} aria-keyshortcuts="O">
        Open in the odds lab{others.length > 0 && `: ${first.subject}`} <kbd aria-hidden="true">O</kbd>
      </a>
      {others.map(({ subject, href }, i) => (
        <a key={i} href={href} aria-label={`In the odds lab: ${subject}`}>
          {subject}
        </a>
      ))}
    </p>
  );
}
