// What the list of saves knows of a battle, without reading its steps.
import { z } from 'zod';
import { LIMITS, LONGEST_TITLE, RECORD_VERSION, type RecordHead } from '../../formats/record.ts';
import { InputError, tooNew, versionIn } from '../../rules/input-error.ts';
import type { State } from '../../rules/match/table.ts';

const headSchema = z.object({
  version: z.literal(RECORD_VERSION),
  /** It changes with the steps, and not with the title. */
  revision: z.string(),
  /** A named save is never written to again. */
  kind: z.enum(['autosave', 'named']),
  title: z.string().max(LONGEST_TITLE),
  scenario: z.string(),
  system: z.string(),
  round: z.int(),
  outcome: z.string().nullable(),
  practice: z.boolean(),
  players: z.array(z.string()),
  time: z.int().min(0).max(8.64e15),
  length: z.int().min(0).max(LIMITS.commands),
});

export type Head = z.infer<typeof headSchema>;
type Summary = Omit<Head, 'revision' | 'kind'>;

function verdictOf({ outcome, sides }: State): string | null {
  if (!outcome) return null;
  const winner = sides.find(({ id }) => id === outcome.winner);
  return winner ? `${winner.name} won` : 'Drawn';
}

export function summaryOf({ title, scenario, players, names }: RecordHead, length: number, state: State): Summary {
  return {
    version: RECORD_VERSION,
    title,
    scenario: scenario.name,
    system: state.system,
    round: state.round,
    outcome: verdictOf(state),
    practice: state.practice,
    players: players.map((player, seat) => names[seat] || player),
    time: Date.now(),
    length,
  };
}

/** The head, or an error that says why it cannot be used. */
export function headIn(stored: unknown): Head | InputError {
  if (stored === undefined) return new InputError('This save has been deleted.');
  return (
    tooNew('This save', versionIn(stored), RECORD_VERSION) ??
    headSchema.safeParse(stored).data ??
    new InputError('This save is damaged: its description cannot be read.')
  );
}
