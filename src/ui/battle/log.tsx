import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Throw } from '../../rules/dice/dice-cup.ts';
import type { Rulebook } from '../../rules/match/rule.ts';
import { classes } from '../format.ts';
import { Die, type DieFace } from '../parts/gauges.tsx';
import { Icon } from '../parts/icon.tsx';
import { RuleLink } from '../rulebook/rule-link.tsx';

export interface Name {
  readonly name: string;
  readonly seat: number;
}

export type Phrase = readonly (string | Name | DieFace)[];

export interface LogLine {
  readonly text: Phrase;
  readonly rule: string;
}

export interface LogEntry extends LogLine {
  readonly weight: 'heading' | 'major' | 'minor' | 'remark';
  /** The roll that decided it. */
  readonly die?: DieFace;
  readonly details?: readonly LogLine[];
  readonly times?: number;
}

/** Adds entries to a log. A minor one that only repeats the last, such as a second Move, is counted instead. */
export function extended(log: readonly LogEntry[], entries: readonly LogEntry[]): LogEntry[] {
  const longer = [...log];
  for (const entry of entries) {
    const last = longer.at(-1);
    const repeats =
      entry.weight === 'minor' && !entry.details && JSON.stringify(last?.text) === JSON.stringify(entry.text);
    if (last && repeats) longer[longer.length - 1] = { ...last, times: (last.times ?? 1) + 1 };
    else longer.push(entry);
  }
  return longer;
}

export function diceOf({ dice }: Throw): DieFace[] {
  return dice.map(({ face, faces }) => ({ face, sides: faces, tone: 'plain' }));
}

export function Words({ text }: { text: Phrase }): JSX.Element {
  return (
    <>
      {text.map((part, i) => {
        if (typeof part === 'string') return part;
        if ('face' in part) return <Die key={i} {...part} />;
        return (
          <b key={i} class={`name seat-${part.seat}`}>
            {part.name}
          </b>
        );
      })}
    </>
  );
}

export function RuleName(props: { id: string; rulebook: Rulebook; tabIndex?: number }): JSX.Element | null {
  const rule = props.rulebook[props.id];
  if (!rule) return null;
  return (
    <cite class="rule">
      <RuleLink {...props}>
        {rule.title}
        {rule.source === 'house' && ' (house)'}
      </RuleLink>
    </cite>
  );
}

function Entry({ entry, rulebook }: { entry: LogEntry; rulebook: Rulebook }): JSX.Element {
  const { weight, die, text, rule, details = [], times = 1 } = entry;
  const link = { rulebook, tabIndex: -1 };
  return (
    <li class={classes(weight)}>
      {weight !== 'heading' && (
        <span class="lead">
          {die && <Die {...die} />}
          {weight === 'remark' && <Icon name="remark" />}
        </span>
      )}
      <div>
        {weight === 'heading' ? (
          <p>
            <RuleLink id={rule} {...link}>
              <Words text={text} />
            </RuleLink>
          </p>
        ) : (
          <p>
            <Words text={text} />
            {times > 1 && ` ×${times}`} <RuleName id={rule} {...link} />
          </p>
        )}
        {details.map((line, i) => (
          <small key={i}>
            <Words text={line.text} />{' '}
            {line.rule !== (details[i - 1] ?? entry).rule && <RuleName id={line.rule} {...link} />}
          </small>
        ))}
      </div>
    </li>
  );
}

/** The whole log is one stop for Tab. Within it, these keys go from rule to rule. */
function moveAmongRules(event: KeyboardEvent): void {
  const links = [...(event.currentTarget as HTMLElement).querySelectorAll('a')];
  const at = links.findIndex((link) => link === event.target);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: links.length - 1 }[event.key];
  if (to === undefined || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  links[Math.max(0, to)]?.focus();
}

/** Newest first, with each heading above the entries that came after it. */
function newestFirst(entries: readonly LogEntry[]): number[] {
  const groups: number[][] = [[]];
  entries.forEach(({ weight }, i) =>
    weight === 'heading' ? groups.push([i]) : groups.at(-1)!.splice(groups.length > 1 ? 1 : 0, 0, i),
  );
  return groups.toReversed().flat();
}

export function Log({
  entries,
  rulebook,
}: {
  entries: ReadonlySignal<readonly LogEntry[]>;
  rulebook: Rulebook;
}): JSX.Element {
  return (
    <section class="log">
      <h2 class="heading">
        Log<small class="log-order">Newest first</small>
        <small class="log-keys">↑ ↓ choose a rule, Enter opens it</small>
      </h2>
      <ol
        tabIndex={0}
        aria-label="Log"
        aria-description="The up and down arrows go from rule to rule"
        onKeyDown={moveAmongRules}
      >
        {newestFirst(entries.value).map((i) => (
          <Entry key={i} entry={entries.value[i]!} rulebook={rulebook} />
        ))}
      </ol>
    </section>
  );
}

/** The dice that broke ties in the order of play, as one entry. */
export function tieBreakEntry(
  rolls: readonly { name: Name; face: number }[],
  first: 'high' | 'low',
  rule: string,
): LogEntry {
  const text = rolls.flatMap(({ name, face }, i): Phrase => [i > 0 ? ', ' : '', name, ' ', { face, sides: 20 }]);
  return { weight: 'minor', text: [`Ties in the order: ${first} goes first`], rule, details: [{ text, rule }] };
}
