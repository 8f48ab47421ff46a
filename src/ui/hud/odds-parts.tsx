// The parts of a forecast.
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import type { Distribution } from '../../rules/dice/distribution.ts';
import type { Modifier, Rulebook } from '../../rules/match/rule.ts';
import { type Name, Words } from '../battle/log.tsx';
import { classes, percent, signed } from '../format.ts';
import { Die } from '../parts/gauges.tsx';
import { Histogram } from '../parts/histogram.tsx';
import { RuleLink } from '../rulebook/rule-link.tsx';

/** The one number that matters. */
export function Headline({
  chance,
  needs,
  sides = 20,
  children,
}: {
  chance: number;
  needs: string | null;
  sides?: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="odds">
      <strong>{percent(chance)}</strong>
      <p>{children}</p>
      {needs !== null && (
        <p class="needs">
          Needs
          <Die face={needs} sides={sides} tone="lit" big />
        </p>
      )}
    </div>
  );
}

export function ModifierRows({
  modifiers,
  rulebook,
}: {
  modifiers: readonly Modifier[];
  rulebook: Rulebook;
}): JSX.Element {
  return (
    <>
      {modifiers.map(({ name, reason, value, rule }) => (
        <li key={name}>
          <RuleLink id={rule} rulebook={rulebook}>
            {name}
          </RuleLink>
          <small>{reason}</small>
          <b class={value > 0 ? 'good' : 'bad'}>{signed(value)}</b>
        </li>
      ))}
    </>
  );
}

/** Modifiers in a line of text. With `based`, the first is what the others add to, and has no sign. */
export function ModifierWords({ modifiers, based }: { modifiers: readonly Modifier[]; based?: boolean }): JSX.Element {
  return (
    <>
      {modifiers.map(({ name, value, rule }, i) => (
        <Fragment key={name}>
          {i > 0 && ', '}
          <RuleLink id={rule}>{name}</RuleLink>&nbsp;{based && i === 0 ? value : signed(value)}
        </Fragment>
      ))}
    </>
  );
}

/** The twenty faces, with those from `lowest` to `highest` lit. */
export function Faces({ lowest, highest }: { lowest: number; highest: number }): JSX.Element {
  return (
    <div
      class="faces"
      role="img"
      aria-label={lowest > highest ? 'No face succeeds' : `${lowest} to ${highest} succeed`}
    >
      {Array.from({ length: 20 }, (_, i) => (
        <Die key={i} face={i + 1} sides={20} tone={i + 1 >= lowest && i + 1 <= highest ? 'lit' : undefined} />
      ))}
    </div>
  );
}

export function WoundOdds({ distribution, lethal }: { distribution: Distribution; lethal: number }): JSX.Element {
  const wounds = 1 - distribution[0]!;
  if (wounds < 1e-12) return <p class="save">It can do no damage.</p>;
  return (
    <>
      <p class="save">{percent(wounds)} to wound, all rolls counted. If it does:</p>
      <Histogram distribution={distribution} lethal={lethal} />
    </>
  );
}

export interface Casualty {
  readonly name: Name;
  readonly friendly: boolean;
  readonly distribution: Distribution;
  readonly mean: number;
  readonly falls: number;
  readonly hint: string;
}

/** Everyone whom a blast or the like may hurt. */
export function Casualties({
  title,
  fallen,
  rows,
}: {
  title: ComponentChildren;
  fallen: string;
  rows: readonly Casualty[];
}): JSX.Element {
  if (rows.length === 0) return <p class="note">Nobody that you know of would be hurt.</p>;
  return (
    <table class="odds-table">
      <thead>
        <tr>
          <th>{title}</th>
          <th>Hurt</th>
          <th>Average</th>
          <th>{fallen}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => b.mean - a.mean)
          .map(({ name, friendly, distribution, mean, falls, hint }, i) => (
            <tr key={i} class={classes(friendly && 'bad')} title={hint}>
              <th scope="row">
                <Words text={[name, friendly ? ' (yours)' : '']} />
              </th>
              <td>{percent(1 - distribution[0]!)}</td>
              <td>{mean.toFixed(1)}</td>
              <td>{percent(falls)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
