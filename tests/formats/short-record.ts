import { refitted } from '../../bench/soak/mutations.ts';
import { writeRecord } from '../../src/formats/record-file.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { recordGame } from '../battle/record-game.ts';
import { skirmish } from './skirmish.ts';

const file = skirmish();
export const record = recordGame({
  scenario: checkScenario(file),
  file,
  seed: 'short',
  players: ['recruit', 'recruit'],
});
export const written = writeRecord(record);

/** The record's file after an edit, with a checksum that fits. */
export function forged(edit: (file: ReturnType<typeof JSON.parse>) => unknown): Buffer {
  const parsed = JSON.parse(written);
  edit(parsed);
  return refitted(parsed);
}
