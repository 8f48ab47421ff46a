// The ways between an operation and the rest of the game.
import { setupOf } from '../../battle/setup.ts';
import { KeptOperation } from '../../operations/kept-operation.ts';
import { readOperation, writeOperation } from '../../operations/operation-file.ts';
import { freshSeed } from '../menu/players.ts';
import { go, type Homeward } from '../places.ts';
import { downloadText, fileNameFor } from '../saves/download.ts';
import { explain } from '../saves/explain.ts';
import { placeOfOperation, showOperation } from '../saves/opening.ts';

/** Those that this tab has had open, in case storage lacks some of one. */
const opened = new Map<string, KeptOperation>();

/** Throws an InputError that names the cause. */
export async function openSaved(id: string): Promise<KeptOperation> {
  const known = opened.get(id);
  const kept = known?.trouble.value ? known : await KeptOperation.load(id);
  opened.set(id, kept);
  // A battle that cannot be read says so when it is opened. The map and the other battles can still be seen.
  await kept.catchUp().catch(console.warn);
  return kept;
}

export async function enterBattle(kept: KeptOperation): Promise<void> {
  const { record, save } = await kept.battle(-1);
  opened.set(kept.id, kept);
  const operation: Homeward = {
    name: kept.progress.value.operation.name,
    async returnWith(left) {
      await kept.takeBack(left).catch((error: unknown) => (kept.trouble.value = explain(error)));
      opened.set(kept.id, kept);
      showOperation(kept.id);
    },
  };
  go({ screen: 'battle', setup: setupOf(record), record, save, operation });
}

export async function continueSaved(id: string): Promise<void> {
  const kept = await openSaved(id);
  if (kept.progress.value.underWay) await enterBattle(kept);
  else showOperation(id);
}

export async function watchAttempt(kept: KeptOperation, index: number): Promise<void> {
  const { record } = await kept.battle(index);
  setupOf(record);
  go({ screen: 'replay', record, back: placeOfOperation(kept.id) });
}

export async function exportKept(kept: KeptOperation): Promise<void> {
  const whole = await kept.whole();
  const name = fileNameFor({ title: whole.title, scenario: whole.progress.operation });
  downloadText(name, writeOperation(whole), 'application/json');
}

export async function exportSaved(id: string): Promise<void> {
  await exportKept(await KeptOperation.load(id));
}

export async function importOperation(bytes: Uint8Array): Promise<void> {
  const kept = new KeptOperation(readOperation(bytes, freshSeed()));
  await kept.keep();
  opened.set(kept.id, kept);
  showOperation(kept.id);
}
