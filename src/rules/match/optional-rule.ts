import type { Scenario } from './scenario.ts';

export type OptionValue = boolean | number;

/** One key of a scenario's `options`, as it is offered to whoever sets up a battle. */
export interface OptionalRule<Id extends string = string> {
  readonly key: string;
  readonly name: string;
  readonly explanation: string;
  /** The rule that it changes. */
  readonly rule: Id;
  /** What a scenario gets that does not name it. */
  readonly usual: OptionValue;
  /** For a whole number. Without it, the rule is on or off. */
  readonly range?: { readonly least: number; readonly most: number };
}

export function settingOf({ options }: Scenario, { key, usual }: OptionalRule): OptionValue {
  return options?.[key] ?? usual;
}

export function unusualIn(scenario: Scenario, rules: readonly OptionalRule[]): OptionalRule[] {
  return rules.filter((rule) => settingOf(scenario, rule) !== rule.usual);
}
