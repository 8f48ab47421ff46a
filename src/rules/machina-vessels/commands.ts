import { z } from 'zod';
import { type Choice, CHOICE_SCHEMAS } from '../machina-obscura/core/choices.ts';
import { command, schemasByType } from '../match/command-schemas.ts';
import { LEVELS } from './content.ts';
import { SPEEDS } from './field.ts';

const id = z.string();
const steps = z.int().min(-12).max(12);

/** Given for the vessel that is acting. */
const actions = [
  command('sail', { first: steps, second: steps }),
  command('fire', { mount: id, target: id }),
  command('reload', { mount: id }),
  command('change-level', { level: z.enum(LEVELS) }),
  command('repair', { fault: id }),
  command('buy-card', {}),
  command('turn-card', { card: id }),
  command('play-card', { card: id }),
  command('end-turn', {}),
] as const;

const ring = command('ring', { vessel: id, speed: z.enum(SPEEDS) });

export type ActionCommand = z.output<(typeof actions)[number]>;
export type VesselCommand = ActionCommand | Choice | z.output<typeof ring>;
export type CommandOf<Type extends VesselCommand['type']> = Extract<VesselCommand, { type: Type }>;

export const COMMAND_SCHEMAS: ReadonlyMap<string, z.ZodType<VesselCommand>> = schemasByType([
  ...actions,
  ring,
  ...CHOICE_SCHEMAS,
]);
