import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Scratch {
  readonly folder: string;
  /** Gives the file's full path. */
  write(name: string, content: string | Uint8Array): string;
}

/** A folder that lasts as long as the test file. Call it at the top level. */
export function scratch(): Scratch {
  const folder = mkdtempSync(join(tmpdir(), 'enfilade-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    folder,
    write(name, content) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
  };
}
