import { writeRecord } from '../../formats/record-file.ts';
import type { BattleRecord } from '../../formats/record.ts';

/** Only letters, digits and hyphens, so that no title can make a path or another extension of it. */
export function fileNameFor({ title, scenario }: { title: string; scenario: { name: string } }): string {
  const words = (title || scenario.name).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['battle'];
  return `enfilade-${Array.from(words.join('-')).slice(0, 50).join('')}.json`;
}

export function downloadRecord(record: BattleRecord): void {
  downloadText(fileNameFor(record), writeRecord(record), 'application/json');
}

export function downloadText(name: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Some browsers read the address only after asking where to put the file.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
