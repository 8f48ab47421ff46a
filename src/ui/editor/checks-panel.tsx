import type { JSX } from 'preact';
import type { Report } from '../../editor/checks.ts';
import { ownerOf } from '../../editor/pieces.ts';
import type { Finding } from '../../editor/reach.ts';
import { counted } from '../format.ts';
import { Icon } from '../parts/icon.tsx';
import type { Bench } from './bench.ts';
import type { Benched } from './fields.tsx';
import { stageSquare } from './tableau.ts';

const MOST_LISTED = 50;

function verdictOf({ findings }: Report): string {
  const faults = findings.filter(({ level }) => level === 'fault').length;
  const warnings = findings.length - faults;
  const parts = [faults > 0 ? counted(faults, 'fault') : 'Ready to play', warnings > 0 && counted(warnings, 'warning')];
  return parts.filter(Boolean).join(', ');
}

/** Shows its place, or else the form in which it is mended. */
export function pointAt(bench: Bench, { at, path }: Finding): void {
  const piece = path.map((_, i) => ownerOf(bench.draft, path.slice(0, i + 1).join('.'))).findLast(Boolean);
  if (piece) bench.select(piece.key);
  bench.pointedAt.value = at;
  if (at) bench.stage?.frame([stageSquare(at)]);
  else bench.show(piece ? 'Tools' : path[0] === 'sides' ? 'Sides' : 'Scenario');
}

export function ChecksPanel({ bench }: Benched): JSX.Element {
  const report = bench.report.value;
  const findings = report?.findings ?? [];
  return (
    <section class="checks" aria-label="Checks">
      <h2 class="heading">
        Checks
        <small role="status" class={report ? (report.scenario ? 'good' : 'bad') : undefined}>
          {report && verdictOf(report)}
        </small>
      </h2>
      <ul>
        {findings.slice(0, MOST_LISTED).map((finding, i) => (
          <li key={i}>
            <button data-level={finding.level} onClick={() => pointAt(bench, finding)}>
              <Icon name={finding.level === 'fault' ? 'cross' : 'danger'} />
              {finding.level === 'warning' && 'Warning: '}
              {finding.words}
            </button>
          </li>
        ))}
        {findings.length > MOST_LISTED && <li>And {findings.length - MOST_LISTED} more.</li>}
      </ul>
    </section>
  );
}
