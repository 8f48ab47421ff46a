import type { JSX } from 'preact';
import credits from '../../../CREDITS.md?raw';
import { Dialog } from '../parts/dialog.tsx';
import './credits-dialog.css';

const LINES = credits.split('\n');
const GAMES = LINES.filter((line) => line.startsWith('- ')).map((line) => line.slice(2));
/** The table's rows, without the one that rules off its head. */
const [HEAD = [], ...LIBRARIES] = LINES.filter((line) => /^\| [^-]/.test(line)).map((line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim()),
);

export function CreditsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog label="Credits" kind="credits" onClose={onClose}>
      <h2>Credits</h2>
      <p>
        Enfilade is unofficial. It plays the combat rules of these tabletop games, which belong to their authors and
        publishers, who have no part in it.
      </p>
      <ul>
        {GAMES.map((game) => (
          <li key={game}>{game}</li>
        ))}
      </ul>
      <p>
        The rulebooks are in our own words, the scenarios are ours, and the art is drawn by the game’s own code, which
        is under the MIT licence. Enfilade is built with:
      </p>
      <table>
        <thead>
          <tr>
            {HEAD.map((cell) => (
              <th key={cell}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LIBRARIES.map((row) => (
            <tr key={row[0]}>
              {row.map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <button class="primary" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
