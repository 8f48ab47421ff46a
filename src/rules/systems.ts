import { chinaBright } from './china-bright/system.ts';
import { crimsonBlues } from './crimson-blues/system.ts';
import { cyborgCommando } from './cyborg-commando/system.ts';
import { InputError } from './input-error.ts';
import { machinaObscura } from './machina-obscura/system.ts';
import { machinaVessels } from './machina-vessels/system.ts';
import type { RuleSystem } from './match/rule-system.ts';

export const SYSTEMS: readonly RuleSystem[] = [
  crimsonBlues,
  machinaObscura,
  machinaVessels,
  cyborgCommando,
  chinaBright,
];

export function systemById(id: unknown): RuleSystem {
  const system = SYSTEMS.find((candidate) => candidate.id === id);
  if (system) return system;
  const known = SYSTEMS.map((candidate) => candidate.id).join(', ');
  throw new InputError(`There is no rule system ${JSON.stringify(id)}; the systems are: ${known}`);
}
