import type { JSX } from 'preact';
import type { FigureLook } from '../../game/stage.ts';
import { classes } from '../format.ts';
import { Portrait } from '../parts/painting.tsx';

export interface Member {
  readonly id: string;
  readonly look: FigureLook;
  readonly note: string;
  readonly fallen: boolean;
}

/** A side's figures, for the briefing and the end screen. */
export function Roster({ members }: { members: readonly Member[] }): JSX.Element {
  return (
    <ul class="force">
      {members.map(({ id, look, note, fallen }) => (
        <li key={id} class={classes(fallen && 'fallen')}>
          <Portrait look={look} />
          {look.name}
          <small>{note}</small>
        </li>
      ))}
    </ul>
  );
}
