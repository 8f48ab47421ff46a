// The optional rules that a person has switched, by system. They last as long as the tab.
import { signal } from '@preact/signals';
import { gameOf, type Options } from './catalogue.ts';

interface Optioned {
  readonly system: string;
  readonly options?: Options;
}

export const switched = signal<Readonly<Record<string, Options>>>({});

export function setSwitched(system: string, options: Options): void {
  switched.value = { ...switched.value, [system]: options };
}

/** A scenario's own options, with what has been switched over them. */
export function optionsOf({ system, options }: Optioned): Options {
  return { ...options, ...switched.value[system] };
}

export function countUnusual(scenario: Optioned): number {
  const options = optionsOf(scenario);
  return Object.entries(gameOf(scenario.system)!.usualOptions).filter(
    ([key, usual]) => (options[key] ?? usual) !== usual,
  ).length;
}
