import { InputError } from '../../../rules/input-error.ts';
import type { Account } from '../entry.ts';
import { chinaAccount } from './china-bright.ts';
import { crimsonAccount } from './crimson-blues.ts';
import { cyborgAccount } from './cyborg-commando.ts';
import { machinaAccount } from './machina.ts';

const ACCOUNTS = new Map<string, Account>([
  ['crimson-blues', crimsonAccount],
  ['machina-obscura', machinaAccount],
  ['machina-vessels', machinaAccount],
  ['cyborg-commando', cyborgAccount],
  ['china-bright', chinaAccount],
]);

export function accountFor(system: string): Account {
  const account = ACCOUNTS.get(system);
  if (!account) throw new InputError(`There is no report for the rule system ${JSON.stringify(system)}.`);
  return account;
}
