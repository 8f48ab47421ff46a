import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = 'src/ui';

// A page's styles stay loaded when it closes, so a second rule for a class would change every screen after it.
test('no two folders style the same bare class', () => {
  const folders = new Map<string, Set<string>>();
  for (const file of readdirSync(ROOT, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.css'))) {
    for (const [name] of readFileSync(`${ROOT}/${file}`, 'utf8').matchAll(/^\.[\w-]+(?= \{|,$)/gm))
      folders.set(name, (folders.get(name) ?? new Set<string>()).add(file.split(/[\\/]/)[0]!));
  }
  expect([...folders.get('.faces')!]).toEqual(['styles']);
  expect([...folders].filter(([, owners]) => owners.size > 1)).toEqual([]);
});
