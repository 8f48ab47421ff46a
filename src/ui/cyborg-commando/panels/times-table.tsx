import type { JSX } from 'preact';
import { type D10x, EVERY_D10X, isDoubles } from '../../../rules/cyborg-commando/d10x.ts';

export interface Cell {
  readonly kind: 'clean-miss' | 'miss' | 'hit' | 'doubles';
  readonly text: string;
  readonly meaning: string;
}

const FACES = Array.from({ length: 10 }, (_, i) => i + 1);

/** The hundred ways for two d10 to fall. Each cell is one chance in a hundred. */
export function TimesTable({ cellFor }: { cellFor: (fall: D10x, doubles: boolean) => Cell }): JSX.Element {
  return (
    <table class="times-table" aria-label="Every roll of the two dice">
      <thead>
        <tr>
          <td>×</td>
          {FACES.map((face) => (
            <th key={face} scope="col">
              {face}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FACES.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {EVERY_D10X.filter(({ dice }) => dice[0] === row).map((fall, i) => {
              const { kind, text, meaning } = cellFor(fall, isDoubles(fall));
              return (
                <td key={i} class={kind} title={`${fall.dice.join(' × ')} = ${fall.roll}: ${meaning}`}>
                  {text}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
