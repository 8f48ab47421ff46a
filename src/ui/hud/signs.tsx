import type { JSX } from 'preact';
import type { Badge } from '../../game/stage.ts';
import { BadgeIcon } from '../parts/painting.tsx';

/** Something out of the ordinary about a figure. */
export interface Sign {
  readonly badge: Badge;
  readonly name: string;
  readonly meaning: string;
}

export function SignList({ signs }: { signs: readonly Sign[] }): JSX.Element {
  return (
    <ul class="signs">
      {signs.map(({ badge, name, meaning }) => (
        <li key={name} title={meaning}>
          <BadgeIcon badge={badge} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function SignMeanings({ signs }: { signs: readonly Sign[] }): JSX.Element {
  return (
    <>
      {signs.map(({ badge, name, meaning }) => (
        <p key={name} class="sign">
          <BadgeIcon badge={badge} /> <b>{name}.</b> {meaning}
        </p>
      ))}
    </>
  );
}
