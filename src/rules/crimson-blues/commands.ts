import { z } from 'zod';
import { squareSchema } from '../board/map-schema.ts';
import { command, schemasByType } from '../match/command-schemas.ts';

const id = z.string();
const atFigure = { weapon: id, target: id };
const atSquare = { weapon: id, at: squareSchema };
const blow = { ...atFigure, attribute: z.enum(['str', 'dex']) };

/** Given in an Engagement, for the figure whose turn it is. */
const turnCommands = [
  command('move', { to: squareSchema }),
  command('sprint', { to: squareSchema }),
  command('take-cover', {}),
  command('aimed-fire', atFigure),
  command('reaction-fire', atFigure),
  command('run-and-gun', atFigure),
  command('suppressive-fire', atSquare),
  command('indirect-fire', atSquare),
  command('throw', atSquare),
  command('melee', blow),
  command('frenzy', blow),
  command('charge', blow),
  command('pounce', blow),
  command('reload', { weapon: id }),
  command('clear-jam', { weapon: id }),
  command('overwatch', {}),
  command('rally', {}),
  command('dread', {}),
  command('smoke', { at: squareSchema }),
  command('first-aid', { target: id }),
  command('stabilise', { target: id }),
  command('end-turn', {}),
] as const;

/** Given by the party while it is Roving. */
const rovingCommands = [
  command('rove', { figure: id, to: squareSchema, together: z.boolean() }),
  command('wait', {}),
  command('engage', {}),
  command('slip-past', { figure: id, target: id }),
  command('force-door', { figure: id, target: id }),
] as const;

export type TurnCommand = z.output<(typeof turnCommands)[number]>;
export type RovingCommand = z.output<(typeof rovingCommands)[number]>;
export type CrimsonCommand = TurnCommand | RovingCommand;
export type CommandOf<Type extends CrimsonCommand['type']> = Extract<CrimsonCommand, { type: Type }>;

export const COMMAND_SCHEMAS: ReadonlyMap<string, z.ZodType<CrimsonCommand>> = schemasByType([
  ...turnCommands,
  ...rovingCommands,
]);

const ROVING_TYPES: ReadonlySet<string> = new Set(rovingCommands.map((schema) => schema.shape.type.value));

export function isRovingCommand(given: CrimsonCommand): given is RovingCommand {
  return ROVING_TYPES.has(given.type);
}
