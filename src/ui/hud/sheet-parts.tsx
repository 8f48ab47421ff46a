// The parts of a figure's whole sheet.
import type { JSX } from 'preact';

export function Scores({ scores }: { scores: readonly (readonly [string, number | string])[] }): JSX.Element {
  return (
    <dl class="scores">
      {scores.map(([name, score]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{score}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The first cell of each row names it. */
export function Table({
  titles,
  rows,
}: {
  titles: readonly string[];
  rows: readonly (readonly (string | number)[])[];
}): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {titles.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, i) => (
              <td key={i}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
