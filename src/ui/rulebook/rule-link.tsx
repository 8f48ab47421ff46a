import type { ComponentChildren, JSX } from 'preact';
import type { Rulebook } from '../../rules/match/rule.ts';
import { SYSTEMS } from '../../rules/systems.ts';
import { hrefOf } from '../pages/href.ts';

const EVERY_RULE: Rulebook = Object.fromEntries(SYSTEMS.flatMap(({ rulebook }) => Object.entries(rulebook)));

interface Props {
  readonly id: string;
  readonly rulebook?: Rulebook;
  /** -1 where something else brings the keyboard to it. */
  readonly tabIndex?: number;
  /** Without any, the rule's title. */
  readonly children?: ComponentChildren;
}

/** Opens a rule in the drawer. A click leaves the focus where it was, so that Enter still commits the plan. */
export function RuleLink({ id, rulebook = EVERY_RULE, tabIndex, children }: Props): JSX.Element {
  const rule = rulebook[id];
  if (!rule) return <>{children}</>;
  return (
    <a
      class="rule-link"
      href={hrefOf('rules', id)}
      title={`${rule.title}: a ${rule.source} rule`}
      tabIndex={tabIndex}
      onMouseDown={(event) => event.preventDefault()}
    >
      {children ?? rule.title}
    </a>
  );
}
