// One operation and its storage. It plays on from memory if storage fails.
import { signal } from '@preact/signals';
import type { AiLevel } from '../ai/levels.ts';
import { beginRecord } from '../battle/recording.ts';
import { whyStorageFailed } from '../battle/storage/database.ts';
import type { OperationEntry } from '../battle/storage/operation-entry.ts';
import { loadOperation, renameOperation, writeOperationEntry } from '../battle/storage/operations.ts';
import { type Loaded, loadSave, titleFrom } from '../battle/storage/saves.ts';
import { rememberOwnSave } from '../battle/storage/this-tab.ts';
import { freshId } from '../battle/storage/write-save.ts';
import { lastState } from '../formats/patches.ts';
import type { BattleRecord } from '../formats/record.ts';
import { InputError } from '../rules/input-error.ts';
import { setOut, settle, setupFor } from './advance.ts';
import type { WholeOperation } from './operation-file.ts';
import { battleOf } from './operation.ts';
import { checkProgress, endingOf, latestNewsOf, type Progress } from './progress.ts';

const OVERTAKEN = 'This operation has gone on in another tab, and is shown as it stands there.';

function stageOf(progress: Progress): string {
  const last = latestNewsOf(progress);
  const ending = endingOf(progress);
  if (ending) return ending === 'won' ? 'Won' : 'Called off';
  if (!last) return 'At the start';
  return `${last.result === 'lost' ? 'Lost at' : 'After'} ${battleOf(progress.operation, last.battle).name}`;
}

export class KeptOperation {
  readonly id: string;
  readonly title = signal('');
  readonly progress;
  /** A sentence for the player, while storage lacks some of it. */
  readonly trouble = signal<string | null>(null);
  private revision: string | undefined;
  /** The id of each battle's save, or its record until it has one. */
  private battles: readonly (string | BattleRecord)[];

  /** Nothing is stored until it changes, or is told to `keep`. */
  constructor({ title, progress, records }: WholeOperation, id = freshId()) {
    this.id = id;
    this.title.value = title;
    this.progress = signal(progress);
    this.battles = records;
  }

  /** Throws an InputError that names the cause. */
  static async load(id: string): Promise<KeptOperation> {
    const entry = await loadOperation(id);
    const kept = new KeptOperation({ title: '', progress: checkProgress(entry.progress), records: [] }, id);
    kept.adopt(entry);
    return kept;
  }

  async change(progress: Progress, battles = this.battles): Promise<void> {
    this.progress.value = progress;
    this.battles = battles;
    await this.keep();
  }

  /** Throws an InputError, and takes up what is stored, if another tab has played on. */
  async keep(): Promise<void> {
    const progress = this.progress.value;
    const { name, system } = progress.operation;
    const summary = { name, system, stage: stageOf(progress), over: endingOf(progress) !== null };
    const change = {
      ...summary,
      title: this.title.value,
      fighting: progress.underWay !== null,
      battles: this.battles,
      progress,
    };
    let entry: OperationEntry | null;
    try {
      entry = await writeOperationEntry(this.id, this.revision, change);
    } catch (error) {
      this.trouble.value = `This operation is not being saved: ${whyStorageFailed(error)}. Export it to keep it.`;
      return;
    }
    if (entry) {
      this.adopt(entry);
      return rememberOwnSave(this.id);
    }
    const newer = await loadOperation(this.id);
    this.progress.value = checkProgress(newer.progress);
    this.adopt(newer);
    throw new InputError(OVERTAKEN);
  }

  async rename(title: string): Promise<void> {
    if (this.revision) await renameOperation(this.id, title);
    this.title.value = titleFrom(title);
  }

  async setOut(battle: string, level: AiLevel): Promise<void> {
    const progress = setOut(this.progress.value, battle, level);
    await this.change(progress, [...this.battles, beginRecord(setupFor(progress))]);
  }

  /** By its place among the attempts. The last is the one under way, if any is. */
  async battle(index: number): Promise<Loaded> {
    const battle = this.battles.at(index);
    if (battle === undefined) throw new InputError('This operation is damaged: a battle is missing.');
    return typeof battle === 'string' ? loadSave(battle) : { record: battle };
  }

  /** Takes the battle under way as it was left. One that is over is settled, and one that has not begun is put off. */
  async takeBack({ record, save }: Loaded): Promise<void> {
    const progress = this.progress.value;
    const earlier = this.battles.slice(0, -1);
    const end = lastState(record);
    if (record.steps.length === 0 && !end.outcome) return this.change({ ...progress, underWay: null }, earlier);
    await this.change(end.outcome ? settle(progress, end) : progress, [...earlier, save?.id ?? record]);
  }

  /** For a battle that ended without its player coming back by the end screen. */
  async catchUp(): Promise<void> {
    if (!this.progress.value.underWay) return;
    const loaded = await this.battle(-1);
    if (lastState(loaded.record).outcome) await this.takeBack(loaded);
  }

  async whole(): Promise<WholeOperation> {
    const loaded = await Promise.all(this.battles.map((_, i) => this.battle(i)));
    return { title: this.title.value, progress: this.progress.value, records: loaded.map(({ record }) => record) };
  }

  private adopt({ revision, battles, title }: OperationEntry): void {
    this.revision = revision;
    this.battles = battles;
    this.title.value = title;
    this.trouble.value = null;
  }
}
