// What can be set about a scenario as a whole.
import { MAP_THEMES } from '../rules/board/grid-map.ts';
import { systemById } from '../rules/systems.ts';
import { between, FLAG, oneOf } from '../sandbox/traits.ts';
import type { Draft } from './draft.ts';
import { type Path, put, type Setting, setting } from './paths.ts';
import { craftFor } from './systems/registry.ts';

export const THEME_NAMES: Readonly<Record<(typeof MAP_THEMES)[number], string>> = {
  crimson: 'Countryside at dusk',
  machina: 'Gaslit halls',
  cyborg: 'Steel decks',
  china: 'Neon streets',
};

/** The first option stands for leaving the key out. */
function optional(
  draft: Draft,
  path: Path,
  label: string,
  none: string,
  options: readonly { id: string; name: string }[],
): Setting {
  const input = oneOf([{ id: '', name: none }, ...options]);
  return { ...setting(draft, path, label, input, ''), write: (value) => put(draft, path, value || undefined) };
}

export function fieldSettings(draft: Draft): Setting[] {
  const grounds = [
    { id: 'water', name: 'Sea, with coasts' },
    { id: 'land', name: 'Land, with rivers and ponds' },
  ];
  if (draft.chart) return [setting(draft, ['chart', 'ground'], 'Theme', oneOf(grounds), 'water')];
  return [
    optional(
      draft,
      ['map', 'theme'],
      'Theme',
      'As usual in these rules',
      MAP_THEMES.map((id) => ({ id, name: THEME_NAMES[id] })),
    ),
    setting(draft, ['map', 'dark'], 'Dark: only lamps give light', FLAG, false),
  ];
}

export function battleSettings(draft: Draft): Setting[] {
  const rounds = setting(draft, ['roundLimit', 'rounds'], 'Round limit', between(1, 200), 1);
  const winners = draft.sides.map(({ id, name }) => ({ id, name: `${name} wins` }));
  return [
    rounds,
    ...(draft.roundLimit ? [optional(draft, ['roundLimit', 'winner'], 'At the limit', 'It is a draw', winners)] : []),
    ...(craftFor(draft.system).settings?.(draft) ?? []),
  ];
}

export function ruleSettings(draft: Draft): Setting[] {
  return systemById(draft.system).optionalRules.map(({ key, name, range, usual }) =>
    setting(draft, ['options', key], name, range ? between(range.least, range.most) : FLAG, usual),
  );
}
