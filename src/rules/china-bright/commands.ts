import { z } from 'zod';
import { squareSchema } from '../board/map-schema.ts';
import { command, schemasByType } from '../match/command-schemas.ts';
import { PARTS } from './body.ts';
import { TOP } from './land.ts';

const id = z.string();
const face = z.int().min(1).max(TOP);
const faces = z.array(face).max(TOP);
const target = id;
const weapon = id;

/** The parts of a declaration, in the order in which they may be given. */
const clauses = [
  command('move', { to: squareSchema }),
  command('sprint', { to: squareSchema }),
  command('guard', {}),
  command('attack', { weapon, target }),
  command('called-shot', { weapon, target, box: face, part: z.enum(PARTS) }),
  command('attack-armour', { weapon, target }),
  /** For the attack declared last. */
  command('alternative', { target }),
  command('shove', { target }),
  command('first-aid', { target }),
  command('douse', { target }),
  command('set-target-dice', { faces }),
] as const;

const others = [
  command('rest', { height: face, medic: id.optional() }),
  command('stay-active', { medic: id.optional() }),
  command('flex', { figure: id, height: face }),
  /** The side has finished flexing, or taking traumas. */
  command('ready', {}),
  command('declare', {}),
  command('roll', {}),
  command('settle', { masters: faces, again: z.array(z.int().min(0).max(TOP)).max(TOP) }),
  /** The next land on the ladder acts. */
  command('act', {}),
  command('take-wound', { box: face }),
  command('trauma', { figure: id, box: face, part: z.enum([...PARTS, 'armour']) }),
] as const;

export type Clause = z.output<(typeof clauses)[number]>;
export type ChinaCommand = Clause | z.output<(typeof others)[number]>;
export type CommandOf<Type extends ChinaCommand['type']> = Extract<ChinaCommand, { type: Type }>;

export const COMMAND_SCHEMAS: ReadonlyMap<string, z.ZodType<ChinaCommand>> = schemasByType([...clauses, ...others]);

export function isClause(given: ChinaCommand): given is Clause {
  return clauses.some((clause) => clause.shape.type.value === given.type);
}
