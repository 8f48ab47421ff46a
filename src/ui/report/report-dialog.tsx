import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Report, reportOn, swingOf } from '../../battle/report/report.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { Dialog } from '../parts/dialog.tsx';
import { FaceChart } from './face-chart.tsx';
import './report.css';
import { SideLuck } from './side-luck.tsx';
import { cautionsOf, storyOf, verdictOn } from './wording.ts';

interface Props {
  readonly record: BattleRecord;
  /** Opens the replay after so many commands. */
  readonly onWatch: (commands: number) => void;
  readonly onClose: () => void;
}

function Swings({ report: { swings, account }, onWatch }: { report: Report } & Pick<Props, 'onWatch'>): JSX.Element {
  return (
    <section>
      <h3>The rolls that swung it most</h3>
      <ol class="swings">
        {swings.map((attack, i) => (
          <li key={i} class={`seat-${attack.seat}`}>
            <i class="base" />
            <p id={`swing-${i}`}>
              <b>
                {account.round} {attack.round}, {swingOf(attack) > 0 ? 'lucky' : 'unlucky'}.
              </b>{' '}
              {storyOf(attack, account)}
            </p>
            <button aria-describedby={`swing-${i}`} onClick={() => onWatch(attack.command)}>
              Watch
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ReportDialog({ record, onWatch, onClose }: Props): JSX.Element {
  const report = useMemo(() => reportOn(record), [record]);
  const { account, sides, dice, swings, tests } = report;
  const [answer, reason] = verdictOn(report);
  return (
    <Dialog label="Battle report" kind="wide report" onClose={onClose}>
      {/* The focus starts here, so that a long report opens at its top. */}
      <h2 tabIndex={-1} autofocus>
        <small>Battle report · {record.title || record.scenario.name}</small>
        {answer}
      </h2>
      <p>{[reason, ...cautionsOf(report)].join(' ')}</p>
      <div class="sides">
        {sides.map((side, seat) => (
          <SideLuck key={seat} side={side} sides={sides} seat={seat} account={account} />
        ))}
      </div>
      {sides.some(({ attacks }) => attacks > 0) && (
        <div>
          <small>The upright mark is what was expected; damage strays further from it than {account.hit}s do.</small>
          <details>
            <summary>What is counted</summary>
            <small>{account.note}</small>
          </details>
        </div>
      )}
      {dice.length > 0 && (
        <section>
          <h3>
            The faces rolled <small>By all sides, for any purpose. The dashed line is an even share.</small>
          </h3>
          <div class="face-charts">
            {dice.map((die) => (
              <FaceChart key={die.faces} die={die} tests={tests} />
            ))}
          </div>
        </section>
      )}
      {swings.length > 0 && <Swings report={report} onWatch={onWatch} />}
      <small>
        Every die comes from the seed, “{record.seed}”{report.practice && ', or from a new one where practice began'}.
        This report takes the record at its word: <code>enfilade replay</code> re-runs it, and checks every roll.
      </small>
      <div class="buttons">
        <button onClick={onClose}>Close</button>
      </div>
    </Dialog>
  );
}
