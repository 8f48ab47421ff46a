import type { JSX } from 'preact';
import { exactPercent } from '../../lab/chart.ts';
import { whole } from '../../lab/inputs.ts';
import { EVEN_ODDS } from '../../lab/link.ts';
import { worthsAt } from '../../lab/plus-one.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { Figure } from '../plots/figure.tsx';
import { RuleLink } from '../rulebook/rule-link.tsx';
import { Field } from './fields.tsx';
import type { Steering } from './use-study.ts';

const START = whole('Starting chance, %', EVEN_ODDS, [0, 100]);

export function PlusOne({ from, adjust }: { from: number; adjust: Steering['adjust'] }): JSX.Element {
  return (
    <div class="lab-plus-one">
      <header>
        <h2>What is a +1 worth?</h2>
        <Field input={START} value={from} onChange={(value) => adjust({ from: Number(value) })} />
      </header>
      {worthsAt(from / 100).map(({ lab, mechanic, score, before, after, chart }) => (
        <div key={lab.id} class="mechanic" data-theme={MENU_THEMES[lab.id]}>
          <Figure name={mechanic.name} chart={chart} about={() => [`${lab.name}. ${mechanic.remark}`]}>
            <h3>
              <small>{lab.name}</small>
              <RuleLink id={mechanic.rule}>{mechanic.name}</RuleLink>
            </h3>
            <p class="lab-headline">
              <strong>+{Number((100 * (after - before)).toFixed(1))}</strong>{' '}
              <span>
                points
                <small>
                  {exactPercent(before)} at {`${score}`.replace('-', '−')}, then {exactPercent(after)}
                </small>
              </span>
            </p>
            <p class="remark">{mechanic.remark}</p>
          </Figure>
        </div>
      ))}
    </div>
  );
}
