// The parts of a figure's whole sheet.
import type { ComponentChildren, JSX } from 'preact';
import type { FigureLook } from '../../game/stage.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Portrait } from '../parts/painting.tsx';
import { type Sign, SignMeanings } from './signs.tsx';

interface FrameProps {
  readonly look: FigureLook;
  /** Above its name. */
  readonly caption: ComponentChildren;
  readonly gauges: ComponentChildren;
  readonly signs: readonly Sign[];
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function SheetFrame({ look, caption, gauges, signs, onClose, children }: FrameProps): JSX.Element {
  return (
    <Dialog label={look.name} kind={`wide sheet seat-${look.seat}`} onClose={onClose}>
      <div class="actor">
        <Portrait look={look} />
        <h2>
          <small>{caption}</small>
          {look.name}
        </h2>
        <div>{gauges}</div>
      </div>
      {children}
      <SignMeanings signs={signs} />
      <div class="buttons">
        <button class="primary" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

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
    <div class="wide-table" role="group" aria-label={titles.join(', ')} tabIndex={0}>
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
    </div>
  );
}
