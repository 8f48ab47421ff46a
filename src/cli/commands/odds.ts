import { distributionOf, mean, tabulate } from '../../rules/dice/distribution.ts';
import { InputError, parseOrRefuse } from '../../rules/input-error.ts';
import { machinaVessels } from '../../rules/machina-vessels/system.ts';
import type { OddsRoll } from '../../rules/match/odds-roll.ts';
import { SYSTEMS, systemById } from '../../rules/systems.ts';
import { percent, table } from '../table.ts';
import type { Report } from '../terminal.ts';

const BAR_LENGTH = 30;

type Results = ReturnType<OddsRoll['compute']>;

/** As in `attribute [modifier=0]`. */
function keysOf(roll: OddsRoll): string {
  return Object.entries(roll.keys.shape)
    .map(([key, schema]) => {
      const unset = schema.safeParse(undefined);
      if (!unset.success) return key;
      return unset.data === undefined ? `[${key}]` : `[${key}=${unset.data}]`;
    })
    .join(' ');
}

export function rollsHelp(): string {
  const rolls = SYSTEMS.flatMap((system) =>
    Object.entries(system.odds).flatMap(([name, roll]) => [
      `  ${system.id} ${name} ${keysOf(roll)}`.trimEnd(),
      `      ${roll.summary}`,
      ...(roll.example ? [`      as in: ${roll.example}`] : []),
    ]),
  );
  return [
    '\nRolls, with optional keys in brackets:',
    ...rolls,
    '  dice NOTATION',
    '      Any dice, as in: dice 3d6+2',
  ].join('\n');
}

function readKeys(roll: OddsRoll, pairs: readonly string[]): Record<string, unknown> {
  const keys = new Map<string, string>();
  for (const pair of pairs) {
    if (!keysOf(roll)) throw new InputError(`The roll takes no keys, but was given "${pair}".`);
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined) throw new InputError(`"${pair}" is not key=value, as in ${roll.example}`);
    const key = name.toLowerCase();
    if (!Object.hasOwn(roll.keys.shape, key)) {
      throw new InputError(`The roll has no key "${name}"; its keys are: ${keysOf(roll)}`);
    }
    if (keys.has(key)) throw new InputError(`The key "${key}" is given twice.`);
    keys.set(key, value!);
  }
  return parseOrRefuse(roll.keys, Object.fromEntries(keys), 'The keys are not valid');
}

function chart(name: string, chances: Record<string, number>): string[] {
  const likeliest = Object.values(chances).reduce((a, b) => Math.max(a, b), 0);
  const bar = (chance: number): string => '#'.repeat(Math.round((BAR_LENGTH * chance) / likeliest));
  const rows = Object.entries(chances).map(([value, chance]) => [value, percent(chance, 2), bar(chance)]);
  return table([[name, 'chance', ''], ...rows]);
}

function plainDice(notation: string): Results {
  const totals = distributionOf(notation);
  return { mean: mean(totals), distribution: tabulate(totals) };
}

function systemRoll(systemId: string, rollName: string, pairs: readonly string[]): Results {
  const system = systemById(systemId.toLowerCase());
  if (system === machinaVessels) {
    throw new InputError(`${system.name} uses Machina Obscura's rolls; ask for: odds machina-obscura ranged`);
  }
  const roll = new Map(Object.entries(system.odds)).get(rollName.toLowerCase());
  if (!roll) {
    const known = Object.keys(system.odds).join(', ');
    throw new InputError(`${system.name} has no roll "${rollName}"; its rolls are: ${known}`);
  }
  return roll.compute(readKeys(roll, pairs));
}

export function odds(systemId: string, rollName: string, pairs: readonly string[]): Report {
  const json =
    systemId.toLowerCase() === 'dice'
      ? plainDice([rollName, ...pairs].join(' '))
      : systemRoll(systemId, rollName, pairs);
  const results = Object.entries(json);
  const figures = results.flatMap(([name, value]) =>
    typeof value === 'number' ? [[name, name === 'mean' ? value.toFixed(2) : percent(value, 2)]] : [],
  );
  const charts = results.flatMap(([name, value]) => (typeof value === 'number' ? [] : [chart(name, value)]));
  const blocks = [table(figures), ...charts].filter((block) => block.length > 0);
  return { json, lines: blocks.flatMap((block, i) => (i === 0 ? block : ['', ...block])) };
}
