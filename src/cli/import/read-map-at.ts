import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { baseName, type FindCompanion } from '../../formats/maps/companion.ts';
import { type Content, megabytesAllowed, readMapFile } from '../../formats/maps/read-map.ts';
import { InputError } from '../../rules/input-error.ts';
import { readFileAs } from '../files.ts';

/** Opening a network share would send the user's name to its host. */
const NOT_LOCAL = /^(\/\/|\/\?\?\/|\w{2,}:)/;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where the map says, or else beside it. */
function companionsOf(map: string): FindCompanion {
  return async (path) => {
    const places = NOT_LOCAL.test(path) ? [baseName(path)] : [path, baseName(path)];
    const found = places.map((place) => resolve(dirname(map), place)).find(isFile);
    return found ? readFileAs(found, (bytes) => bytes) : null;
  };
}

/** Puts the file's name before any refusal, also one by `use`. */
export async function readMapAt<Result>(path: string, use: (content: Content) => Result): Promise<Result> {
  const bytes = readFileAs(path, (content) => content, megabytesAllowed(path));
  try {
    return use(await readMapFile(path, bytes, companionsOf(path)));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
