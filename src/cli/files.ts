import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../rules/input-error.ts';

const LARGEST_FILE_MB = 16;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'A part of the path is not a folder.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EBUSY: 'Another program has it open.',
  EEXIST: 'There is already a file of this name.',
  ENOSPC: 'The disk is full.',
};

/** Puts the file's name before whatever goes wrong with it. */
function withFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${CAUSES[code] ?? message}`);
  }
}

export function readFileAs<Content>(
  path: string,
  read: (bytes: Uint8Array) => Content,
  megabytes = LARGEST_FILE_MB,
): Content {
  return withFile(path, () => {
    if (statSync(path).size > megabytes * 2 ** 20) {
      throw new InputError(`The file is too large; the limit is ${megabytes} MB.`);
    }
    return read(readFileSync(path));
  });
}

/** Refuses now, rather than after long work, a file that could not be written. Changes nothing. */
export function checkWritable(path: string): void {
  if (path === '') throw new InputError('The name of the file to write is empty.');
  withFile(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new InputError(CAUSES.EISDIR);
    accessSync(existing ? path : dirname(path), constants.W_OK);
  });
}

export function writeText(path: string, text: string): void {
  withFile(path, () => writeFileSync(path, text));
}

/** Never overwrites. */
export function writeNewText(path: string, text: string): void {
  withFile(path, () => writeFileSync(path, text, { flag: 'wx' }));
}

/** Makes the folder if it is missing, and refuses one in which nothing could be written. */
export function makeFolder(path: string): void {
  if (path === '') throw new InputError('The name of the folder to write in is empty.');
  withFile(path, () => {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  });
}

export function sameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return false;
  const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
  return first.dev === second.dev && first.ino === second.ino;
}
