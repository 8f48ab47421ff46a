// The files that have been handed over together: which are maps, and which only serve one.
import { signal } from '@preact/signals';
import { baseName, type FindCompanion } from '../../formats/maps/companion.ts';
import { type Content, megabytesAllowed, readMapFile } from '../../formats/maps/read-map.ts';
import { RECORD_FORMAT } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';

export type Role = 'record' | 'companion' | 'picture' | 'map';

const PEEK_BYTES = 2 ** 16;

async function bytesOf(file: Blob): Promise<Uint8Array> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('The browser could not read it. It may be a folder, or it may have been moved.');
  });
  return new Uint8Array(bytes);
}

function limitedBytesOf(file: File): Promise<Uint8Array> {
  const megabytes = megabytesAllowed(file.name);
  if (file.size > megabytes * 2 ** 20) throw new InputError(`${file.name} is too large; the limit is ${megabytes} MB.`);
  return bytesOf(file);
}

/** By its name and its two ends. Whatever is in doubt is tried as a map, which says what is wrong with it. */
export async function roleOf(file: File): Promise<Role> {
  if (/\.(tsx|tsj|tx|tj)$/i.test(file.name)) return 'companion';
  if (/\.(png|jpe?g|webp|gif|bmp)$/i.test(file.name)) return 'picture';
  const ends = await bytesOf(new Blob([file.slice(0, PEEK_BYTES), file.slice(-PEEK_BYTES)])).catch(() => undefined);
  // UTF-16 differs only by its zero bytes.
  const text = new TextDecoder().decode(ends).replaceAll('\0', '');
  if (text.includes(`"${RECORD_FORMAT}"`)) return 'record';
  // An operation is kept among the saves, as a record is.
  if (/"enfilade-(saved-)?operation"/.test(text)) return 'record';
  const isCompanion =
    /"type":\s*"(tileset|template)"|<(tileset|template)[\s>]/.test(text) && !/"layers"|"tilesets"|<map\s/.test(text);
  return isCompanion ? 'companion' : 'map';
}

function isCalled({ name }: File, path: string): boolean {
  return name.toLowerCase() === baseName(path).toLowerCase();
}

/** A page is told only the names of files, and not their folders. */
export class Pile {
  private readonly files = signal<readonly File[]>([]);
  private readonly used = new Set<File>();
  /** The files that were picked for one path, whatever their names. */
  private readonly picked = new Map<string, File>();

  add(files: readonly File[]): void {
    this.files.value = [...this.files.value, ...files];
  }

  pick(path: string, file: File): void {
    this.picked.set(path, file);
  }

  /** So that the wrong file can be replaced. */
  forget(paths: readonly string[]): void {
    for (const path of paths) this.picked.delete(path);
    this.files.value = this.files.value.filter((file) => !paths.some((path) => isCalled(file, path)));
  }

  /** Undefined also if several have that name. */
  named(path: string): File | undefined {
    const found = this.files.value.filter((file) => isCalled(file, path));
    if (found.length !== 1) return undefined;
    this.used.add(found[0]!);
    return found[0];
  }

  /** The names of the files that no map has asked for, apart from those pictures. */
  unusedBut(pictures: readonly string[]): string[] {
    const unused = this.files.value.filter(
      (file) => !this.used.has(file) && !pictures.some((path) => isCalled(file, path)),
    );
    return unused.map(({ name }) => name);
  }

  async read(map: File): Promise<Content> {
    // Two paths that end in the same name are not the same file.
    const claims = new Map<File, string>();
    const find: FindCompanion = async (path) => {
      const file = this.picked.get(path) ?? this.named(path);
      if (!file || (claims.get(file) ?? path) !== path) return null;
      claims.set(file, path);
      return limitedBytesOf(file);
    };
    return readMapFile(map.name, await limitedBytesOf(map), find);
  }
}
