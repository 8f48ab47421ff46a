import { z } from 'zod';
import { squareSchema } from '../board/map-schema.ts';
import { command, schemasByType } from '../match/command-schemas.ts';
import { CYCLES, PHASES } from './phases.ts';
import { MOST_PAD } from './shot.ts';

const id = z.string();
const figure = id;

const commands = [
  command('announce', { figure, action: id, cycle: z.literal(CYCLES) }),
  /** Strikes out the second cycle, so that it can be announced again. */
  command('revise', { figure }),
  /** The side has finished announcing or revising. */
  command('ready', {}),
  /** To the figure's own square, it halts. */
  command('route', { figure, to: squareSchema }),
  command('attack', { figure, weapon: id, target: id, pad: z.int().min(0).max(MOST_PAD) }),
  command('repair', { figure, target: id }),
  command('hack', { figure }),
  command('force', { figure, gate: z.int().min(0) }),
  command('forgo', { figure, action: id, phase: z.int().min(1).max(PHASES) }),
  /** The side's figures walk their routes for this phase. */
  command('end-phase', {}),
] as const;

export type CyborgCommand = z.output<(typeof commands)[number]>;
export type CommandOf<Type extends CyborgCommand['type']> = Extract<CyborgCommand, { type: Type }>;

export const COMMAND_SCHEMAS: ReadonlyMap<string, z.ZodType<CyborgCommand>> = schemasByType(commands);
