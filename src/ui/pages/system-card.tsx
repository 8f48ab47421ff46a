import type { ComponentChildren, JSX } from 'preact';
import { pictureOf } from '../menu/pictures.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import './system-card.css';

interface Props {
  /** It gives the colours and the picture. */
  readonly system: string;
  readonly name: string;
  readonly note?: string;
  /** A list of links. */
  readonly children: ComponentChildren;
}

/** One rule system's share of a page. */
export function SystemCard({ system, name, note, children }: Props): JSX.Element {
  return (
    <section class="system-card" data-theme={MENU_THEMES[system]} aria-label={name}>
      <img src={pictureOf(`game-${system}`)} alt="" />
      <h2>
        {name}
        {note && <small>{note}</small>}
      </h2>
      {children}
    </section>
  );
}
