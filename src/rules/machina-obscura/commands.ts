import { z } from 'zod';
import { squareSchema } from '../board/map-schema.ts';
import { command, schemasByType } from '../match/command-schemas.ts';
import { type Choice, CHOICE_SCHEMAS } from './core/choices.ts';

const id = z.string();

/** Given for the character who is acting. */
const actions = [
  command('move', { to: squareSchema }),
  command('attack', { target: id }),
  command('reload', {}),
  command('change-weapon', { weapon: id }),
  command('pull-lever', { at: squareSchema }),
  command('open-valve', { at: squareSchema }),
  command('push-barrel', { at: squareSchema }),
  command('buy-card', {}),
  command('turn-card', { card: id }),
  command('play-card', { card: id, target: id.optional(), at: squareSchema.optional() }),
  command('end-turn', {}),
] as const;

export type ActionCommand = z.output<(typeof actions)[number]>;
export type MachinaCommand = ActionCommand | Choice;
export type CommandOf<Type extends MachinaCommand['type']> = Extract<MachinaCommand, { type: Type }>;

export const COMMAND_SCHEMAS: ReadonlyMap<string, z.ZodType<MachinaCommand>> = schemasByType([
  ...actions,
  ...CHOICE_SCHEMAS,
]);
