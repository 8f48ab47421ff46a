// Takes the files in turn, and shows one dialog at a time over whatever is on screen.
import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { baseName, type Companion, MissingCompanions } from '../../formats/maps/companion.ts';
import type { Content } from '../../formats/maps/read-map.ts';
import { closePages } from '../pages/address.ts';
import { explain } from '../saves/explain.ts';
import { importFile } from '../saves/shelf.ts';
import { withPictureFitted } from './fit-picture.ts';
import './import.css';
import { MapDialog } from './map-dialog.tsx';
import { MissingDialog, ReadingDialog, RefusalDialog } from './notices.tsx';
import { Pile, type Role, roleOf } from './pile.ts';
import { ScenarioDialog } from './scenario-dialog.tsx';

type Showing = { readonly file: File } & (
  | { readonly step: 'reading' }
  | { readonly step: 'missing'; readonly wanted: readonly Companion[]; readonly fault?: string }
  | { readonly step: 'refused'; readonly reason: string }
  | { readonly step: 'read'; readonly content: Content }
);

const STRAY_REASONS = {
  companion: 'This is a part of a Tiled map. Drop it together with the map that uses it.',
  picture: 'A picture alone has no squares or walls. Export the map as Universal VTT, which holds both.',
};

const showing = signal<Showing | null>(null);
const waiting: File[] = [];
let pile = new Pile();
let host: HTMLElement | undefined;

async function outcomeOf(file: File, asked: readonly Companion[] | undefined): Promise<Showing> {
  try {
    const content = await pile.read(file);
    if (content.kind !== 'map') return { file, step: 'read', content };
    return { file, step: 'read', content: { ...content, imported: await withPictureFitted(content.imported) } };
  } catch (error) {
    if (error instanceof MissingCompanions) return { file, step: 'missing', wanted: error.wanted };
    if (!asked) return { file, step: 'refused', reason: explain(error) };
    pile.forget(asked.map(({ path }) => path));
    return { file, step: 'missing', wanted: asked, fault: explain(error) };
  }
}

/** `asked` are the files that the player has just been asked for. */
async function read(file: File, asked?: readonly Companion[]): Promise<void> {
  const reading: Showing = { file, step: 'reading' };
  showing.value = reading;
  const outcome = await outcomeOf(file, asked);
  if (showing.value === reading) showing.value = outcome;
}

function next(): void {
  const file = waiting.shift();
  showing.value = null;
  if (file) void read(file);
  else pile = new Pile();
}

/** One file is taken for the path that was asked about, whatever its name. */
function supply(files: readonly File[], path?: string): void {
  const now = showing.value;
  if (now?.step !== 'missing') return;
  if (path !== undefined && files.length === 1) pile.pick(path, files[0]!);
  else pile.add(files);
  void read(now.file, now.wanted);
}

function Desk(): JSX.Element | null {
  const now = showing.value;
  if (!now) return null;
  const common = { name: now.file.name, onClose: next };
  if (now.step === 'reading') return <ReadingDialog {...common} />;
  if (now.step === 'refused') return <RefusalDialog {...common} reason={now.reason} />;
  if (now.step === 'missing')
    return <MissingDialog {...common} wanted={now.wanted} fault={now.fault} onPick={supply} />;
  const { content } = now;
  if (content.kind === 'scenario') return <ScenarioDialog {...common} file={content.file} />;
  return <MapDialog {...common} content={content} pile={pile} />;
}

export async function receive(files: readonly File[]): Promise<void> {
  const roles = await Promise.all(files.map(roleOf));
  const those = (...wanted: Role[]): File[] => files.filter((_, i) => wanted.includes(roles[i]!));
  const [records, maps, parts] = [those('record'), those('map'), those('companion', 'picture')];
  render(<Desk />, (host ??= document.body.appendChild(document.createElement('div'))));
  // The saved battles are shown under any page.
  if (records.length > 0) closePages();
  for (const record of records) importFile(record);
  waiting.push(...maps);
  const now = showing.value;
  if (now?.step === 'missing' && parts.length > 0) {
    const named = now.wanted.find(({ path }) => baseName(path) === parts[0]!.name);
    return supply(parts, named?.path);
  }
  pile.add(parts);
  const [stray] = parts;
  if (now && now.step !== 'refused') return;
  if (maps.length > 0) next();
  else if (stray) {
    const role = roles[files.indexOf(stray)] as keyof typeof STRAY_REASONS;
    showing.value = { file: stray, step: 'refused', reason: STRAY_REASONS[role] };
  }
}
