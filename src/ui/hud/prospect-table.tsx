import type { JSX } from 'preact';
import { type Name, Words } from '../battle/log.tsx';

interface Props {
  readonly from: 'here' | 'there';
  /** How the enemy's chance is reckoned. */
  readonly threatHint: string;
  readonly rows: readonly { readonly enemy: Name; readonly attack: string; readonly threat: string }[];
}

/** The odds both ways between the acting figure and each enemy. */
export function ProspectTable({ from, threatHint, rows }: Props): JSX.Element {
  return (
    <table class="odds-table">
      <thead>
        <tr>
          <th>From {from}</th>
          <th>You hit</th>
          <th title={threatHint}>Hits you</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ enemy, attack, threat }, i) => (
          <tr key={i}>
            <th scope="row">
              <Words text={[enemy]} />
            </th>
            <td class="aim">{attack}</td>
            <td class="bad">{threat}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
